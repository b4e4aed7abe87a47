import { weigh, type Evidence } from '../verdict/evidence.ts';
import { nextLook, pairsToTellApart } from '../verdict/looks.ts';
import { chancesOf, isTooCoarse, looksTwiceAsBad, pairsNeeded } from '../verdict/outlook.ts';
import { decide, hidesSlowRuns, type Decision } from '../verdict/rule.ts';
import type { Benchmark } from './benchmark.ts';
import { hasMinimum, leastPairs, mostPairs, type Bounds } from './bounds.ts';
import { isOpen, settle, type Gauge } from './gauge.ts';
import { consultLockstep } from './lockstep.ts';

/** Sampling ends early when the chance of each verdict is below these, judged on enough pairs. */
const HOPELESS = { pass: 0.1, fail: 0.03, pairs: 20 };
/** Enough to know the noise within a tenth. */
const CALIBRATION_PAIRS = 50;

/** Where the fewest pairs alone outlast the budget, it is their time that a suspect may double. */
function timeLeft(evidence: Evidence | undefined, benchmark: Benchmark, bounds: Bounds): number {
  const { budgetMs, elapsedMs } = bounds;
  const suspicions = [evidence, benchmark.lockstep?.suspicion];
  if (!suspicions.some((each) => each && looksTwiceAsBad(each))) return budgetMs - elapsedMs;
  return 2 * Math.max(budgetMs, benchmark.firstLookMs ?? 0) - elapsedMs;
}

function isHopeless(evidence: Evidence, benchmark: Benchmark, bounds: Bounds): boolean {
  if (evidence.pairs < HOPELESS.pairs) return false;
  if (hidesSlowRuns(evidence) && evidence.overall.bound(0.1) > 0) return false;
  if (evidence.typical.error === 0) return isTooCoarse(evidence);
  if (benchmark.lockstep?.promising) return false;
  // At best it gets all the time that is left, and launches that hold nothing else.
  const affordable =
    (timeLeft(evidence, benchmark, bounds) * benchmark.sharedBy) / benchmark.pairMs;
  const horizon = Math.min(mostPairs(bounds), evidence.pairs + affordable);
  const { pass, fail } = chancesOf(evidence, bounds.alpha, horizon);
  return pass < HOPELESS.pass && fail < HOPELESS.fail;
}

function isLastLook(evidence: Evidence, benchmark: Benchmark, bounds: Bounds): boolean {
  if (benchmark.pairs >= mostPairs(bounds)) return true;
  if (!hasMinimum(benchmark.pairs, bounds)) return false;
  // The few pairs that prove a count exact are part of its minimum.
  if (evidence.exact) return evidence.pairs >= pairsToTellApart(bounds.alpha);
  return timeLeft(evidence, benchmark, bounds) <= 0 || isHopeless(evidence, benchmark, bounds);
}

function look(gauge: Gauge, benchmark: Benchmark, bounds: Bounds): void {
  const evidence = weigh(gauge);
  const now = { alpha: bounds.alpha, last: isLastLook(evidence, benchmark, bounds) };
  const mayEnd = (decision: Decision) =>
    decision.verdict === 'regression' || evidence.exact || hasMinimum(benchmark.pairs, bounds);
  const decision = decide(evidence, now);
  if (decision) {
    if (mayEnd(decision)) settle(gauge, decision);
  } else {
    const shared = consultLockstep(benchmark, gauge, { evidence, look: now, bounds });
    if (shared && mayEnd(shared.decision)) settle(gauge, shared.decision, shared.together);
    else if (now.last) settle(gauge);
  }
  gauge.evidence = gauge.outcome ? undefined : evidence;
}

/** Settles what can be settled, and ends the benchmark's sampling when nothing is left open. */
export function review(benchmark: Benchmark, bounds: Bounds): void {
  const { pairs, gauges, lockstep } = benchmark;
  if (pairs < leastPairs(bounds)) return;
  benchmark.firstLookMs ??= bounds.elapsedMs;
  const most = mostPairs(bounds);
  const atFloor = benchmark.floorPairs === undefined && hasMinimum(pairs, bounds);
  if (atFloor) benchmark.floorPairs = pairs;
  if (bounds.calibrating) {
    const enough =
      pairs >= Math.min(most, CALIBRATION_PAIRS) || timeLeft(undefined, benchmark, bounds) <= 0;
    if (enough && hasMinimum(pairs, bounds)) benchmark.state = 'finished';
    return;
  }

  const taken = pairs + (lockstep?.together.base.length ?? 0);
  const due = atFloor || taken >= benchmark.lookAt || pairs >= most;
  if (taken >= benchmark.lookAt) benchmark.lookAt = nextLook(taken);
  if (due && lockstep) lockstep.next = false;
  for (const gauge of gauges.filter(isOpen)) {
    const outOfTime = hasMinimum(pairs, bounds) && timeLeft(gauge.evidence, benchmark, bounds) <= 0;
    if (due || outOfTime) look(gauge, benchmark, bounds);
  }
  const open = gauges.filter(isOpen);
  if (open.length === 0) benchmark.state = 'finished';
  else if (due) {
    const needs = open.map(({ evidence }) => (evidence ? pairsNeeded(evidence, bounds.alpha) : 0));
    benchmark.needs = Math.min(most, Math.max(...needs));
  }
}
