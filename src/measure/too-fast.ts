import { median } from 'simple-statistics';
import type { Note } from '../result.ts';
import type { Benchmark } from './benchmark.ts';
import type { Gauge } from './gauge.ts';

/** A few clock cycles, which is what an empty loop takes on a slow machine. */
const LEAST_REAL_NS = 1;
const NAMES_SHOWN = 5;

/** A coarse clock reads zero for real work too. */
const isTooFast = ({ primary, unit, resolution, head }: Gauge) =>
  primary &&
  unit === 'ns' &&
  resolution <= LEAST_REAL_NS &&
  head.length > 0 &&
  median(head) < LEAST_REAL_NS;

/** The warning, if any is due, about times too small to be real work. */
export function tooFastNotes(benchmarks: readonly Benchmark[]): Note[] {
  const tooFast = benchmarks.filter(({ gauges }) => gauges.some(isTooFast));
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
