import { median } from 'simple-statistics';
import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm, lists } from './forms.ts';
import type { Harness } from './harness.ts';
import { metric, metricsOf } from './metrics.ts';

const metadata = z.object({ name: z.string().optional(), unit: z.string().optional() }).default({});
const suite = z.object({
  metadata,
  benchmarks: z.array(
    z.object({ metadata, runs: z.array(z.object({ values: z.array(z.number()).default([]) })) }),
  ),
});

function read(found: z.infer<typeof suite>): Measurement[] {
  return found.benchmarks.map((benchmark) => {
    // Whatever all benchmarks share, even the name, is written once at the top.
    const { name = 'benchmark', unit = 'second' } = { ...found.metadata, ...benchmark.metadata };
    const values = benchmark.runs.flatMap((run) => run.values);
    return {
      name,
      metrics: metricsOf(name, values.length > 0 ? [metric(median(values), unit)] : []),
    };
  });
}

export const pyperf: Harness = {
  name: 'pyperf',
  advice: 'Add -o results.json and set results-file to results.json.',
  unreadTable: /(Mean \+- std dev|Median \+- MAD): +\d/,
  forms: [
    jsonForm({
      isOne: (document) => has(document, 'version') && lists(document.benchmarks, 'runs'),
      keys: ['benchmarks', 'runs', 'warmups'],
      schema: suite,
      read,
    }),
  ],
};
