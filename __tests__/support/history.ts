import {
  emptyHistory,
  idOf,
  type Benchmark,
  type Entry,
  type History,
  type Reading,
} from '../../src/history/history.ts';
import { mergeHistories } from '../../src/history/merge.ts';
import { rounded } from '../../src/history/reading.ts';
import { createRandom } from '../../src/stats/random.ts';
import { commitAt, gaussian, timeAt } from './history-simulation.ts';

const benchmarkNamed = (name: string): Benchmark => ({
  suite: '',
  name,
  metric: 'time',
  unit: 'ns',
  better: 'lower',
});

type Given = number | (Partial<Reading> & { ratio: number });

function readingOf(given: Given): Reading {
  const { ratio, ...rest } = typeof given === 'number' ? { ratio: given } : given;
  const [low, high, link] = [
    rounded(ratio - 0.01),
    rounded(ratio + 0.01),
    rounded(Math.log(ratio), 5),
  ];
  return {
    verdict: 'pass',
    base: 100,
    head: 100 * ratio,
    ratio,
    low,
    high,
    link,
    error: 0.005,
    ...rest,
  };
}

/** One run, from commit `from` to commit `to`, with each benchmark's ratio by its name. */
export function runOf(
  from: number,
  to: number,
  ratios: Record<string, Given>,
  rest: Partial<Entry> = {},
): History {
  const named = Object.entries(ratios).map(([name, given]) => ({
    benchmark: benchmarkNamed(name),
    given,
  }));
  const readings = new Map(
    named.map(({ benchmark, given }) => [idOf(benchmark), readingOf(given)]),
  );
  return {
    benchmarks: new Map(named.map(({ benchmark }) => [idOf(benchmark), benchmark])),
    entries: [
      {
        kind: 'commit',
        base: commitAt(from),
        head: commitAt(to),
        time: timeAt(to),
        readings,
        ...rest,
      },
    ],
  };
}

export const merged = (...runs: History[]) => runs.reduce(mergeHistories, emptyHistory());

/** Every figure is random to its last digit, as in real runs, so that it compresses no better. */
export function noisyHistory(commits: number, benchmarks: number): History {
  const random = createRandom(1);
  const all = Array.from({ length: benchmarks }, (_, index) =>
    benchmarkNamed(`Parse/case-${index}`),
  );
  const ids = all.map(idOf);
  const near = (centre: number, spread: number) => rounded(centre + spread * gaussian(random));
  const entries = Array.from({ length: commits }, (_, commit): Entry => {
    const readings = ids.map((id, index): [string, Reading] => {
      const value = () => Number((1.03 ** (index % 400) * near(1000, 100)).toPrecision(4));
      const [base, head, ratio, low, high] = [
        value(),
        value(),
        near(1, 0.01),
        near(0.97, 0.01),
        near(1.03, 0.01),
      ];
      return [
        id,
        {
          verdict: 'pass',
          base,
          head,
          ratio,
          low,
          high,
          link: rounded(0.01 * gaussian(random), 5),
          error: near(0.01, 0.002),
        },
      ];
    });
    const run = { base: commitAt(commit), head: commitAt(commit + 1), time: timeAt(commit + 1) };
    return { kind: 'commit', ...run, readings: new Map(readings) };
  });
  return { benchmarks: new Map(all.map((benchmark) => [idOf(benchmark), benchmark])), entries };
}

/** The files of a project whose benchmarks report these exact counts, run by `COUNTING`. */
export const costing = (costs: number | Record<string, number>) => ({
  'costs.json': JSON.stringify(
    Object.entries(typeof costs === 'number' ? { work: costs } : costs).map(([name, value]) => ({
      name,
      unit: 'steps',
      value,
    })),
  ),
});

export const COUNTING = {
  command: 'cat costs.json',
  format: 'json',
  warmup: '0',
  'max-pairs': '4',
};
export const COUNTING_FLAGS = Object.entries(COUNTING).flatMap(([name, value]) => [
  `--${name}`,
  value,
]);
