import { negated, type Shift } from '../stats/shift.ts';
import { normalQuantile } from '../stats/student.ts';
import type { Evidence } from './evidence.ts';
import { FEWEST_PAIRS, pairsToTellApart, type Look } from './looks.ts';
import { SHORT_OF_EDGE } from './rounding.ts';
import { reaches } from './scale.ts';
import { isWorse, spikesMore } from './significance.ts';

export interface Decision {
  verdict: 'regression' | 'improvement' | 'pass';
  intermittent?: boolean;
}

/** The confidence that a pass is under the threshold. */
export const UNDER_LIMIT = 0.95;
/** The confidence that a regression is over half the threshold. */
export const OVER_HALF_AT_LAST = 0.99;

/** Every look adds to the chance of a mistake, so the later ones, which are many, risk less. */
const overHalf = (pairs: number) => (pairs <= 8 ? 0.995 : pairs <= 40 ? 0.998 : 0.999);
const UNDER_TWICE = 0.995;
/** How much likelier no change must be than twice the threshold, before a pass. */
const ODDS_AGAINST_TWICE = 50;

/** A likely improvement has already passed, so its name is worth only so many pairs. */
const PAIRS_FOR_GOOD_NEWS = 24;

/** The least change that rounding cannot have made of half the threshold. One step never is. */
export const beyondRounding = ({ half, bias }: Evidence) =>
  half + (bias / SHORT_OF_EDGE) * (1 + 1e-9);

function isBeyond(shift: Shift, evidence: Evidence, { last }: Look): boolean {
  const { limit, half, pairs } = evidence;
  return (
    reaches(shift.value, limit) &&
    shift.value > beyondRounding(evidence) &&
    shift.bound(1 - (last ? OVER_HALF_AT_LAST : overHalf(pairs))) > half
  );
}

/**
 * Wald's test, whose chance of error does not grow with the number of looks. It is what holds back
 * a lucky streak in very noisy pairs. Four standard errors are beyond luck in any case.
 */
function isUnlikelyTwice({ typical: { value, bound }, limit, twice }: Evidence): boolean {
  const margin = limit - value;
  const error = (bound(UNDER_LIMIT) - value) / normalQuantile(UNDER_LIMIT);
  return margin * twice >= Math.log(ODDS_AGAINST_TWICE) * error ** 2 || margin >= 4 * error;
}

/** Whether the change is shown to be under the threshold, or so near it that it may count so. */
function isWithin(evidence: Evidence): boolean {
  const { typical, half, limit, twice, bias } = evidence;
  if (reaches(typical.value, limit) || typical.value + bias > twice) return false;
  if (typical.bound(UNDER_TWICE) > twice) return false;
  if (typical.bound(0.025) > half) return true;
  return typical.bound(UNDER_LIMIT) <= limit && isUnlikelyTwice(evidence);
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
