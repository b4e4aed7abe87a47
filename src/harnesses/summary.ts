import { median } from 'simple-statistics';
import { keyOf, type Measurement, type Metric } from '../measurement.ts';
import type { Note } from '../result.ts';

/** One measurement per benchmark, with the median of each metric over its repetitions. */
export function medians(measurements: readonly Measurement[]): Measurement[] {
  const groups = new Map<string, [first: Measurement, metrics: Map<string, Metric[]>]>();
  for (const measurement of measurements) {
    const key = keyOf(measurement);
    const group = groups.get(key) ?? [measurement, new Map<string, Metric[]>()];
    groups.set(key, group);
    for (const found of measurement.metrics) {
      if (!group[1].get(found.name)?.push(found)) group[1].set(found.name, [found]);
    }
  }
  return [...groups.values()].map(([first, repetitions]) => {
    const metrics = [...repetitions.values()].map((all) => ({
      ...all[0],
      value: median(all.map(({ value }) => value)),
    }));
    return { ...first, metrics: metrics as Measurement['metrics'] };
  });
}

/** A few clock cycles, which is what an empty loop takes on a slow machine. */
const LEAST_REAL_NS = 1;
const NAMES_SHOWN = 5;

/** The warning, if any is due, about times too small to be real work. */
export function tooFastNotes(measurements: readonly Measurement[]): Note[] {
  const tooFast = measurements.filter(
    ({ metrics: [{ unit, value }] }) => unit === 'ns' && value < LEAST_REAL_NS,
  );
  const names = [...new Set(tooFast.map(({ name }) => name))];
  if (names.length === 0) return [];
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  const message =
    `${names.slice(0, NAMES_SHOWN).join(', ')}${more} took under ${LEAST_REAL_NS} ns, ` +
    'which is too small to be real work.\n' +
    'The compiler may have removed the loop. Use the result, or pass it to the ' +
    "harness's black box.";
  return [{ code: 'too-fast', level: 'warning', message }];
}
