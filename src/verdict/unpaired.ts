import { mean, medianSorted, quantileSorted } from 'simple-statistics';
import type { Row } from '../result.ts';
import { lowerBound, upperBound } from '../stats/estimate.ts';
import { mannWhitney, shiftInterval, smallestChance } from '../stats/mann-whitney.ts';
import { normalQuantile, studentTail } from '../stats/student.ts';
import { welch } from '../stats/welch.ts';
import { isConstant, isTimed, roundingOf } from './rounding.ts';
import { reaches } from './scale.ts';
import type { Series } from './series.ts';

export interface Method {
  test: 'utest' | 'ttest';
  outliers: 'iqr' | 'none';
  /** The gate's alpha, and this row's share of it. */
  alpha: number;
  share: number;
}

/** What a test says of head less base, in the metric's unit. */
interface Shift {
  /** The centre of base, and the distance from it to the centre of head. */
  level: number;
  value: number;
  /** One-sided p-values for head lying above, and below, base. */
  above: number;
  below: number;
  p: number;
  /** The two-sided 95% interval, and the narrower one whose ends are one-sided 95% bounds. */
  interval: [number, number];
  bounds(): [number, number];
  /** Whether samples of these sizes could be significant at `alpha`, however far apart. */
  canReach(alpha: number): boolean;
}

/** One side's values, in order, and where in its samples the others were. */
interface Sample {
  kept: readonly number[];
  median: number;
  outliers: number[];
}

function sampleOf(values: readonly number[], fenced: boolean): Sample {
  if (isConstant(values)) return { kept: values, median: values[0] ?? NaN, outliers: [] };
  const all = values.toSorted((a, b) => a - b);
  const lower = quantileSorted(all, 0.25);
  const upper = quantileSorted(all, 0.75);
  const reach = fenced ? 1.5 * (upper - lower) : Infinity;
  const isInside = (value: number) => value >= lower - reach && value <= upper + reach;
  const kept = all.filter(isInside);
  const outliers =
    kept.length === all.length
      ? []
      : [...values.keys()].filter((index) => !isInside(values[index] ?? NaN));
  return { kept, median: medianSorted(all), outliers };
}

function byRanks(base: Sample, head: Sample, { outliers }: Method): Shift {
  const first = base.kept;
  const second = head.kept;
  const { above, below, benchstat } = mannWhitney(first, second);
  return {
    level: base.median,
    value: head.median - base.median,
    above,
    below,
    p: outliers === 'none' ? benchstat : Math.min(1, 2 * above, 2 * below),
    interval: shiftInterval(first, second, 0.025),
    bounds: () => shiftInterval(first, second, 0.05),
    canReach: (alpha) => smallestChance(first.length, second.length) <= alpha,
  };
}

/** Values that do not vary have no error to test by, so they are left to the ranks. */
function byMeans(base: Sample, head: Sample): Shift | undefined {
  const estimate = welch(base.kept, head.kept);
  const { value, error, df } = estimate;
  if (!(df > 0)) return undefined;
  // What is left after outliers spreads less than the noise does, so the interval is widened.
  const caution = 1 + 2 * (base.outliers.length + head.outliers.length);
  const within = (tail: number): [number, number] => [
    lowerBound(estimate, 1 - tail),
    upperBound(estimate, 1 - tail),
  ];
  const smaller = studentTail(Math.abs(value) / error, df);
  return {
    level: mean([...base.kept]),
    value,
    above: value > 0 ? smaller : 1 - smaller,
    below: value > 0 ? 1 - smaller : smaller,
    p: 2 * smaller,
    interval: within(0.025 / caution),
    bounds: () => within(0.05 / caution),
    canReach: () => true,
  };
}

/**
 * Setting outliers aside makes two samples of the same noise look further apart than they are.
 * Dividing alpha by this much for each one brings false failures back to about alpha.
 */
const PRICE_OF_AN_OUTLIER = 10;

/** The samples to test, and the p-value that is significant for them. */
function testedSamples(series: Series, { test, outliers, share }: Method) {
  const both = (fenced: boolean) => {
    const base = sampleOf(series.base, fenced);
    const head = sampleOf(series.head, fenced);
    const count = base.outliers.length + head.outliers.length;
    return { base, head, alpha: share / Math.max(1, count * PRICE_OF_AN_OUTLIER) };
  };
  const tested = both(outliers === 'iqr');
  // In a small sample every value counts: setting some aside must not put a verdict out of reach.
  const tooFewLeft =
    test === 'utest' &&
    smallestChance(tested.base.kept.length, tested.head.kept.length) > tested.alpha &&
    smallestChance(series.base.length, series.head.length) <= share;
  return tooFewLeft ? both(false) : tested;
}

