import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { metricIfAny, metricsOf } from './metrics.ts';
import { numberTwins } from './twins.ts';

const benchmark = z.object({
  FullName: z.string().nullish(),
  Namespace: z.string().nullish(),
  Type: z.string(),
  Method: z.string(),
  Parameters: z.string().nullish(),
  Statistics: z.object({ Mean: z.number() }).nullish(),
  Memory: z.object({ BytesAllocatedPerOperation: z.number().nullish() }).nullish(),
});

function read(found: z.infer<typeof benchmark>): Measurement {
  const name =
    found.FullName ?? [found.Namespace, found.Type, found.Method].filter(Boolean).join('.');
  const metrics = metricsOf(name, [
    metricIfAny(found.Statistics?.Mean, 'ns'),
    metricIfAny(found.Memory?.BytesAllocatedPerOperation, 'B/op'),
  ]);
  // The full name holds the parameters already.
  const scope = !found.FullName && found.Parameters ? found.Parameters : undefined;
  return { name, scope, metrics };
}

export const benchmarkDotNet: Harness = {
  name: 'benchmarkdotnet',
  aliases: ['dotnet'],
  advice: 'Add --exporters json and set results-file to BenchmarkDotNet.Artifacts/results/*.json.',
  unreadTable: /^BenchmarkDotNet[ =]v\d|^\/\/ \*+ BenchmarkRunner: |^\| +Method +\|.* Mean +\|/m,
  forms: [
    jsonForm({
      isOne: (document) => has(document, 'HostEnvironmentInfo', 'Benchmarks'),
      keys: ['HostEnvironmentInfo'],
      schema: z.object({ Benchmarks: z.array(benchmark) }),
      // Jobs are told apart by their order, as the names that they are given can be random.
      read: ({ Benchmarks }) => numberTwins(Benchmarks.map(read)),
    }),
  ],
};
