import { stripVTControlCharacters } from 'node:util';
import { median } from 'simple-statistics';
import { GateError } from '../errors.ts';
import { keyOf, type Measurement } from '../measurement.ts';
import type { Note } from '../result.ts';
import { findDocuments, type Found } from './documents.ts';
import { go } from './go.ts';
import type { Harness, Output } from './harness.ts';
import { json } from './json.ts';

export const HARNESSES: readonly Harness[] = [go, json];

export const FORMATS = HARNESSES.map(({ name }) => name);

export const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

export function findFormat(name: string): string | undefined {
  return FORMATS.find((format) => format === name.toLowerCase());
}

export function readOutput(
  raw: string,
  format: string,
): { format: string; measurements: Measurement[] } | undefined {
  const text = stripVTControlCharacters(raw)
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\uFEFF', '');
  let found: Found | undefined;
  const output: Output = { text, documents: () => (found ??= findDocuments(text)).documents };
  const chosen = HARNESSES.find((each) =>
    format === 'auto' ? each.recognises(output) : each.name === format,
  );
  if (!chosen) return undefined;
  const measurements = chosen.read(output);
  if (measurements.length === 0) throw new GateError('no-benchmarks', 'No benchmark ran.');
  return { format: chosen.name, measurements };
}

/** One measurement per benchmark, with the median of each metric over its repetitions. */
export function medians(measurements: readonly Measurement[]): Measurement[] {
  const groups = new Map<string, [Measurement, ...Measurement[]]>();
  for (const each of measurements) {
    if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  }
  return [...groups.values()].map((group) => {
    const all = group.flatMap(({ metrics }) => metrics);
    const metrics = group[0].metrics.map((first) => ({
      ...first,
      value: median(all.filter(({ name }) => name === first.name).map(({ value }) => value)),
    }));
    return { ...group[0], metrics: metrics as Measurement['metrics'] };
  });
}

export function tooFastNotes(measurements: readonly Measurement[]): Note[] {
  const names = measurements
    .filter(({ metrics: [{ unit, value }] }) => unit === 'ns' && value < 1)
    .map(({ name }) => name);
  if (names.length === 0) return [];
  const message = `Too fast to be real work: ${[...new Set(names)].join(', ')}.`;
  return [{ code: 'too-fast', level: 'warning', message }];
}
