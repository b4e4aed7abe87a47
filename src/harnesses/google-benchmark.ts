import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { directionOf } from '../units.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import {
  benchmarkFailed,
  metric,
  metricIfAny,
  metricsOf,
  printedMetric,
  unprefixedMetric,
} from './metrics.ts';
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
    return { ...found, name, unit: found.unit.endsWith('/s') ? `${name}/s` : name };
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
    const counters = Object.entries(found).flatMap(([key, value]) =>
      typeof value === 'number' && !NO_COUNTER.test(key)
        ? [counter(key, { ...metric(value, ''), better: directionOf(key) })]
        : [],
    );
    const metrics = metricsOf(name, [
      metricIfAny(found.real_time, found.time_unit),
      metricIfAny(found.cpu_time, found.time_unit, 'cpu'),
      ...counters,
    ]);
    const origin = `${context.executable} ${found.family_index ?? ''}`;
    return [{ measurement: { name, metrics }, origin, isMedian }];
  });
}

const HEADER = /^Benchmark +Time +CPU +Iterations(.*)/m;
// A program that sets its locale, as Qt's do, may print a decimal comma.
const TIMES = / (\d[\d.,e+]*) (ns|us|ms|s) +(\d[\d.,e+]*) (ns|us|ms|s) +(\d+)(?= |$)/;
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
      // Its prefixes are binary, which older versions do not show.
      const exact = name === 'bytes_per_second' ? unit.replace(/^([kKMGTP])i?/, '$1i') : unit;
      const found = unprefixedMetric(digits, exact, name);
      return [found.unit === 'ns' ? found : counter(name, found)];
    });
}

/** The rows of one table, with their iteration counts. `lines` begin with its extra headings. */
function rowsOf([extra = '', ...lines]: string[]) {
  const headings = extra.split(' ').filter((word) => word && word !== 'UserCounters...');
  return lines.flatMap((line) => {
    const error = line.indexOf(' ERROR OCCURRED: ');
    if (error >= 0) throw benchmarkFailed(line.slice(0, error).trim(), line.slice(error));
    const match = TIMES.exec(line);
    if (!match) return [];
    const [whole, real = '', realUnit = '', cpu = '', cpuUnit = '', iterations] = match;
    const name = line.slice(0, match.index).trim();
    const metrics = metricsOf(name, [
      printedMetric(real.replace(',', '.'), realUnit),
      printedMetric(cpu.replace(',', '.'), cpuUnit, 'cpu'),
      ...printedCounters(line.slice(match.index + whole.length), headings),
    ]);
    return [{ name, metrics, iterations }];
  });
}

function tableEntries(rows: ReturnType<typeof rowsOf>, binary: string): Entry[] {
  // A real name may end in _mean, so aggregates are known by coming together.
  const stems = rows.map(({ name }, index) => {
    const stem = name.replace(/_mean$/, '');
    const follows = (offset: number, suffix: string) =>
      rows[index + offset]?.name === stem + suffix;
    return follows(1, '_median') && follows(2, '_stddev') ? stem : undefined;
  });
  const repeated = new Set(stems);
  // A name that comes again after its aggregates, or without any, was registered twice.
  const finished = new Map<string, number>();
  let group: { stem: string; iterations?: string } | undefined;
  return rows.flatMap(({ name: printed, metrics, iterations }, index): Entry[] => {
    const stem = stems[index];
    if (stem !== undefined) group = { stem, iterations };
    else if (repeated.has(printed)) group = undefined;
    if (!printed.startsWith(`${group?.stem ?? ''}_`) || iterations !== group?.iterations)
      group = undefined;
    const name = group?.stem ?? printed;
    const isMedian = printed === `${name}_median`;
    if (group && !isMedian) return [];
    const earlier = finished.get(name) ?? 0;
    if (isMedian || !repeated.has(name)) finished.set(name, earlier + 1);
    return [{ measurement: { name, metrics }, origin: `${binary} ${earlier}`, isMedian }];
  });
}

function readConsole({ text }: Output): Measurement[] {
  const tables: { binary: string; lines: string[] }[] = [];
  let binary = '';
  for (const line of text.split('\n')) {
    if (line.startsWith('Running ')) binary = line;
    const extra = HEADER.exec(line)?.[1];
    if (extra === undefined) tables.at(-1)?.lines.push(line);
    else tables.push({ binary, lines: [extra] });
  }
  return choose(tables.flatMap((table) => tableEntries(rowsOf(table.lines), table.binary)));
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
