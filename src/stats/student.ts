import cdf from '@stdlib/stats-base-dists-t-cdf';
import quantile from '@stdlib/stats-base-dists-t-quantile';

/** The chance that Student's t with `df` degrees of freedom exceeds `t`. */
export function studentTail(t: number, df: number): number {
  return cdf(-t, df);
}

// A quantile is found by iteration, and every benchmark asks for the same few.
const quantiles = new Map<number, Map<number, number>>();

/** The value that Student's t stays below with this probability: 0.975 for a 95% interval. */
export function studentQuantile(probability: number, df: number): number {
  const byFreedom = quantiles.get(probability) ?? new Map<number, number>();
  const value = byFreedom.get(df) ?? quantile(probability, df);
  quantiles.set(probability, byFreedom.set(df, value));
  return value;
}

// With this much freedom, Student's t is the standard normal distribution.
const AMPLE = 1e7;

export const normalTail = (z: number) => studentTail(z, AMPLE);
export const normalQuantile = (probability: number) => studentQuantile(probability, AMPLE);
