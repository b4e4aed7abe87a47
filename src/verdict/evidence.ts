import { mean, median, sampleCorrelation } from 'simple-statistics';
import { plainMean, sorted, trimmedMean } from '../stats/estimate.ts';
import { pooledShift, spreadOf, studentShift, type Shift } from '../stats/shift.ts';
import { ranksOf } from '../stats/signed-rank.ts';
import { isConstant, isTimed, roundingOf } from './rounding.ts';
import { scaleOf, type Scale } from './scale.ts';
import { perPair, type Series } from './series.ts';

/** What the pairs so far say. Every position is on the scale, where more is worse. */
export interface Evidence extends Scale {
  pairs: number;
  differences: number[];
  /** The change in a usual run, which outliers cannot move. */
  typical: Shift;
  /** The change in the total of all runs, which rare slow ones do move. */
  overall: Shift;
  /** A step of rounding, and how far rounding may have moved either estimate. */
  step: number;
  bias: number;
  /** A count that repeats identically on each side. */
  exact: boolean;
}

export const TRIMMED_SHARE = 0.2;
/** With fewer pairs, ranks give no bound at 99.5%. */
const FEWEST_TO_POOL = 5;
/** A side's slowest run counts as at most this many usual ones, unless another run bears it out. */
const LONE_STALL = 2.5;

/** Whether the two runs of a pair rise and fall together, by two standard errors. */
function sharesDrift({ base, head }: Scale): boolean {
  return sampleCorrelation(ranksOf(base), ranksOf(head)) * Math.sqrt(base.length - 1) > 2;
}

function typicalShift(scale: Scale, differences: number[], step: number): Shift {
  const pairs = differences.length;
  const trimmed = trimmedMean(differences, Math.floor(pairs * TRIMMED_SHARE));
  // Where the noise is under a step of rounding, the odd pairs are the signal: keep them, in reach.
  if (spreadOf(trimmed, pairs) < step) {
    const [least, most] = [trimmed.value - 3 * step, trimmed.value + 3 * step];
    return studentShift(plainMean(differences.map((d) => Math.min(most, Math.max(least, d)))));
  }
  const paired = studentShift(trimmed);
  // A pooled shift moves in whole steps, so these must be small.
  if (pairs < FEWEST_TO_POOL || step > scale.half / 2) return paired;
  // A slow run spoils its whole pair but only one pooled value, so pairing pays only under drift.
  const pooled = pooledShift(scale.base, scale.head);
  const width = ({ bound }: Shift) => bound(0.975) - bound(0.025);
  return sharesDrift(scale) && width(paired) < width(pooled) ? paired : pooled;
}

function costsOf(logarithms: number[]): number[] {
  const costs = logarithms.map(Math.exp);
  const most = Math.max(sorted(costs).at(-2) ?? 0, LONE_STALL * median(costs));
  return costs.map((cost) => Math.min(cost, most));
}

/** The log of head's total over base's, with its error by the delta method. */
function ratioOfTotals(scale: Scale): Shift {
  const costs = { base: costsOf(scale.base), head: costsOf(scale.head) };
  const [baseMean, headMean] = [mean(costs.base), mean(costs.head)];
  const influence = plainMean(perPair(costs, (base, head) => head / headMean - base / baseMean));
  return studentShift({ ...influence, value: Math.log(headMean / baseMean) });
}

/** Needs at least one pair. */
export function weigh(series: Series): Evidence {
  const { step, bias } = roundingOf(series);
  const scale = scaleOf(series, step);
  const differences = perPair(scale, (base, head) => head - base);
  const pairs = differences.length;
  return {
    ...scale,
    pairs,
    differences,
    typical: typicalShift(scale, differences, step * scale.perUnit),
    overall: scale.logarithmic ? ratioOfTotals(scale) : studentShift(plainMean(differences)),
    step: step * scale.perUnit,
    bias: bias * scale.perUnit,
    exact: pairs > 1 && !isTimed(series) && isConstant(series.base) && isConstant(series.head),
  };
}
