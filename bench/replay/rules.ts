import { mean, median, quantile } from 'simple-statistics';
import type { Noise } from '../../__tests__/support/noise.ts';
import { behaviour, planted, simulate, type Change } from '../../__tests__/support/simulation.ts';
import type { Row, SideName } from '../../src/result.ts';
import {
  lowerBound,
  plainMean,
  sorted,
  trimmedMean,
  upperBound,
  type Estimate,
} from '../../src/stats/estimate.ts';
import { mannWhitney } from '../../src/stats/mann-whitney.ts';
import { createRandom, type Random } from '../../src/stats/random.ts';
import { pooledShift } from '../../src/stats/shift.ts';
import { signedRankChance } from '../../src/stats/signed-rank.ts';
import { welch } from '../../src/stats/welch.ts';

export type Outcome = Pick<Row, 'verdict' | 'pairs' | 'intermittent'>;

/** Judges one suite, which has a benchmark for each change. */
export type Rule = (noise: Noise, changes: Change[], seed: number) => Promise<Outcome[]>;

const THRESHOLD = 0.05;
const LIMIT = Math.log1p(THRESHOLD);
const ALPHA = 0.01;
export const MOST_PAIRS = 100;

/** The product's own loop. */
export const perfGate =
  (bounds: { minPairs?: number; maxPairs?: number }): Rule =>
  async (noise, changes, seed) => {
    const benchmarks = planted(noise, changes, seed);
    return (await simulate([{ benchmarks, ...bounds }], { seed: -seed })).rows;
  };

/** The runs of one benchmark, for the other rules. */
class Runs {
  readonly base: number[] = [];
  readonly head: number[] = [];
  private readonly launch: (side: SideName) => number;
  private readonly random: Random;

  constructor(noise: Noise, change: Change, random: Random) {
    this.launch = behaviour(noise, change, random);
    this.random = random;
  }

  run(side: SideName): void {
    this[side].push(this.launch(side));
  }

  interleaveUpTo(pairs: number): void {
    while (this.base.length < pairs) {
      const baseLeads = this.random() < 0.5;
      this.run(baseLeads ? 'base' : 'head');
      this.run(baseLeads ? 'head' : 'base');
    }
  }
}

const peer =
  (judge: (runs: Runs, benchmarks: number) => Row['verdict']): Rule =>
  (noise, changes, seed) => {
    const random = createRandom(seed);
    return Promise.resolve(
      changes.map((change) => {
        const runs = new Runs(noise, change, random);
        return { verdict: judge(runs, changes.length), pairs: runs.base.length };
      }),
    );
  };

/** benchstat's test at its default level, with a threshold on the medians added. */
function byUTest({ base, head }: Runs): Row['verdict'] {
  const beyond = median(head) / median(base) > 1 + THRESHOLD;
  return beyond && mannWhitney(sorted(base), sorted(head)).benchstat < 0.05 ? 'regression' : 'pass';
}

const logRatios = ({ base, head }: Runs) =>
  base.map((value, at) => Math.log((head[at] ?? NaN) / value));

/** Each at its strongest: one-sided, with our alpha, and with the estimator that suits the test. */
export const FIXED_TESTS = {
  'U test': ({ base, head }: Runs) => ({
    chance: mannWhitney(sorted(base), sorted(head)).above,
    change: () => pooledShift(base.map(Math.log), head.map(Math.log)).value,
  }),
  'signed ranks': (runs: Runs) => ({
    chance: signedRankChance(logRatios(runs)),
    change: () => trimmed(logRatios(runs)).value,
  }),
};
export type FixedTest = keyof typeof FIXED_TESTS;

export const fixedDesign = (test: FixedTest, pairs: number) =>
  peer((runs, benchmarks) => {
    runs.interleaveUpTo(pairs);
    const { chance, change } = FIXED_TESTS[test](runs);
    return chance <= ALPHA / benchmarks && change() > LIMIT ? 'regression' : 'pass';
  });

const tachometer = peer((runs) => {
  for (let pairs = 50; pairs <= MOST_PAIRS; pairs += 10) {
    runs.interleaveUpTo(pairs);
    const difference = welch(runs.base, runs.head);
    const mark = THRESHOLD * mean(runs.base);
    if (lowerBound(difference, 0.975) > mark) return 'regression';
    if (upperBound(difference, 0.975) < mark) return 'pass';
  }
  return 'inconclusive';
});

const LOOKS = [4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 34, 40, 50, 60, 80, MOST_PAIRS];

const sequential = (estimate: (ratios: number[]) => Estimate, corrected: boolean) =>
  peer((runs, benchmarks) => {
    for (const pairs of LOOKS) {
      runs.interleaveUpTo(pairs);
      const ratios = logRatios(runs);
      const last = pairs === MOST_PAIRS;
      const level = corrected ? ALPHA / benchmarks / (last ? 2 : LOOKS.length) : 0.025;
      const fails = (found: Estimate) =>
        found.value > LIMIT &&
        lowerBound(found, 1 - level) > 0 &&
        (last || !corrected || lowerBound(found, 0.975) > LIMIT / 2);
      const [robust, plain] = [estimate(ratios), plainMean(ratios)];
      if (fails(robust) || (pairs >= 20 && fails(plain))) return 'regression';
      if (upperBound(robust, 0.95) < LIMIT && plain.value < LIMIT) return 'pass';
    }
    return 'inconclusive';
  });

const trimmed = (ratios: number[]) => trimmedMean(ratios, Math.floor(ratios.length / 5));

function fenced(ratios: number[]): Estimate {
  const [low, high] = [quantile(ratios, 0.25), quantile(ratios, 0.75)];
  const reach = 1.5 * (high - low);
  return plainMean(ratios.filter((ratio) => ratio >= low - reach && ratio <= high + reach));
}

/** Our own renderings of the usual rules, each with a threshold of 5%. */
export const PEERS: Record<string, Rule> = {
  '10 runs of base, then 10 of head; U test (benchstat)': peer((runs) => {
    for (let run = 0; run < 20; run++) runs.run(run < 10 ? 'base' : 'head');
    return byUTest(runs);
  }),
  '20 interleaved pairs; U test': peer((runs) => {
    runs.interleaveUpTo(20);
    return byUTest(runs);
  }),
  '50 interleaved pairs; U test, corrected': fixedDesign('U test', 50),
  '50 pairs, then more until the interval clears 5% (tachometer)': tachometer,
  'Sequential t test, uncorrected': sequential(fenced, false),
  'Sequential t test, corrected; IQR fences': sequential(fenced, true),
  'Sequential t test, corrected; trimmed mean': sequential(trimmed, true),
};
