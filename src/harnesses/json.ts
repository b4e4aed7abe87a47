import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import type { Measurement, Metric } from '../measurement.ts';
import { has, isRecord, jsonForm, lists } from './forms.ts';
import type { Form, Harness } from './harness.ts';
import { metric, metricsOf } from './metrics.ts';

// Shell scripts that build their JSON by hand often quote the number.
const QUOTED_NUMBER = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;
const value = z.preprocess(
  (given) => (typeof given === 'string' && QUOTED_NUMBER.test(given) ? Number(given) : given),
  z.number('expected a number, such as 1234.5'),
);

const entries = z.array(
  z.object({
    name: z.string().overwrite(stripVTControlCharacters).trim().min(1, 'expected a name'),
    unit: z.string().trim(),
    value,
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

const bencherMetrics = z.record(z.string(), z.record(z.string(), z.object({ value })));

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

const ENTRY_KEY = /^(name|unit|value|better|range|extra)$/;

/** An entry outside an array is a mistake to point out, unless other keys make it a log line. */
const isLoneEntry = (document: unknown) =>
  has(document, 'name', 'unit', 'value') &&
  Object.keys(document).every((key) => ENTRY_KEY.test(key));

const entryForm = (isOne: (document: unknown) => boolean) =>
  jsonForm({ isOne, keys: ['name', 'unit', 'value'], schema: entries, read: readEntries });

const evident = entryForm((each) => lists(each, 'name', 'unit', 'value') || isLoneEntry(each));
const intended = entryForm((each) => lists(each, 'name') || lists(each, 'value'));

const bencherForm = jsonForm({
  isOne: (document) => holdsOnly(document, (benchmark) => holdsOnly(benchmark, isMeasure)),
  keys: ['latency', 'value'],
  schema: bencherMetrics,
  read: readBencherMetrics,
});

export const json: Harness = {
  name: 'json',
  aliases: ['bmf', 'bencher', 'custom'],
  advice: 'Print an array such as [{"name": "parse", "unit": "ms", "value": 12.5}].',
  forms: [
    bencherForm,
    {
      recognises: (output) => evident.recognises(output),
      // Where this format was asked for by name, entries that lack a key are worth a message.
      read: (output) =>
        (evident.recognises(output) || bencherForm.recognises(output) ? evident : intended).read(
          output,
        ),
    },
  ],
};

/** github-action-benchmark's files do not say which way is better; the name of its tool does. */
function directed(name: string, better: Metric['better']): Harness {
  const read: Form['read'] = (output) =>
    intended.read(output).map((measurement) => {
      for (const found of measurement.metrics) found.better = better;
      return measurement;
    });
  return { name, advice: json.advice, forms: [{ recognises: () => false, read }] };
}

export const smallerIsBetter = directed('custom-smaller-is-better', 'lower');
export const biggerIsBetter = directed('custom-bigger-is-better', 'higher');
