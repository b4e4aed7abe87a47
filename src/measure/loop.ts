import { errorNote } from '../outcome.ts';
import type { ProgressListener } from '../progress.ts';
import type { Note, Row } from '../result.ts';
import { createRandom } from '../stats/random.ts';
import { FEWEST_PAIRS } from '../verdict/looks.ts';
import type { Benchmark } from './benchmark.ts';
import { hasMinimum, leastPairs, type Bounds } from './bounds.ts';
import { isOpen } from './gauge.ts';
import { checkMetricNames } from './metric-names.ts';
import { remarksOn } from './remarks.ts';
import { rowsOf } from './rows.ts';
import { nextRound } from './schedule.ts';
import type { Source } from './source.ts';
import { review } from './stopping.ts';
import { SuiteSampler, type Surroundings } from './suite-sampler.ts';

export interface Plan {
  alpha: number;
  budgetMs: number;
  seed: number;
  policyFor: Surroundings['policyFor'];
  /** Both sides are the same code: measure the noise, and stop for no verdict. */
  calibrating?: boolean;
}

export interface World {
  /** In milliseconds. */
  now: () => number;
  signal: AbortSignal;
  onProgress: ProgressListener;
}

export interface Sampled {
  rows: Row[];
  notes: Note[];
  measuredSeconds: number;
}

const NOTABLE_OVERRUN_MS = 60_000;

const isSampling = ({ state }: Benchmark) => state === 'sampling';

function countOpenRows(suites: readonly SuiteSampler[]): number {
  const benchmarks = suites.flatMap((suite) => suite.sampling());
  return benchmarks.flatMap(({ gauges }) => gauges.filter(isOpen)).length;
}

/**
 * Measures the suites in pairs until every gated row has a verdict or the budget is spent.
 * A failed run or an interrupt ends in a note, with whatever was measured until then.
 */
export async function sample(
  sources: readonly Source[],
  plan: Plan,
  world: World,
): Promise<Sampled> {
  const { budgetMs, policyFor, calibrating = false } = plan;
  const { now, signal, onProgress } = world;
  const random = createRandom(plan.seed);
  const suites = sources.map(
    (source) => new SuiteSampler(source, { now, signal, random, policyFor }),
  );
  const stopped = () => signal.aborted;

  const bearableMs = budgetMs + NOTABLE_OVERRUN_MS;
  const fitsMs = bearableMs / FEWEST_PAIRS;
  const cold = suites.filter(({ source }) => source.suite.warmup === 0);
  for (const suite of suites) {
    if (stopped() || cold.includes(suite)) continue;
    const text = `Warming up ${suite.source.suite.name}`.trim();
    onProgress({ kind: 'step', text, untimed: true, fitsMs: fitsMs * suite.source.suite.warmup });
    await suite.warmUp();
  }
  if (!stopped()) onProgress({ kind: 'step', text: 'Measuring', fitsMs });
  for (const suite of cold) await suite.measure();

  const notes = stopped() ? [] : checkMetricNames(suites);
  const alpha = plan.alpha / Math.max(1, countOpenRows(suites));
  let elapsedMs = suites.reduce((sum, { spentMs }) => sum + spentMs, 0);
  const boundsOf = ({ source, spentMs: suiteMs }: SuiteSampler): Bounds => {
    const { minPairs, maxPairs } = source.suite;
    return { alpha, minPairs, maxPairs, budgetMs, elapsedMs, suiteMs, calibrating };
  };
  const rows = () =>
    suites.flatMap((suite) =>
      [...suite.benchmarks.values()].flatMap((benchmark) =>
        rowsOf(suite.source.suite.name, benchmark, boundsOf(suite)),
      ),
    );

  const leastMs = suites.reduce(
    (sum, suite) => sum + suite.leastMs(leastPairs(boundsOf(suite))),
    0,
  );
  if (!stopped() && leastMs > bearableMs) onProgress({ kind: 'overrun', leastMs, budgetMs });

  while (!stopped() && !notes.some(({ level }) => level === 'error')) {
    for (const suite of suites) {
      for (const benchmark of suite.sampling()) review(benchmark, boundsOf(suite));
    }
    const round = nextRound(
      suites,
      budgetMs - elapsedMs,
      (suite, { pairs }) => !hasMinimum(pairs, boundsOf(suite)),
    );
    if (round.length === 0) break;
    for (const { suite, group } of round) {
      // The pairs before this one may have spent the budget, or broken the suite.
      for (const benchmark of group.filter(isSampling)) review(benchmark, boundsOf(suite));
      const members = group.filter(isSampling);
      if (members.length === 0 || stopped()) continue;
      const before = suite.spentMs;
      await suite.measure(members);
      elapsedMs += suite.spentMs - before;
      onProgress({ kind: 'pair', elapsedMs, budgetMs, rows });
    }
  }

  if (stopped()) notes.push(errorNote(signal.reason));
  else notes.push(...remarksOn(suites));
  return {
    rows: rows(),
    notes: [...suites.flatMap((suite) => suite.notes), ...notes],
    measuredSeconds: elapsedMs / 1000,
  };
}
