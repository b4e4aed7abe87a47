import { spreadOf, type Shift } from '../stats/shift.ts';
import { normalQuantile, normalTail } from '../stats/student.ts';
import type { Evidence } from './evidence.ts';
import { pairsToTellApart, spendable } from './looks.ts';
import { beyondRounding, hidesSlowRuns, OVER_HALF_AT_LAST, UNDER_LIMIT } from './rule.ts';
import { reaches } from './scale.ts';

// Forecasts for a row without a verdict. They steer the sampling and the advice, never a verdict.

/** The standard errors that each condition of the rule takes. */
export const errorsTo = {
  pass: () => normalQuantile(UNDER_LIMIT),
  /** 99 times in 100, when nothing changed. */
  surelyPass: () => normalQuantile(UNDER_LIMIT) + normalQuantile(0.99),
  clearHalf: () => normalQuantile(OVER_HALF_AT_LAST),
  fail: (alpha: number) => -normalQuantile(spendable({ alpha, last: true }, 0)),
};

/** The estimate that stands between the row and a verdict. */
export function leading(evidence: Evidence): Shift {
  return hidesSlowRuns(evidence) ? evidence.overall : evidence.typical;
}

export function looksTwiceAsBad(evidence: Evidence): boolean {
  return reaches(leading(evidence).value, evidence.twice);
}

/** Rounding leaves room for both a small change and a large one, and no noise averages it out. */
export function isTooCoarse(evidence: Evidence): boolean {
  const { typical, bias, limit, twice } = evidence;
  if (bias === 0) return false;
  const { value } = typical;
  return value < limit ? value + bias > twice : value <= beyondRounding(evidence);
}

/** About how many pairs in all give a verdict, if the estimate stays where it is. */
export function pairsNeeded(evidence: Evidence, alpha: number): number {
  const { half, limit, pairs } = evidence;
  const shift = leading(evidence);
  const value = Math.max(0, shift.value);
  const error =
    value < limit
      ? Math.max(limit - value, value - half) / errorsTo.pass()
      : Math.min(value / errorsTo.fail(alpha), (value - half) / errorsTo.clearHalf());
  const fewest = Math.max(pairs + 1, value < limit ? 0 : pairsToTellApart(alpha) + 2);
  return Math.max(fewest, Math.ceil((spreadOf(shift, pairs) / error) ** 2 || 0));
}

/** About how many pairs let unchanged code pass, with this noise. */
export function pairsToPass({ typical, pairs, limit }: Evidence): number {
  return ((errorsTo.surelyPass() * spreadOf(typical, pairs)) / limit) ** 2;
}

/** The smallest estimate that fails with this standard error. */
export function smallestFailing(evidence: Evidence, alpha: number, error: number): number {
  const { half, limit } = evidence;
  const overHalf = Math.max(beyondRounding(evidence), half + errorsTo.clearHalf() * error);
  return Math.max(limit, errorsTo.fail(alpha) * error, overHalf);
}

/** The chance of each verdict by `horizon` pairs, allowing for how far the estimate may yet move. */
export function chancesOf(evidence: Evidence, alpha: number, horizon: number) {
  const { typical, limit, twice, bias, pairs } = evidence;
  const { value, error } = typical;
  const finalError = error * Math.sqrt(pairs / horizon);
  const movement = Math.sqrt(error ** 2 - finalError ** 2);
  const passBelow = Math.min(limit - errorsTo.pass() * finalError, twice - bias);
  const failAbove = smallestFailing(evidence, alpha, finalError);
  return {
    pass: normalTail((value - passBelow) / movement),
    fail: normalTail((failAbove - value) / movement),
  };
}
