import { sample, type Plan } from '../../src/measure/loop.ts';
import type { RunRequest, Source } from '../../src/measure/source.ts';
import type { Measurement, Metric } from '../../src/measurement.ts';
import type { ProgressListener } from '../../src/progress.ts';
import type { SideName } from '../../src/result.ts';
import type { Policy } from '../../src/settings.ts';
import { createRandom, type Random } from '../../src/stats/random.ts';
import type { Noise } from './noise.ts';

// The real sampling loop, with made-up launches and a clock that only they move.

/** What a benchmark reports in one launch: a time in nanoseconds, metrics, or nothing. */
export type Behaviour = (side: SideName) => number | Metric[] | undefined;

export interface SimulatedSuite extends Partial<Source['suite']>, Pick<Source, 'groups'> {
  benchmarks: Record<string, Behaviour>;
  /** What a launch costs. The default is long enough to pass the floor of 5 s at once. */
  launchMs?: number;
  /** What each benchmark adds to that. */
  benchmarkMs?: number;
  /** Makes lockstep possible: what a launch reports when it shares a core with the other side. */
  together?: Behaviour;
}

export interface Conditions extends Partial<Plan> {
  policy?: Partial<Policy>;
  signal?: AbortSignal;
  onProgress?: ProgressListener;
}

export const time = (value: number, name = 'time'): Metric => ({
  name,
  unit: 'ns',
  better: 'lower',
  value,
});

/** How much work head does in one launch, where base does 1. */
export type Change = number | ((random: Random) => number);

export const oneInFiveTriples: Change = (random) => (random() < 0.2 ? 3 : 1);

export function behaviour(noise: Noise, change: Change, random: Random) {
  const launch = noise(random);
  return (side: SideName) =>
    launch(side === 'base' ? 1 : typeof change === 'number' ? change : change(random));
}

/** Benchmarks `b0`, `b1` and so on, one for each change. */
export function planted(noise: Noise, changes: Change[], seed: number) {
  const random = createRandom(seed);
  return Object.fromEntries(
    changes.map((change, index) => [`b${index}`, behaviour(noise, change, random)]),
  );
}

function report(name: string, reported: ReturnType<Behaviour>): Measurement[] {
  if (reported === undefined) return [];
  const metrics = typeof reported === 'number' ? [time(reported)] : reported;
  return [{ name, metrics: metrics as Measurement['metrics'] }];
}

export async function simulate(suites: SimulatedSuite[], conditions: Conditions = {}) {
  const {
    policy,
    signal = new AbortController().signal,
    onProgress = () => {},
    ...plan
  } = conditions;
  const launches: (RunRequest & { suite: string; side: SideName | 'both' })[] = [];
  let clock = 0;
  const sources = suites.map((simulated): Source => {
    const { benchmarks, launchMs = 10_000, benchmarkMs = 0, together, groups, ...rest } = simulated;
    const suite = { name: '', warmup: 0, lockstep: false, ...rest };
    const names = Object.keys(benchmarks);
    return {
      suite,
      groups,
      async run(side, request) {
        const wanted = request.wanted ?? names;
        launches.push({ ...request, suite: suite.name, side });
        clock += launchMs + benchmarkMs * wanted.length;
        return wanted.flatMap((name) => report(name, benchmarks[name]!(side)));
      },
      canRunTogether: () => together !== undefined,
      async runTogether(request) {
        launches.push({ ...request, suite: suite.name, side: 'both' });
        clock += 2 * launchMs;
        const [name = ''] = names;
        return { base: report(name, together!('base')), head: report(name, together!('head')) };
      },
    };
  });
  const policyFor = () => ({ wanted: true, threshold: 0.05, ...policy });
  const sampled = await sample(
    sources,
    { alpha: 0.01, budgetMs: Infinity, seed: 1, policyFor, ...plan },
    { now: () => clock, signal, onProgress },
  );
  return { ...sampled, launches };
}
