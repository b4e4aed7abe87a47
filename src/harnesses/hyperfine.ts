import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { has, jsonForm, lists } from './forms.ts';
import type { Harness } from './harness.ts';
import { benchmarkFailed, metricIfAny, metricsOf } from './metrics.ts';
import { numberTwins } from './twins.ts';

const parameter = z.union([
  z.string(),
  z.object({ value: z.string() }).transform(({ value }) => value),
]);
const exitCode = z.number().nullable();

const result = z.object({
  command: z.string(),
  name: z.string().nullish(),
  parameters: z.record(z.string(), parameter).default({}),
  // Version 1.
  mean: z.number().optional(),
  user: z.number().optional(),
  system: z.number().optional(),
  memory_usage_byte: z.array(z.number()).optional(),
  exit_codes: z.array(exitCode).default([]),
  // Version 2.
  summary: z
    .record(z.string(), z.object({ unit: z.string().nullish(), mean: z.number() }))
    .optional(),
  measurements: z.array(z.object({ exit_code: exitCode.default(0) })).default([]),
});
const report = z.object({
  primary_metric: z.string().default('time_wall_clock'),
  results: z.array(result),
});

const NAMES = new Map([
  ['time_wall_clock', 'time'],
  ['time_cpu', 'cpu'],
  ['time_user', 'user'],
  ['time_system', 'system'],
  ['memory_peak_resident', 'memory'],
]);

function metricsIn(found: z.infer<typeof result>, primary: string): (Metric | undefined)[] {
  const summary = found.summary ?? {
    time_wall_clock: { unit: 's', mean: found.mean },
    time_user: { unit: 's', mean: found.user },
    time_system: { unit: 's', mean: found.system },
    memory_peak_resident: {
      unit: 'byte',
      mean: found.memory_usage_byte?.reduce((a, b) => Math.max(a, b), 0),
    },
  };
  const byKey = new Map(Object.entries<{ unit?: string | null; mean?: number }>(summary));
  return [...new Set([primary, ...byKey.keys()])].map((key) => {
    const { mean, unit } = byKey.get(key) ?? {};
    return metricIfAny(mean, unit ?? key, NAMES.get(key) ?? key);
  });
}

function read({ results, primary_metric: primary }: z.infer<typeof report>): Measurement[] {
  const measurements = results.map((found) => {
    const name = found.name ?? found.command;
    const codes = [...found.exit_codes, ...found.measurements.map((run) => run.exit_code)];
    const code = codes.find((each) => each !== 0);
    if (code !== undefined) {
      throw benchmarkFailed(
        name,
        code === null ? 'It was killed.' : `It exited with status ${code}.`,
      );
    }
    const scope = Object.entries(found.parameters).map((pair) => pair.join('='));
    return {
      name,
      scope: scope.join(' ') || undefined,
      metrics: metricsOf(name, metricsIn(found, primary)),
    };
  });
  return numberTwins(measurements);
}

export const hyperfine: Harness = {
  name: 'hyperfine',
  advice: 'Add --export-json results.json and set results-file to results.json.',
  unreadTable: /^ +Time \((mean ± σ|abs ≡)\):|^Benchmark 1: .* \(\d+ runs?\)$/m,
  forms: [
    jsonForm({
      isOne: (each) =>
        has(each, 'results') &&
        (lists(each.results, 'command', 'mean') ||
          lists(each.results, 'command', 'summary', 'measurements')),
      keys: ['results', 'command', 'mean'],
      schema: report,
      read,
    }),
  ],
};
