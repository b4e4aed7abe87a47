import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { cargoForm } from './cargo.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { metric, metricsOf } from './metrics.ts';

// gungraun prints `new|old`; iai, its ancestor, prints the count and perhaps its change.
const COUNT = /^ {2}(\w[^:\n]*): +([\d.]+|N\/A)(?:\||$| \()/;
const SIGN = /^ {2}(\w[^:\n]*: +[\d.]+\|(N\/A|[\d.]+) +\(|Instructions: +\d+.*\n {2}L1 Accesses:)/m;
const MODULE_PATH = /^\w+(::\w+)+( |$)/;
const PRIMARY = 'Instructions';

function counted(name: string, counts: Map<string, number>): Measurement {
  const metrics = [...counts].map(([label, count]): Metric => {
    const found = metric(count, label);
    // More hits mostly mean more accesses, but a higher share of first-level hits is a gain.
    return /^L1 ?Hit ?Rate$/.test(label) ? { ...found, better: 'higher' } : found;
  });
  metrics.sort((a, b) => Number(b.name === PRIMARY) - Number(a.name === PRIMARY));
  return { name, metrics: metricsOf(name, metrics) };
}

function readCounts(lines: string[]): Measurement[] {
  const benchmarks: [name: string, counts: Map<string, number>][] = [];
  let heading: string[] = [];
  let counts: Map<string, number> | undefined;
  let ofThisTool = new Set<string>();
  for (const line of lines) {
    const [, label, count] = COUNT.exec(line) ?? [];
    if (label === undefined) {
      if (line.startsWith('  =====')) ofThisTool = new Set();
      // The counts under this line are another benchmark's.
      else if (line.startsWith('  Comparison with ')) counts = undefined;
      else if (MODULE_PATH.test(line)) heading = [line];
      else if (/^ {2}(Baselines?:|##|Command:|Details:|-)/.test(line) || line === '') continue;
      // The arguments in a name can span lines. A name of iai's is one word.
      else if (MODULE_PATH.test(heading[0] ?? '')) heading.push(line.trim());
      else if (/^\w+$/.test(line)) heading = [line];
      continue;
    }
    if (heading.length > 0) {
      benchmarks.push([heading.join(' '), (counts = new Map<string, number>())]);
      heading = [];
    }
    // The first tool that has a count gives it. Its total comes last, after any threads.
    if (count === 'N/A' || (counts?.has(label) && !ofThisTool.has(label))) continue;
    counts?.set(label, Number(count));
    ofThisTool.add(label);
  }
  return benchmarks.map((benchmark) => counted(...benchmark));
}

const LABELS = new Map([
  ['Ir', PRIMARY],
  ['L1hits', 'L1 Hits'],
  ['LLhits', 'LL Hits'],
  ['RamHits', 'RAM Hits'],
  ['TotalRW', 'Total read+write'],
  ['EstimatedCycles', 'Estimated Cycles'],
]);

const tagged = z.union([
  z.number(),
  z.object({ Int: z.number() }).transform(({ Int }) => Int),
  z.object({ Float: z.number() }).transform(({ Float }) => Float),
]);
const olderCounts = z.record(
  z.string(),
  z
    .object({ metrics: z.object({ Left: tagged.optional(), Both: z.array(tagged).optional() }) })
    .transform(({ metrics }) => metrics.Left ?? metrics.Both?.[0]),
);
const newerCounts = z.record(
  z.string(),
  z
    .object({ values: z.object({ new: z.number().optional() }) })
    .transform(({ values }) => values.new),
);
const profile = z.union([
  z
    .object({ data: z.object({ total: z.object({ metrics: newerCounts.default({}) }) }) })
    .transform(({ data }) => [data.total.metrics]),
  z
    .object({
      summaries: z.object({
        total: z.object({ summary: z.union([z.string(), z.record(z.string(), olderCounts)]) }),
      }),
    })
    .transform(({ summaries: { total } }) =>
      typeof total.summary === 'string' ? [] : Object.values(total.summary),
    ),
]);
const summary = z.object({
  module_path: z.string(),
  id: z.string().nullish(),
  description: z.string().nullish(),
  details: z.string().nullish(),
  benchmark_file: z.string(),
  profiles: z.array(profile),
});

function readSummary(found: z.infer<typeof summary>): Measurement[] {
  const counts = new Map<string, number>();
  for (const [key, count] of found.profiles.flat().flatMap((each) => Object.entries(each))) {
    const label = LABELS.get(key) ?? key;
    if (count !== undefined && !counts.has(label)) counts.set(label, count);
  }
  const instance = [found.id, found.description ?? found.details].filter(Boolean).join(':');
  const name = `${found.module_path} ${instance}`.trim().replaceAll('\n', ' ');
  return [{ ...counted(name, counts), location: { file: found.benchmark_file } }];
}

export const gungraun: Harness = {
  name: 'gungraun',
  aliases: ['iai', 'iai-callgrind'],
  advice: 'Check that the filter matches a benchmark.',
  forms: [
    cargoForm(
      (text) => SIGN.test(text) || /^(Gungraun|Iai-Callgrind) result: /m.test(text),
      readCounts,
    ),
    jsonForm({
      isOne: (document) => has(document, 'benchmark_exe', 'module_path'),
      keys: ['benchmark_exe'],
      schema: summary,
      read: readSummary,
    }),
  ],
};
