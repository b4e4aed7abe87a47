import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { metric, metricsOf } from './metrics.ts';

const benchmark = z.object({
  name: z.string(),
  fullname: z.string(),
  stats: z.object({ median: z.number() }),
});

function read({ name, fullname, stats }: z.infer<typeof benchmark>): Measurement {
  return {
    name,
    scope: fullname.endsWith(`::${name}`) ? fullname.slice(0, -name.length - 2) : fullname,
    metrics: metricsOf(name, [metric(stats.median, 's')]),
    location: { file: fullname.split('::', 1)[0] ?? fullname },
    selector: fullname,
  };
}

export const pytestBenchmark: Harness = {
  name: 'pytest-benchmark',
  aliases: ['pytest'],
  advice: 'Add --benchmark-json=results.json and set results-file to results.json.',
  unreadTable: /^Name \(time in \S+\) |^-+ benchmark.*: \d+ tests -|^benchmark: \S+ \(defaults: /m,
  forms: [
    jsonForm({
      isOne: (document) => has(document, 'machine_info', 'benchmarks'),
      keys: ['machine_info'],
      schema: z.object({ benchmarks: z.array(benchmark) }),
      read: ({ benchmarks }) => benchmarks.map(read),
    }),
  ],
};
