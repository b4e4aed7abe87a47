import { pValue, sorted, upperBound, type Estimate } from './estimate.ts';
import { mannWhitney, shiftInterval } from './mann-whitney.ts';
import { normalQuantile } from './student.ts';

/** How far one sample lies above another, by any estimator. */
export interface Shift {
  value: number;
  /** The standard error, or what amounts to it. */
  error: number;
  /** The true shift is below this with that confidence: 0.025 and 0.975 give a 95% interval. */
  bound: (confidence: number) => number;
  /** Two-sided, against no shift. */
  p: () => number;
}

export function studentShift(estimate: Estimate): Shift {
  const { value, error, df } = estimate;
  return {
    value,
    error,
    bound: (confidence) =>
      df < 1 ? (confidence - 0.5) * Infinity : upperBound(estimate, confidence),
    p: () => pValue(estimate),
  };
}

/**
 * The median of the differences between every value of `to` and every value of `from` (Hodges and
 * Lehmann 1963). Its bounds hold whatever the shape of the noise.
 */
export function pooledShift(from: readonly number[], to: readonly number[]): Shift {
  const [first, second] = [sorted(from), sorted(to)];
  const [under, over] = shiftInterval(first, second, 0.5);
  const [low, high] = shiftInterval(first, second, 0.025);
  return {
    value: (under + over) / 2,
    error: (high - low) / (2 * normalQuantile(0.975)),
    bound: (confidence) =>
      confidence < 0.5
        ? shiftInterval(first, second, confidence)[0]
        : shiftInterval(first, second, 1 - confidence)[1],
    p() {
      const { above, below } = mannWhitney(first, second);
      return Math.min(1, 2 * above, 2 * below);
    },
  };
}

export function negated({ value, error, bound, p }: Shift): Shift {
  return { value: -value, error, bound: (confidence) => -bound(1 - confidence), p };
}

/** The sum of two independent shifts. Its p-value is the first one's. */
export function added(first: Shift, second: Shift): Shift {
  const value = first.value + second.value;
  const reach = (shift: Shift, confidence: number) => shift.bound(confidence) - shift.value;
  return {
    value,
    error: Math.hypot(first.error, second.error),
    bound: (confidence) =>
      value +
      Math.sign(confidence - 0.5) * Math.hypot(reach(first, confidence), reach(second, confidence)),
    p: first.p,
  };
}

/** The standard deviation that one value would need, to give this error in a mean of `count`. */
export function spreadOf({ error }: Pick<Shift, 'error'>, count: number): number {
  return error * Math.sqrt(count);
}
