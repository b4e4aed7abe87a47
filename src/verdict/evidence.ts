import { median } from 'simple-statistics';
import { plainMean, spreadOf, trimmedMean, type Estimate } from '../stats/estimate.ts';
import { isConstant, isTimed, roundingOf } from './rounding.ts';
import { scaleOf, type Scale } from './scale.ts';
import type { Series } from './series.ts';

/** What the pairs so far say. Every position is on the scale, where more is worse. */
export interface Evidence extends Scale {
  pairs: number;
  /** The values of each side, with their sign turned where higher is better. */
  base: number[];
  head: number[];
  /** The change in a usual pair, with `cut` pairs set aside at each end. */
  typical: Estimate;
  cut: number;
  /** The change over all pairs. */
  overall: Estimate;
  /** How far rounding may have moved either estimate. */
  bias: number;
  /** A count that repeats identically on each side. */
  exact: boolean;
}

const TRIMMED_SHARE = 0.2;

/** Needs at least one pair. */
export function weigh(series: Series): Evidence {
  const { step, bias } = roundingOf(series);
  const scale = scaleOf(series, step);
  const pairs = series.base.length;
  const cut = Math.floor(pairs * TRIMMED_SHARE);
  const trimmed = trimmedMean(scale.differences, cut);
  const overall = plainMean(scale.differences);
  // Where the noise is under a step, the odd pairs are the signal, and trimming would drop it.
  const onSteps = spreadOf(trimmed, pairs) < step * scale.perUnit;
  const oriented = (values: number[]) =>
    series.better === 'lower' ? values : values.map((value) => -value);
  return {
    ...scale,
    pairs,
    base: oriented(series.base),
    head: oriented(series.head),
    typical: onSteps ? overall : trimmed,
    cut: onSteps ? 0 : cut,
    overall,
    bias: bias * scale.perUnit,
    exact: pairs > 1 && !isTimed(series) && isConstant(series.base) && isConstant(series.head),
  };
}

/**
 * The differences that are far larger than the usual one, in either direction. They are chosen by
 * size alone, so that under no change each is as likely to be negative as positive.
 */
export function spikesOf({ differences, twice }: Evidence): number[] {
  const far = Math.max(twice, 5 * median(differences.map(Math.abs)));
  return differences.filter((difference) => Math.abs(difference) > far);
}
