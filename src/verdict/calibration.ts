import { plainMean } from '../stats/estimate.ts';
import type { Row } from '../result.ts';
import { spreadOf } from '../stats/shift.ts';
import { normalQuantile } from '../stats/student.ts';
import type { Evidence } from './evidence.ts';
import { errorsTo } from './outlook.ts';

/** What one more pair of every benchmark costs, and the least and most pairs that a gate takes. */
export interface Means {
  alpha: number;
  roundMs: number;
  fewestPairs: number;
  mostPairs: number;
}

const ROUND_THRESHOLDS = [0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.75, 1];
const ROUND_SECONDS = [10, 20, 30, 60];

/** What the pairs of one revision against itself say about gating it. Needs two pairs. */
export function calibrationOf(
  evidence: Evidence,
  threshold: number,
  means: Means,
): Row['calibration'] {
  const { typical, pairs, exact, differences } = evidence;
  const { alpha, roundMs, fewestPairs, mostPairs } = means;
  // A distance on the scale, as the slowdown that it stands for.
  const sizeOf = (distance: number) =>
    evidence.logarithmic ? Math.expm1(distance) : Math.abs(evidence.toChange(distance) ?? NaN);
  const spread = spreadOf(typical, pairs);
  const biased = typical.value !== 0 && (exact || typical.p() <= alpha);
  const offset = biased ? Math.abs(typical.value) : 0;
  const error = spread / Math.sqrt(mostPairs);
  // So that the change is significant nine times in ten.
  const toCatch = errorsTo.fail(alpha) + normalQuantile(0.9);
  const toPass = errorsTo.surelyPass();
  const resolvable = sizeOf(toCatch * error + offset + evidence.bias);
  const needed = sizeOf(Math.max(toPass * error + offset, 2 * offset, evidence.bias));
  if (!Number.isFinite(resolvable)) return;

  const advised =
    needed <= threshold
      ? threshold
      : (ROUND_THRESHOLDS.find((round) => round >= needed) ?? Math.ceil(needed));
  const room = advised - sizeOf(offset);
  const forNoise = spread === 0 ? 0 : ((toPass * sizeOf(spread)) / room) ** 2;
  const seconds = (Math.min(mostPairs, Math.max(fewestPairs, forNoise)) * roundMs) / 1000;
  return {
    noise: sizeOf(spreadOf(plainMean(differences), pairs)),
    biased,
    resolvable,
    threshold: advised,
    budgetSeconds: ROUND_SECONDS.find((round) => round >= seconds) ?? 60 * Math.ceil(seconds / 60),
  };
}
