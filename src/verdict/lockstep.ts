import { median, quantile } from 'simple-statistics';
import { trimmedMean } from '../stats/estimate.ts';
import { added, spreadOf } from '../stats/shift.ts';
import { TRIMMED_SHARE, weigh, type Evidence } from './evidence.ts';
import type { Look } from './looks.ts';
import { pairsNeeded } from './outlook.ts';
import { decide, hidesSlowRuns, type Decision } from './rule.ts';
import { perPair, type Series } from './series.ts';

/** The ordinary pairs of one command, and the CPU times of its runs that shared a core. */
export interface Trial {
  /** The gated metric: wall time, or CPU time itself. */
  gated: Series;
  cpu: Series;
  together: Series;
}

/**
 * Either a verdict with the evidence for it, or the kind of pair that would help most. `neither`
 * says that lockstep has nothing to add, so that ordinary pairs are on their own.
 */
export type Finding =
  | { decision: Decision; evidence: Evidence }
  | { next: 'ordinary' | 'together' | 'neither'; evidence?: Evidence };

const ORDINARY: Finding = { next: 'ordinary' };
const TOGETHER: Finding = { next: 'together' };
export const NO_HELP: Finding = { next: 'neither' };

/** Of each kind, before its noise means anything. */
const FEWEST_OF_A_KIND = 6;
/** By then lockstep must have less than this share of the ordinary noise. */
const QUIETER = { share: 0.8, pairs: 12 };
const FEWEST_TO_BEAR_OUT = 10;
/** With fewer, taking out the head start would take much of the noise with it. */
const FEWEST_FOR_HEAD_START = 10;
const SURE = 0.995;
/** For a bound that is tried at every look of a long wait for the ordinary pairs. */
const VERY_SURE = 0.9995;
const MOST_PER_CONTROL = 4;
/** Lockstep is a second way to fail, so it takes only a small part of the row's alpha. */
const ALPHA_SHARE = 0.25;

/** For each side, the ratios of one metric to another in the same runs. */
function ratios(over: Series, under: Series): Series {
  const side = (name: 'base' | 'head') =>
    over[name].slice(0, under[name].length).map((value, at) => value / (under[name][at] ?? NaN));
  return { ...over, unit: '', resolution: 0, floor: 0, base: side('base'), head: side('head') };
}

/** Whether both sides keep about one core busy. Neighbours only ever lower that share. */
export function isCpuBound({ wall, cpu }: { wall: Series; cpu: Series }): boolean {
  const { base, head } = ratios(cpu, wall);
  return [base, head].every(
    (shares) =>
      shares.length > 0 &&
      shares.every((share) => share > 0 && share < Infinity) &&
      quantile(shares, 0.75) >= 0.85 &&
      median(shares) <= 1.3,
  );
}

function disagree({ typical: a }: Evidence, { typical: b }: Evidence): boolean {
  return Math.abs(a.value - b.value) > 2.5 * Math.hypot(a.error, b.error);
}

/** The sides take turns to start first, and whichever does can use a percent more CPU time. */
function withoutHeadStart(together: Series): Series {
  if (together.base.length < FEWEST_FOR_HEAD_START) return together;
  const differences = perPair(together, (base, head) => Math.log(head / base));
  const centre = (turn: number) => {
    const own = differences.filter((_, index) => index % 2 === turn);
    return trimmedMean(own, Math.floor(own.length * TRIMMED_SHARE)).value;
  };
  const lead = (centre(0) - centre(1)) / 2;
  const head = together.head.map((value, index) => value * Math.exp(index % 2 ? lead : -lead));
  return Number.isFinite(lead) ? { ...together, head } : together;
}

/**
 * Sharing a cache has been seen to double a change. So lockstep must clear the threshold where
 * ordinary pairs need clear only half of it, and these must show a fair part of it on their own.
 */
function isBorneOut(ordinary: Evidence, whole: Evidence): boolean {
  const { typical, half, limit, pairs } = ordinary;
  const claimed = whole.typical.value;
  return (
    pairs >= FEWEST_TO_BEAR_OUT &&
    whole.typical.bound(1 - SURE) > limit &&
    typical.value >= Math.max(limit, (claimed + half) / 2) &&
    typical.bound(0.1) > Math.max(half, claimed / 3)
  );
}

/** What becomes of a regression that lockstep alone would call. */
function checkRegression(ordinary: Evidence, whole: Evidence): Finding {
  if (isBorneOut(ordinary, whole)) return { decision: { verdict: 'regression' }, evidence: whole };
  // So near the threshold either answer will do, and the ordinary pairs have the last word.
  if (whole.typical.bound(VERY_SURE) < whole.twice && ordinary.typical.value < ordinary.limit) {
    return { decision: { verdict: 'pass' }, evidence: whole };
  }
  const fallsShort = whole.typical.bound(1 - SURE) <= whole.limit;
  const next = fallsShort && whole.pairs < 2 * ordinary.pairs ? 'together' : 'ordinary';
  return { next, evidence: whole };
}

/** Judges a CPU-bound row that its ordinary pairs have left open. */
export function judgeLockstep(trial: Trial, ordinary: Evidence, look: Look): Finding {
  const count = trial.together.base.length;
  const { half, limit, twice } = ordinary;
  if (!ordinary.logarithmic) return NO_HELP;
  if (ordinary.pairs < FEWEST_OF_A_KIND) return ORDINARY;
  const nearlyDone = pairsNeeded(ordinary, look.alpha) <= ordinary.pairs + FEWEST_TO_BEAR_OUT;
  if (count === 0 && nearlyDone) return ORDINARY;
  // Wall time is CPU time multiplied by their ratio, which only ordinary pairs can see change.
  const offCpu = weigh(ratios(trial.gated, trial.cpu));
  if (offCpu.typical.bound(0.025) > limit) return NO_HELP;
  if (count < FEWEST_OF_A_KIND) return TOGETHER;

  const onCpu = weigh(withoutHeadStart(trial.together));
  if (!onCpu.logarithmic) return NO_HELP;
  if (spreadOf(onCpu.typical, count) > QUIETER.share * spreadOf(ordinary.typical, ordinary.pairs)) {
    return count < QUIETER.pairs ? TOGETHER : NO_HELP;
  }
  const typical = added(onCpu.typical, offCpu.typical);
  const overall = added(onCpu.overall, offCpu.typical);
  const whole: Evidence = { ...onCpu, half, limit, twice, typical, overall };
  if (disagree(ordinary, whole)) return NO_HELP;

  const decision = decide(whole, { ...look, alpha: look.alpha * ALPHA_SHARE });
  if (!decision) {
    const controlLags = offCpu.typical.error > onCpu.typical.error;
    return controlLags || count >= MOST_PER_CONTROL * ordinary.pairs ? ORDINARY : TOGETHER;
  }
  if (decision.intermittent) return NO_HELP;
  if (decision.verdict === 'regression') return checkRegression(ordinary, whole);
  const waitsAtTimes = hidesSlowRuns(offCpu) && hidesSlowRuns(ordinary);
  if (waitsAtTimes || ordinary.typical.value >= twice) return ORDINARY;
  const improved = decision.verdict === 'improvement' && ordinary.typical.value <= -limit;
  return { decision: improved ? decision : { verdict: 'pass' }, evidence: whole };
}
