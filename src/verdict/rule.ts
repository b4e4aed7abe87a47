import { negated, type Shift } from '../stats/shift.ts';
import type { Evidence } from './evidence.ts';
import { FEWEST_PAIRS, pairsToTellApart, type Look } from './looks.ts';
import { reaches } from './scale.ts';
import { isWorse, spikesMore } from './significance.ts';

export interface Decision {
  verdict: 'regression' | 'improvement' | 'pass';
  intermittent?: boolean;
}

/** The confidence that a pass is under the threshold. */
export const UNDER_LIMIT = 0.95;
/** The confidence that a pass is under twice the threshold, and a regression over half of it. */
export const NOT_FAR_OFF = 0.995;
export const OVER_HALF_AT_LAST = 0.99;

/** A likely improvement has already passed, so its name is worth only so many pairs. */
const PAIRS_FOR_GOOD_NEWS = 24;

function isBeyond(shift: Shift, { limit, half, bias }: Evidence, { last }: Look): boolean {
  return (
    reaches(shift.value, limit) &&
    shift.value - bias > half &&
    shift.bound(1 - (last ? OVER_HALF_AT_LAST : NOT_FAR_OFF)) > half
  );
}

/** Whether the change is shown to be under the threshold, or so near it that it may count so. */
function isWithin({ typical, half, limit, twice, bias }: Evidence): boolean {
  if (reaches(typical.value, limit) || typical.value + bias > twice) return false;
  if (typical.bound(NOT_FAR_OFF) > twice) return false;
  return typical.bound(UNDER_LIMIT) <= limit || typical.bound(0.025) > half;
}

/** All the runs together are over the threshold, and by much more than a usual run is. */
export function hidesSlowRuns({ typical, overall, limit, half }: Evidence): boolean {
  return overall.value > limit && overall.value > typical.value + half;
}

function regression(evidence: Evidence, look: Look): Decision | undefined {
  const { typical, overall } = evidence;
  const hidden = hidesSlowRuns(evidence);
  if (isBeyond(typical, evidence, look) && isWorse(evidence, look)) {
    return { verdict: 'regression', intermittent: hidden && overall.bound(0.025) > typical.value };
  }
  const spiking = hidden && isBeyond(overall, evidence, look) && spikesMore(evidence, look);
  return spiking ? { verdict: 'regression', intermittent: true } : undefined;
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
  if (hidesSlowRuns(evidence) || !isWithin(evidence)) return;
  if (typical.value > -limit) return { verdict: 'pass' };
  const opposite = mirrored(evidence);
  if (!isBeyond(opposite.typical, opposite, { ...look, last: true })) return { verdict: 'pass' };
  if (isWorse(opposite, look)) return { verdict: 'improvement' };
  return look.last || pairs >= PAIRS_FOR_GOOD_NEWS ? { verdict: 'pass' } : undefined;
}