/** The samples a side with which the rank test can be significant at `alpha`. */
function fewestFor(alpha: number): number {
  let size = 1;
  while (smallestChance(size, size) > alpha) size++;
  return size;
}

const ONE_SIDED = normalQuantile(0.95);

type Judgement = Pick<Row, 'verdict' | 'exact' | 'unsettled'>;

function judge(series: Series, shift: Shift, method: Method, significant: number): Judgement {
  const size = Math.min(series.base.length, series.head.length);
  const exact = size > 1 && isConstant(series.base) && isConstant(series.head) && !isTimed(series);
  const { step, bias } = exact ? { step: 0, bias: 0 } : roundingOf(series);
  const lowerIsBetter = series.better === 'lower';
  const worsening = lowerIsBetter ? shift.value : -shift.value;
  // A rise by the threshold, and the fall that undoes one. A rounded zero stands for up to a step.
  const rise = (Math.abs(shift.level) || step) * series.threshold;
  const fall = rise / (1 + series.threshold);
  const limit = Math.max(lowerIsBetter ? rise : fall, series.floor);
  const gainLimit = Math.max(lowerIsBetter ? fall : rise, series.floor);

  if (exact) {
    const good = reaches(-worsening, gainLimit) ? 'improvement' : 'pass';
    return { verdict: reaches(worsening, limit) ? 'regression' : good, exact };
  }

  const [worse, better] = lowerIsBetter ? [shift.above, shift.below] : [shift.below, shift.above];
  const isBeyond = (value: number, mark: number) => reaches(value, mark) && value - bias > mark / 2;
  if (worse <= significant && isBeyond(worsening, limit)) return { verdict: 'regression' };
  if (better <= significant && isBeyond(-worsening, gainLimit)) return { verdict: 'improvement' };

  // Only failing needs the correction for many benchmarks. A pass rests on its own upper bound.
  const oriented = ([low, high]: [number, number]): [number, number] =>
    lowerIsBetter ? [low, high] : [-high, -low];
  const wide = oriented(shift.interval);
  const [least, most] = wide[1] <= limit ? wide : oriented(shift.bounds());
  const looksWorse = reaches(worsening, limit);
  const tooCoarse = looksWorse ? !isBeyond(worsening, limit) : worsening + bias > 2 * limit;
  const bounded = most <= limit || (least > limit / 2 && most < 2 * limit);
  if (!looksWorse && !tooCoarse && bounded && shift.canReach(method.alpha)) {
    return { verdict: 'pass' };
  }

  // The error shrinks with the root of the sample size, until it is a small enough part of the gap.
  const error = (most - least) / 2 / ONE_SIDED;
  const wanted = looksWorse
    ? worsening / -normalQuantile(significant)
    : Math.max(limit - worsening, worsening - limit / 2) / ONE_SIDED;
  const forNoise = Math.ceil(size * (error / wanted) ** 2);
  const needed = Math.max(
    size + 1,
    shift.canReach(method.share) ? 0 : fewestFor(method.share),
    Number.isFinite(forNoise) && shift.canReach(method.alpha) ? forNoise : 0,
  );
  const helps = !tooCoarse || !shift.canReach(method.alpha);
  return { verdict: 'inconclusive', unsettled: helps ? { morePairs: needed - size } : {} };
}

export type Comparison = Judgement &
  Pick<Row, 'base' | 'head' | 'change' | 'interval' | 'p' | 'pairs' | 'outliers'>;

/** Judges two samples that were not taken in pairs. Each needs at least one value. */
export function compareUnpaired(series: Series, method: Method): Comparison {
  const { base, head, alpha } = testedSamples(series, method);
  const shift =
    (method.test === 'ttest' ? byMeans(base, head) : undefined) ?? byRanks(base, head, method);
  const { level, value } = shift;
  const { verdict, exact, unsettled } = judge(series, shift, method, alpha);
  const [low, high] = exact ? [value, value] : shift.interval;
  const hasInterval = level !== 0 && Number.isFinite(high - low);
  // The distance between two medians can lie just outside the interval of the shift. And a shift
  // can exceed base's centre, but no value falls below zero.
  const lowest = Math.max(-level, Math.min(low, value));
  return {
    verdict,
    base: { value: base.median, samples: series.base },
    head: { value: head.median, samples: series.head },
    change: level === 0 ? null : value / level,
    interval: hasInterval ? [lowest / level, Math.max(high, value) / level] : null,
    p: shift.p,
    pairs: Math.min(series.base.length, series.head.length),
    outliers: [...new Set([...base.outliers, ...head.outliers])].sort((a, b) => a - b),
    exact,
    unsettled,
  };
}
