import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { jsonForm, lists } from './forms.ts';
import type { Harness } from './harness.ts';
import { metric, metricsOf } from './metrics.ts';

// A score that is not a number is written as a string, such as "NaN".
const score = z.object({ score: z.number().catch(NaN), scoreUnit: z.string() });
const result = z.object({
  benchmark: z.string(),
  mode: z.string(),
  threads: z.number().default(1),
  params: z.record(z.string(), z.string()).default({}),
  primaryMetric: score,
  secondaryMetrics: z.record(z.string(), score).default({}),
});

function read(found: z.infer<typeof result>): Measurement {
  const { benchmark: name, primaryMetric: primary, secondaryMetrics: secondary } = found;
  const scope = [found.mode, ...Object.entries(found.params).map((pair) => pair.join('='))];
  if (found.threads !== 1) scope.push(`threads=${found.threads}`);
  // Of what profilers add, only this is a cost of one operation. Older versions put a dot first.
  const allocated = secondary['gc.alloc.rate.norm'] ?? secondary['·gc.alloc.rate.norm'];
  const metrics = metricsOf(name, [
    metric(primary.score, primary.scoreUnit),
    // The harness's own few bytes show up as a fraction, whose ratio is noise.
    allocated && metric(Math.round(allocated.score), allocated.scoreUnit),
  ]);
  return { name, scope: scope.join(' '), metrics };
}

export const jmh: Harness = {
  name: 'jmh',
  advice: 'Add -foe true -rf json -rff results.json and set results-file to results.json.',
  unreadTable: /# JMH version: |^(\[\w+\] )?Benchmark +(\(\S+\) +)*Mode +Cnt +Score/m,
  forms: [
    jsonForm({
      isOne: (document) => lists(document, 'benchmark', 'primaryMetric'),
      keys: ['benchmark', 'mode', 'forks'],
      schema: z.array(result),
      read: (results) => results.map(read),
    }),
  ],
};
