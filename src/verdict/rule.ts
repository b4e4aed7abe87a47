import { median } from 'simple-statistics';
import { lowerBound, negated, upperBound, type Estimate } from '../stats/estimate.ts';
import type { Evidence } from './evidence.ts';
import { FEWEST_PAIRS, pairsToTellApart, type Look } from './looks.ts';
import { isWorse, spikesMore } from './significance.ts';

export interface Decision {
  verdict: 'regression' | 'improvement' | 'pass';
  intermittent?: boolean;
}

/** The confidence that a pass is under the threshold. */
export const UNDER_LIMIT = 0.95;
/** The confidence that a pass is under twice the threshold, and a regression over half of it. */
const NOT_FAR_OFF = 0.995;
const NOT_FAR_OFF_AT_LAST = 0.99;

/** A likely improvement has already passed, so its name is worth only so many pairs. */
const PAIRS_FOR_GOOD_NEWS = 24;

/** Allows for floating point, so that a count which rises from 100 to 105 has risen by 5%. */
const reaches = (value: number, limit: number) => value > 0 && value >= limit * (1 - 1e-9);

function isBeyond(estimate: Estimate, { limit, half, bias }: Evidence, { last }: Look): boolean {
  return (
    reaches(estimate.value, limit) &&
    estimate.value - bias > half &&
    lowerBound(estimate, last ? NOT_FAR_OFF_AT_LAST : NOT_FAR_OFF) > half
  );
}

/** Setting pairs aside has made the change look much smaller than it is in all. */
export function hidesSlowRuns({ typical, overall, limit, half }: Evidence): boolean {
  return overall.value > limit && overall.value > typical.value + half;
}

export function regression(evidence: Evidence, look: Look): Decision | undefined {
  const { typical, overall, differences, half } = evidence;
  const steady = isBeyond(typical, evidence, look) && isWorse(evidence, look);
  if (!steady && !(isBeyond(overall, evidence, look) && spikesMore(evidence, look))) return;
  const usual = median(differences);
  const intermittent = !steady || (usual < half && overall.value > 4 * usual + evidence.bias);
  return { verdict: 'regression', intermittent };
}

/** Whether the change is shown to be under the threshold, or so near it that it may count so. */
export function isWithin(estimate: Estimate, evidence: Evidence): boolean {
  const { half, limit, twice, bias } = evidence;
  if (reaches(estimate.value, limit) || estimate.value + bias > twice) return false;
  if (upperBound(estimate, NOT_FAR_OFF) > twice) return false;
  return upperBound(estimate, UNDER_LIMIT) <= limit || lowerBound(estimate, 0.975) > half;
}

function mirrored(evidence: Evidence): Evidence {
  return {
    ...evidence,
    base: evidence.head,
    head: evidence.base,
    differences: evidence.differences.map((difference) => -difference),
    typical: negated(evidence.typical),
    overall: negated(evidence.overall),
  };
}

function byThresholdAlone({ typical, limit, pairs }: Evidence, look: Look): Decision | undefined {
  if (!reaches(Math.abs(typical.value), limit)) return { verdict: 'pass' };
  if (!look.last && pairs < pairsToTellApart(look.alpha)) return;
  return { verdict: typical.value > 0 ? 'regression' : 'improvement' };
}

/** The verdict that the pairs so far support, if any. */
export function decide(evidence: Evidence, look: Look): Decision | undefined {
  const { typical, pairs, limit } = evidence;
  if (pairs < (look.last ? 2 : FEWEST_PAIRS)) return;
  if (evidence.exact) return byThresholdAlone(evidence, look);
  const worse = regression(evidence, look);
  if (worse) return worse;
  if (hidesSlowRuns(evidence) || !isWithin(typical, evidence)) return;
  if (typical.value > -limit) return { verdict: 'pass' };
  const opposite = mirrored(evidence);
  if (!isBeyond(opposite.typical, opposite, { ...look, last: true })) return { verdict: 'pass' };
  if (isWorse(opposite, look)) return { verdict: 'improvement' };
  return look.last || pairs >= PAIRS_FOR_GOOD_NEWS ? { verdict: 'pass' } : undefined;
}
