import { probit } from 'simple-statistics';
import { spreadOf, type Estimate } from '../stats/estimate.ts';
import { normalTail } from '../stats/student.ts';
import type { Evidence } from './evidence.ts';
import { pairsToTellApart, spendable } from './looks.ts';
import { hidesSlowRuns, UNDER_LIMIT } from './rule.ts';

// Forecasts for a row without a verdict. They steer the sampling and the advice, never a verdict.

const TO_PASS = probit(UNDER_LIMIT);
const TO_CLEAR_HALF = probit(0.99);
const toFail = (alpha: number) => -probit(spendable({ alpha, last: true }, 0));

/** The estimate that stands between the row and a verdict. */
export function leading(evidence: Evidence): Estimate {
  return hidesSlowRuns(evidence) ? evidence.overall : evidence.typical;
}

export function looksTwiceAsBad(evidence: Evidence): boolean {
  const { value } = leading(evidence);
  return value > 0 && value >= evidence.twice * (1 - 1e-9);
}

/** Rounding leaves room for both a small change and a large one, and no noise averages it out. */
export function isTooCoarse(evidence: Evidence): boolean {
  const { typical, bias, half, limit, twice } = evidence;
  return (
    bias > 0 &&
    (typical.value < limit ? typical.value + bias > twice : typical.value - bias <= half)
  );
}

/** About how many pairs in all give a verdict, if the estimate stays where it is. */
export function pairsNeeded(evidence: Evidence, alpha: number): number {
  const { half, limit, twice, pairs } = evidence;
  const estimate = leading(evidence);
  // An estimate that is still vague says little about where the change lies.
  const value = estimate.value < limit ? Math.max(0, estimate.value) : estimate.value;
  const error =
    value < limit
      ? Math.min(Math.max(limit - value, value - half) / TO_PASS, (twice - value) / TO_CLEAR_HALF)
      : Math.min(value / toFail(alpha), (value - half) / TO_CLEAR_HALF);
  const fewest = Math.max(pairs + 1, value < limit ? 0 : pairsToTellApart(alpha) + 2);
  return Math.max(fewest, Math.ceil((spreadOf(estimate, pairs) / error) ** 2 || 0));
}

/** The smallest change that would have failed with these pairs, as a position on the scale. */
export function smallestVisible(evidence: Evidence, alpha: number): number {
  const { error } = leading(evidence);
  const { half, limit, bias } = evidence;
  return Math.max(limit, toFail(alpha) * error, half + TO_CLEAR_HALF * error, half + bias);
}

/** The chance of a verdict by `horizon` pairs, allowing for how far the estimate may yet move. */
export function chanceOfVerdict(evidence: Evidence, alpha: number, horizon: number): number {
  const { value, error } = evidence.typical;
  const { half, limit, pairs } = evidence;
  const finalError = error * Math.sqrt(pairs / horizon);
  const movement = Math.sqrt(error ** 2 - finalError ** 2);
  const passBelow = limit - TO_PASS * finalError;
  const failAbove = Math.max(limit, toFail(alpha) * finalError, half + TO_CLEAR_HALF * finalError);
  return normalTail((value - passBelow) / movement) + normalTail((failAbove - value) / movement);
}
