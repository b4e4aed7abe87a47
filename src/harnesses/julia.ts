import { median } from 'simple-statistics';
import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { checked, has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { metric, metricIfAny, metricsOf } from './metrics.ts';
import { numberTwins } from './twins.ts';

/** Every saved value is the name of its type, then its fields. */
const saved = z.tuple([z.string(), z.unknown()]);
const group = z.object({ data: z.record(z.string(), saved) });
const trial = z.object({
  time: z.number().optional(),
  times: z.array(z.number()).min(1).optional(),
  memory: z.number(),
  allocs: z.number(),
});

function read([type, fields]: z.infer<typeof saved>, path: string[]): Measurement[] {
  if (type === 'BenchmarkGroup') {
    const members = Object.entries(checked(group, fields).data);
    return members.flatMap(([key, member]) => read(member, [...path, key]));
  }
  const name = path.join('/') || 'benchmark';
  const { times, time = times && median(times), memory, allocs } = checked(trial, fields);
  const found = [metricIfAny(time, 'ns'), metric(memory, 'B', 'memory'), metric(allocs, 'allocs')];
  return [{ name, metrics: metricsOf(name, found) }];
}

export const julia: Harness = {
  name: 'julia',
  aliases: ['benchmarktools', 'benchmarktools.jl', 'julia-benchmarktools'],
  advice:
    'Call BenchmarkTools.save("results.json", median(results)) and set results-file to results.json.',
  unreadTable: /BenchmarkTools\.(Trial|BenchmarkGroup)|^ +[\d.]+ [nμm]?s \(\d+ allocations?: /m,
  forms: [
    jsonForm({
      isOne: (document) => Array.isArray(document) && has(document[0], 'Julia', 'BenchmarkTools'),
      keys: ['Julia', 'BenchmarkTools'],
      schema: z.tuple([z.unknown(), z.array(saved)]),
      read: ([, values]) => numberTwins(values.flatMap((value) => read(value, []))),
    }),
  ],
};
