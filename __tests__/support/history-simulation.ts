import { probit } from 'simple-statistics';
import { CONFIRMING_ALPHA_SHARE, suspectCreep } from '../../src/history/creep.ts';
import { emptyHistory, type Commit, type Entry } from '../../src/history/history.ts';
import { mergeHistories } from '../../src/history/merge.ts';
import { historyOf } from '../../src/history/reading.ts';
import { trendsOf } from '../../src/history/trends.ts';
import { sample } from '../../src/measure/loop.ts';
import type { Source } from '../../src/measure/source.ts';
import type { BySide } from '../../src/result.ts';
import { createRandom, type Random } from '../../src/stats/random.ts';

export const THRESHOLD = 0.05;
const ALPHA = 0.01;

export interface World {
  random: Random;
  /** Of one run. */
  noise: number;
  /** A second a run stops quiet benchmarks after four pairs, which is the hard case. */
  runMs?: number;
  /** The speed of the machine that a job lands on. */
  machine?: () => number;
}

export const timeAt = (minute: number) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString();

export const commitAt = (index: number): Commit => ({
  sha: index.toString(16).padStart(8, '0').repeat(5),
  time: timeAt(index),
});

export const gaussian = (random: Random) => probit(Math.min(Math.max(random(), 1e-9), 1 - 1e-9));

/** The real sampling loop, on benchmarks whose true costs on each side are given by name. */
export async function simulateGate(
  { random, noise, runMs = 1000, machine = () => 1 }: World,
  costs: Map<string, BySide<number>>,
  { alpha = ALPHA, threshold = THRESHOLD } = {},
) {
  let now = 0;
  const level = 1e6 * machine();
  const source: Source = {
    suite: { name: '', warmup: 0, lockstep: false },
    run(side) {
      now += runMs;
      return Promise.resolve(
        [...costs].map(([name, cost]) => {
          const value = level * cost[side] * Math.exp(noise * gaussian(random));
          return { name, metrics: [{ name: 'time', unit: 'ns', better: 'lower', value }] };
        }),
      );
    },
  };
  const seed = Math.floor(random() * 2 ** 31);
  const policyFor = () => ({ wanted: true, threshold });
  const { rows } = await sample(
    [source],
    { alpha, budgetMs: 600_000, seed, policyFor },
    { now: () => now, signal: new AbortController().signal, onProgress: () => undefined },
  );
  return rows;
}

/**
 * Records one commit after another as the product does, direct confirmations included.
 * `costs` is the first benchmark's true cost at each commit; the others never change.
 */
export async function simulateHistory(world: World, costs: number[], benchmarks = 1) {
  const names = Array.from({ length: benchmarks }, (_, index) => `b${index}`);
  let history = emptyHistory();
  let confirmations = 0;
  let warned = false;
  let failed = false;

  async function record(kind: Entry['kind'], from: number, to: number, wanted: string[]) {
    const costOf = (name: string, at: number) => (name === 'b0' ? (costs[at] ?? NaN) : 1);
    const sides = wanted.map(
      (name) => [name, { base: costOf(name, from), head: costOf(name, to) }] as const,
    );
    const alpha = kind === 'creep' ? ALPHA * CONFIRMING_ALPHA_SHARE : ALPHA;
    const rows = await simulateGate(world, new Map(sides), { alpha });
    const run = { kind, base: commitAt(from), head: commitAt(to), time: timeAt(to) };
    history = mergeHistories(history, historyOf(run, rows));
    return rows.some(({ verdict }) => verdict === 'regression');
  }

  for (let commit = 1; commit < costs.length; commit++) {
    if (await record('commit', commit - 1, commit, names)) failed = true;
    const suspicion = suspectCreep(history, commitAt(commit).sha, () => THRESHOLD, false);
    if (!suspicion) continue;
    confirmations++;
    const since = parseInt(suspicion.since.sha.slice(0, 8), 16);
    if (
      await record(
        'creep',
        since,
        commit,
        suspicion.benchmarks.map(({ name }) => name),
      )
    )
      warned = true;
  }
  return { trends: trendsOf(history, () => THRESHOLD), confirmations, warned, failed };
}

export const flat = (commits: number) => Array.from({ length: commits + 1 }, () => 1);

/** Some unchanged commits, then ten of +2% each. */
export const creeping = (quiet: number) => [
  ...flat(quiet),
  ...Array.from({ length: 10 }, (_, step) => 1.02 ** (step + 1)),
];

export const worldOf = (seed: number, rest: Partial<World> = {}): World => ({
  random: createRandom(seed),
  noise: 0.02,
  ...rest,
});
