import { sorted } from '../stats/estimate.ts';
import { isRate } from '../units.ts';
import type { Series } from './series.ts';

const MILLISECOND = 1e6;
/** A value on the very edge of a step would cross it with the least noise. */
export const SHORT_OF_EDGE = 0.9;

/** Read off a clock, or off a gauge with steps. Unlike a count, it can repeat only because it was rounded. */
export function isTimed({ unit, resolution }: Series): boolean {
  return unit === 'ns' || isRate(unit) || resolution > 0;
}

export function isConstant(values: readonly number[]): boolean {
  return values.every((value) => value === values[0]);
}

/** The smallest gap between a side's values, and the share of them that equal the commonest. */
function repeats(values: readonly number[]): { gap: number; commonest: number } {
  let gap = Infinity;
  let run = 0;
  let longest = 0;
  let previous = NaN;
  for (const value of sorted(values)) {
    if (value > previous) gap = Math.min(gap, value - previous);
    run = value === previous ? run + 1 : 1;
    longest = Math.max(longest, run);
    previous = value;
  }
  return { gap, commonest: longest / values.length };
}

export interface Rounding {
  /** The grid that the values lie on, or 0. */
  step: number;
  /** How far rounding may have moved the difference of the two means. More pairs do not help. */
  bias: number;
}

/**
 * Noise that spreads a side over several steps averages rounding out. A side that stays on one
 * step may be almost half a step away from it.
 */
export function roundingOf(series: Series): Rounding {
  const sides = [repeats(series.base), repeats(series.head)];
  const liesOn = (step: number) =>
    [series.base, series.head].every((values) =>
      values.every((value) => Math.abs(value / step - Math.round(value / step)) < 1e-6),
    );
  // Hand-written harnesses round without saying so, most often to whole milliseconds.
  const seen = [Math.min(...sides.map(({ gap }) => gap)), series.unit === 'ns' ? MILLISECOND : 0];
  const plausible = seen.filter((step) => step > 0 && step < Infinity && liesOn(step));
  const step = Math.max(series.resolution, ...plausible);
  const stuck = sides.reduce((sum, { commonest }) => sum + Math.max(0, commonest - 0.5), 0);
  return { step, bias: isTimed(series) ? SHORT_OF_EDGE * stuck * step : 0 };
}
