import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { benchmarkFailed, metric, metricIfAny, metricsOf } from './metrics.ts';
import { numberTwins } from './twins.ts';

const average = z.object({ avg: z.number().nullable() });
const run = z.object({
  name: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
  stats: average.extend({ heap: average.nullish() }).nullish(),
  error: z.object({ message: z.string().optional() }).optional().catch(undefined),
});
// From a script's second `run()` on, the top level has 0 for a name, and no number.
const report = z.object({
  layout: z.array(z.object({ name: z.string().catch('') })),
  benchmarks: z.array(
    z.object({ alias: z.string(), group: z.int().default(0), runs: z.array(run) }),
  ),
});

function read({ layout, benchmarks }: z.infer<typeof report>): Measurement[] {
  return benchmarks.flatMap(({ alias, group, runs }) =>
    runs.map(({ name, args, stats, error }) => {
      if (typeof stats?.avg !== 'number') throw benchmarkFailed(name, error?.message);
      const unnamed = Object.entries(args).filter(([key]) => !alias.includes(`$${key}`));
      const scope = [layout[group]?.name, ...unnamed.map((pair) => pair.join('='))];
      const heap = stats.heap?.avg;
      const metrics = metricsOf(name, [
        metric(stats.avg, 'ns'),
        metricIfAny(heap && Math.round(heap), 'B', 'heap'),
      ]);
      return { name, scope: scope.filter(Boolean).join(' ') || undefined, metrics };
    }),
  );
}

export const mitata: Harness = {
  name: 'mitata',
  advice: 'Call run({ format: { json: { samples: false, debug: false } } }).',
  unreadTable: /^(\| )?benchmark +(avg \(min … max\)|time \(avg\)|\| +avg \| +min \|)/m,
  neverRepeats: true,
  forms: [
    jsonForm({
      isOne: (document) => has(document, 'layout', 'benchmarks', 'context'),
      keys: ['layout', 'benchmarks', 'alias'],
      schema: report,
      read: (found) => numberTwins(read(found)),
    }),
  ],
};
