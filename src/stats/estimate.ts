import { studentQuantile, studentTail } from './student.ts';

/** A centre with its standard error and degrees of freedom. */
export interface Estimate {
  value: number;
  error: number;
  df: number;
}

export function sorted(values: readonly number[]): Float64Array {
  return new Float64Array(values).sort();
}

/**
 * The mean without the `cut` lowest and the `cut` highest values. Its error comes from the
 * winsorised sample (Yuen 1974), since the values that remain spread less than the noise does.
 */
export function trimmedMean(values: readonly number[], cut: number): Estimate {
  const kept = sorted(values).subarray(cut, values.length - cut);
  const lowest = kept[0] ?? NaN;
  const highest = kept.at(-1) ?? NaN;
  const df = kept.length - 1;
  if (lowest === highest) return { value: lowest, error: 0, df };
  let total = 0;
  for (const value of kept) total += value;
  const centre = (total + cut * (lowest + highest)) / values.length;
  let squares = cut * ((lowest - centre) ** 2 + (highest - centre) ** 2);
  for (const value of kept) squares += (value - centre) ** 2;
  return { value: total / kept.length, error: Math.sqrt(squares / (kept.length * df)), df };
}

export const plainMean = (values: readonly number[]): Estimate => trimmedMean(values, 0);

/** The true value is below this with the given one-sided confidence. */
export function upperBound({ value, error, df }: Estimate, confidence: number): number {
  return df < 1 ? Infinity : value + studentQuantile(confidence, df) * error;
}

export function lowerBound(estimate: Estimate, confidence: number): number {
  return 2 * estimate.value - upperBound(estimate, confidence);
}

/** Two-sided, against a true value of zero. */
export function pValue({ value, error, df }: Estimate): number {
  return value === 0 ? 1 : 2 * studentTail(Math.abs(value) / error, df);
}
