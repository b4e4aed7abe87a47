import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metric, metricsOf, printedMetric, unprefixedMetric } from './metrics.ts';
import { numberTwins } from './twins.ts';

/** A row of either report. `origin` tells apart two binaries or registrations with one name. */
interface Entry {
  measurement: Measurement;
  origin: string;
  isMedian: boolean;
}

/** The repetitions themselves, or their median where only aggregates were reported. */
function choose(entries: Entry[]): Measurement[] {
  const idOf = ({ measurement, origin }: Entry) => `${origin} ${measurement.name}`;
  const repeated = new Set(entries.filter(({ isMedian }) => !isMedian).map(idOf));
  const chosen = entries.filter((entry) => !entry.isMedian || !repeated.has(idOf(entry)));
  return numberTwins(
    chosen.map(({ measurement }) => measurement),
    (index) => chosen[index]?.origin,
  );
}

function counter(name: string, found: Metric): Metric {
  const amount = /^(\w+)_per_second$/.exec(name)?.[1];
  if (amount === undefined)
    return { ...found, name, unit: found.better === 'higher' ? `${name}/s` : name };
  return { ...found, name, unit: `${amount === 'bytes' ? 'B' : amount}/s`, better: 'higher' };
}

const row = z.looseObject({
  name: z.string(),
  run_name: z.string().optional(),
  family_index: z.number().optional(),
  aggregate_name: z.string().optional(),
  error_occurred: z.boolean().optional(),
  error_message: z.string().optional(),
  skipped: z.boolean().optional(),
  real_time: z.number().nullish(),
  cpu_time: z.number().nullish(),
  time_unit: z.string().default('ns'),
});
const report = z.object({
  context: z.object({ executable: z.string().default('') }),
  benchmarks: z.array(row),
});
const NO_COUNTER = /^(\w+_index|repetitions|threads|iterations|real_time|cpu_time)$/;

function entriesOf({ context, benchmarks }: z.infer<typeof report>): Entry[] {
  return benchmarks.flatMap((found) => {
    const name = found.run_name ?? found.name;
    if (found.error_occurred) throw benchmarkFailed(name, found.error_message);
    const isMedian = found.aggregate_name === 'median';
    if (found.skipped || (found.aggregate_name !== undefined && !isMedian)) return [];
    const time = (value: number | null | undefined, label: string) =>
      typeof value === 'number' ? metric(value, found.time_unit, label) : undefined;
    const counters = Object.entries(found).flatMap(([key, value]) =>
      typeof value === 'number' && !NO_COUNTER.test(key) ? [counter(key, metric(value, ''))] : [],
    );
    const metrics = metricsOf(name, [
      time(found.real_time, 'time'),
      time(found.cpu_time, 'cpu'),
      ...counters,
    ]);
    const origin = `${context.executable} ${found.family_index ?? ''}`;
    return [{ measurement: { name, metrics }, origin, isMedian }];
  });
}

const HEADER = /^Benchmark +Time +CPU +Iterations(.*)/m;
const TIMES = / (\d[\d.e+]*) (ns|us|ms|s) +(\d[\d.e+]*) (ns|us|ms|s) +(\d+)(?= |$)/;
const COUNTER =
  /^(?:([^=]+)=)?(\d[\d.]*(?:e[-+]\d+)?)([munpf](?![a-z]{2}))?((?:[kKMGTP]i?)?B?(?:\/s|s)?)$/;

/** Counters are printed as `name=1.5M/s`, or bare under a heading of their own. */
function printedCounters(text: string, headings: string[]): Metric[] {
  return text
    .trim()
    .split(/ +/)
    .flatMap((word, index) => {
      const [, name = headings[index], value, fraction, unit = ''] = COUNTER.exec(word) ?? [];
      if (name === undefined || value === undefined) return [];
      const digits = fraction ? `${value}e-${3 * ('munpf'.indexOf(fraction) + 1)}` : value;
      const found = unprefixedMetric(digits, unit, name);
      return [found.unit === 'ns' ? found : counter(name, found)];
    });
}

function readConsole({ text }: Output): Measurement[] {
  const rows: (Entry & { iterations?: string })[] = [];
  let headings: string[] | undefined;
  let origin = '';
  for (const line of text.split('\n')) {
    if (line.startsWith('Running ')) origin = line;
    const header = HEADER.exec(line)?.[1];
    if (header !== undefined)
      headings = header.split(' ').filter((word) => word && word !== 'UserCounters...');
    if (!headings) continue;
    const error = line.indexOf(' ERROR OCCURRED: ');
    if (error >= 0) throw benchmarkFailed(line.slice(0, error).trim(), line.slice(error));
    const match = TIMES.exec(line);
    if (!match) continue;
    const [whole, real = '', realUnit = '', cpu = '', cpuUnit = '', iterations] = match;
    const name = line.slice(0, match.index).trim();
    const metrics = metricsOf(name, [
      printedMetric(real, realUnit),
      printedMetric(cpu, cpuUnit, 'cpu'),
      ...printedCounters(line.slice(match.index + whole.length), headings),
    ]);
    rows.push({ measurement: { name, metrics }, origin, isMedian: false, iterations });
  }
  // A real name may end in _mean, so aggregates are known by coming together.
  const nameAt = (index: number) => rows[index]?.measurement.name ?? '';
  let group: { name: string; iterations?: string } | undefined;
  return choose(
    rows.flatMap((entry, index): Entry[] => {
      const stem = nameAt(index).replace(/_mean$/, '');
      if (nameAt(index + 1) === `${stem}_median` && nameAt(index + 2) === `${stem}_stddev`) {
        group = { name: stem, iterations: entry.iterations };
      }
      if (
        !group ||
        !nameAt(index).startsWith(`${group.name}_`) ||
        entry.iterations !== group.iterations
      ) {
        group = undefined;
        return [entry];
      }
      if (nameAt(index) !== `${group.name}_median`) return [];
      return [
        { ...entry, measurement: { ...entry.measurement, name: group.name }, isMedian: true },
      ];
    }),
  );
}

const reports = jsonForm({
  isOne: (document) => has(document, 'benchmarks') && has(document.context, 'num_cpus'),
  keys: ['context', 'num_cpus'],
  schema: report,
  read: entriesOf,
});

export const googleBenchmark: Harness = {
  name: 'google-benchmark',
  aliases: ['google', 'gbench', 'googlecpp'],
  advice:
    'Check --benchmark_filter, add --benchmark_out=results.json and set results-file to results.json.',
  unreadTable: /^name,iterations,real_time,cpu_time,/m,
  forms: [
    { ...reports, read: (output) => choose(reports.read(output)) },
    {
      recognises: ({ text }) =>
        HEADER.test(text) || /^(Failed to match any benchmarks|Run on \(\d+ X .* CPU)/m.test(text),
      read: readConsole,
    },
  ],
};
