import * as z from 'zod';
import { GateError } from '../errors.ts';
import type { Measurement } from '../measurement.ts';
import { cargoForm, RUNNING } from './cargo.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import {
  benchmarkFailed,
  metric,
  metricsOf,
  NO_RESULT,
  printedMetric,
  runFailed,
} from './metrics.ts';

export const BENCH = /bench: +([\d,.]+) (\S+\/iter) \(\+\/- [\d,.]+\)(?: = (\d+) MB\/s)?/;
const STARTED = /^running \d+ tests?$/m;

/** Reads `test NAME ... bench: 12 ns/iter`. What a benchmark prints may cut that line in two. */
export function readBenchLines(lines: string[]): Measurement[] {
  const measurements: Measurement[] = [];
  let name: string | undefined;
  let running = false;
  for (const line of lines) {
    const dots = line.startsWith('test ') ? `${line} `.lastIndexOf(' ... ') : -1;
    if (dots >= 0) {
      name = line.slice(5, dots).trim();
      running = line.endsWith(' ...');
      if (line.endsWith('... FAILED')) throw benchmarkFailed(name);
    }
    if (line.startsWith('test result: FAILED')) throw runFailed('the benchmarks', line);
    if (line.startsWith('test result: ')) name = undefined;
    const [, time, unit, rate] = BENCH.exec(line) ?? [];
    if (time === undefined || unit === undefined) continue;
    if (name === undefined) {
      throw new GateError(
        'bad-output',
        'The results have no names. Do not give criterion both --quick and --output-format bencher.',
      );
    }
    const throughput = rate === undefined ? undefined : printedMetric(rate, 'MB/s');
    measurements.push({ name, metrics: metricsOf(name, [printedMetric(time, unit), throughput]) });
    name = undefined;
  }
  // With no result beside it, such a line may be any print.
  if (running && name && measurements.length > 0) throw benchmarkFailed(name, NO_RESULT);
  return measurements;
}

/** Criterion can print the same lines, but never between libtest's first and last line. */
export function linesOf(owner: 'libtest' | 'others', lines: string[]): string[] {
  let inside = false;
  return lines.filter((line) => {
    const own = (inside ||= STARTED.test(line));
    if (line.startsWith('test result: ')) inside = false;
    return own === (owner === 'libtest');
  });
}

const event = z.object({
  name: z.string(),
  median: z.number().optional(),
  mib_per_second: z.number().optional(),
});

export const libtest: Harness = {
  name: 'libtest',
  aliases: ['cargo', 'rust'],
  advice: 'Check that the command is cargo bench and that its filter matches a benchmark.',
  forms: [
    cargoForm(
      (text) => RUNNING.test(text) || (STARTED.test(text) && /^test /m.test(text)),
      (lines) => readBenchLines(linesOf('libtest', lines)),
    ),
    // Where this format is asked for by name, results need not stand under their heading.
    cargoForm(() => false, readBenchLines),
    jsonForm({
      isOne: (each) =>
        has(each, 'type', 'name') &&
        ((each.type === 'bench' && 'median' in each) ||
          (each.type === 'test' && each.event === 'failed')),
      keys: ['bench', 'median', 'deviation'],
      schema: event,
      read({ name, median, mib_per_second: rate }) {
        if (median === undefined) throw benchmarkFailed(name);
        const throughput = rate === undefined ? undefined : metric(rate, 'MB/s');
        return [{ name, metrics: metricsOf(name, [metric(median, 'ns'), throughput]) }];
      },
    }),
  ],
};
