import { weigh, type Evidence } from '../verdict/evidence.ts';
import { FEWEST_PAIRS, nextLook, pairsToTellApart } from '../verdict/looks.ts';
import { chanceOfVerdict, isTooCoarse, looksTwiceAsBad, pairsNeeded } from '../verdict/outlook.ts';
import { decide, hidesSlowRuns } from '../verdict/rule.ts';
import type { Benchmark } from './benchmark.ts';
import { isOpen, settle, type Gauge } from './gauge.ts';

/** Before a pass, one of these must be reached, so that a slow run in five would have shown. */
const FLOOR = { pairs: 20, ms: 5000 };
/** Without `max-pairs`. More would only bloat the result of a command too short to time. */
const MOST_PAIRS = 10_000;
/** Sampling ends early when the chance of a verdict is below this, judged on enough pairs. */
const HOPELESS = { chance: 0.05, pairs: 20 };

/** What bounds the sampling of one suite's benchmarks at this moment. */
export interface Bounds {
  /** Each gated row's share of the gate's alpha. */
  alpha: number;
  minPairs?: number;
  maxPairs?: number;
  budgetMs: number;
  /** Measuring time so far, of the gate and of this suite. */
  elapsedMs: number;
  suiteMs: number;
}

const mostPairs = ({ minPairs = 0, maxPairs }: Bounds) =>
  maxPairs ?? Math.max(minPairs, MOST_PAIRS);

export function hasMinimum(pairs: number, bounds: Bounds): boolean {
  if (pairs >= mostPairs(bounds)) return true;
  if (pairs < Math.max(FEWEST_PAIRS, bounds.minPairs ?? 0)) return false;
  return bounds.minPairs !== undefined || pairs >= FLOOR.pairs || bounds.suiteMs >= FLOOR.ms;
}

function timeLeft(evidence: Evidence | undefined, { budgetMs, elapsedMs }: Bounds): number {
  return (evidence && looksTwiceAsBad(evidence) ? 2 : 1) * budgetMs - elapsedMs;
}

function isHopeless(evidence: Evidence, benchmark: Benchmark, bounds: Bounds): boolean {
  if (evidence.pairs < HOPELESS.pairs || hidesSlowRuns(evidence)) return false;
  if (evidence.typical.error === 0) return isTooCoarse(evidence);
  // At best it gets all the time that is left, and launches that hold nothing else.
  const affordable = (timeLeft(evidence, bounds) * benchmark.sharedBy) / benchmark.pairMs;
  const horizon = Math.min(mostPairs(bounds), evidence.pairs + affordable);
  return chanceOfVerdict(evidence, bounds.alpha, horizon) < HOPELESS.chance;
}

function isLastLook(evidence: Evidence, benchmark: Benchmark, bounds: Bounds): boolean {
  if (benchmark.pairs >= mostPairs(bounds)) return true;
  if (!hasMinimum(benchmark.pairs, bounds)) return false;
  // The few pairs that prove a count exact are part of its minimum.
  if (evidence.exact) return evidence.pairs >= pairsToTellApart(bounds.alpha);
  return timeLeft(evidence, bounds) <= 0 || isHopeless(evidence, benchmark, bounds);
}

function look(gauge: Gauge, benchmark: Benchmark, bounds: Bounds): void {
  const evidence = weigh(gauge);
  const last = isLastLook(evidence, benchmark, bounds);
  const decision = decide(evidence, { alpha: bounds.alpha, last });
  const needsFloor = decision?.verdict !== 'regression' && !evidence.exact;
  if (last || (decision && (!needsFloor || hasMinimum(benchmark.pairs, bounds)))) {
    settle(gauge, decision);
  }
  gauge.evidence = gauge.outcome ? undefined : evidence;
}

/** Settles what can be settled, and ends the benchmark's sampling when nothing is left open. */
export function review(benchmark: Benchmark, bounds: Bounds): void {
  const { pairs, gauges } = benchmark;
  const most = mostPairs(bounds);
  if (pairs < Math.min(most, Math.max(FEWEST_PAIRS, bounds.minPairs ?? 0))) return;
  const due = pairs >= Math.min(benchmark.lookAt, most);
  if (due) benchmark.lookAt = nextLook(pairs);
  for (const gauge of gauges.filter(isOpen)) {
    const outOfTime = hasMinimum(pairs, bounds) && timeLeft(gauge.evidence, bounds) <= 0;
    if (due || outOfTime) look(gauge, benchmark, bounds);
  }
  const open = gauges.filter(isOpen);
  if (open.length === 0) benchmark.state = 'finished';
  else if (due) {
    const needs = open.map(({ evidence }) => (evidence ? pairsNeeded(evidence, bounds.alpha) : 0));
    benchmark.needs = Math.min(most, Math.max(...needs));
  }
}
