import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { harness, has, isRecord, jsonForm, lists } from './forms.ts';
import { metric, metricsOf } from './metrics.ts';

// Shell scripts that build their JSON by hand often quote the number.
const quotedNumber = z
  .string()
  .trim()
  .regex(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i, 'expected a number, such as 1234.5')
  .transform(Number);

const entries = z.array(
  z.object({
    name: z.string().trim().min(1, 'expected a name'),
    unit: z.string().trim(),
    value: z.union([z.number(), quotedNumber], 'expected a number, such as 1234.5'),
    better: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(['lower', 'higher']))
      .nullish(),
  }),
);

/** A name that comes again is another repetition, or with another unit, another metric. */
function readEntries(list: z.infer<typeof entries>): Measurement[] {
  const benchmarks = new Map<string, Map<string, Metric[]>>();
  for (const { name, unit, value, better } of list) {
    const found = metric(value, unit, unit === '' ? 'value' : undefined);
    const metrics = benchmarks.get(name) ?? new Map<string, Metric[]>();
    const repetitions = metrics.get(found.name) ?? [];
    repetitions.push({ ...found, better: better ?? found.better });
    benchmarks.set(name, metrics.set(found.name, repetitions));
  }
  return [...benchmarks].flatMap(([name, metrics]) => {
    const [primary = [], ...others] = metrics.values();
    return primary.map((first, index) => ({
      name,
      metrics: metricsOf(name, [first, ...others.map((other) => other[index])]),
    }));
  });
}

const bencherMetrics = z.record(z.string(), z.record(z.string(), z.object({ value: z.number() })));

const isMeasure = (measure: unknown) =>
  has(measure, 'value') && Object.keys(measure).every((key) => /^(lower_|upper_)?value$/.test(key));

function holdsOnly(record: unknown, isItem: (item: unknown) => boolean): boolean {
  const items = isRecord(record) ? Object.values(record) : [];
  return items.length > 0 && items.every(isItem);
}

function readBencherMetrics(benchmarks: z.infer<typeof bencherMetrics>): Measurement[] {
  return Object.entries(benchmarks).map(([name, { latency, ...others }]) => {
    const metrics = Object.entries(others).map(([measure, { value }]) => metric(value, measure));
    if (latency) metrics.unshift(metric(latency.value, 'ns'));
    return { name, metrics: metricsOf(name, metrics) };
  });
}

export const json = harness(
  'json',
  jsonForm((document) => lists(document, 'name', 'unit', 'value'), entries, readEntries),
  jsonForm(
    (document) => holdsOnly(document, (benchmark) => holdsOnly(benchmark, isMeasure)),
    bencherMetrics,
    readBencherMetrics,
  ),
);
