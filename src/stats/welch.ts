import { plainMean, type Estimate } from './estimate.ts';

/** The second mean less the first, with Welch's error and Satterthwaite's degrees of freedom. */
export function welch(first: readonly number[], second: readonly number[]): Estimate {
  const from = plainMean(first);
  const to = plainMean(second);
  const variance = from.error ** 2 + to.error ** 2;
  const share = from.error ** 2 / variance;
  return {
    value: to.value - from.value,
    error: Math.sqrt(variance),
    df: 1 / (share ** 2 / from.df + (1 - share) ** 2 / to.df),
  };
}
