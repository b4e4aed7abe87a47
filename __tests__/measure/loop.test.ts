import { describe, expect, test } from '@jest/globals';
import { sample } from '../../src/measure/loop.ts';
import type { Measurement, Metric } from '../../src/measurement.ts';
import { createRandom } from '../../src/stats/random.ts';
import { gaussian } from '../support/noise.ts';
import { behaviour, planted, simulate, time, type Behaviour } from '../support/simulation.ts';

const quiet = (change = 1, seed = 1) => behaviour(gaussian(0.005), change, createRandom(seed));
const count = (name: string, value: number): Metric => ({
  name,
  unit: name,
  better: 'lower',
  value,
});
const byName = <T extends { name: string }>(rows: T[]) =>
  Object.fromEntries(rows.map((row) => [row.name, row]));

describe('the order of runs', () => {
  const launchesWith = async (seed: number) =>
    (await simulate([{ benchmarks: { a: quiet() }, minPairs: 40 }], { seed })).launches;

  test('each side leads one pair in every two, and chance says which', async () => {
    const sides = (await launchesWith(1)).map(({ side }) => side[0]).join('');
    expect(sides).toMatch(/^(bhhb|hbbh){20}$/);
    expect(new Set(sides.match(/.{4}/g)).size).toBe(2);
  });

  test('the padding is equal within a pair and new for each', async () => {
    const paddings = (await launchesWith(1)).map(({ padding }) => padding);
    expect(paddings.filter((_, at) => at % 2 === 0)).toEqual(paddings.filter((_, at) => at % 2));
    expect(new Set(paddings).size).toBeGreaterThan(35);
  });

  test('a seed repeats it', async () => {
    expect(await launchesWith(7)).toEqual(await launchesWith(7));
    expect(await launchesWith(7)).not.toEqual(await launchesWith(8));
  });

  test("a group's two runs follow each other", async () => {
    const benchmarks = { a: quiet(), b: quiet() };
    const groups = (wanted: readonly string[]) => wanted.map((key) => [key]);
    const { launches } = await simulate([{ benchmarks, groups, warmup: 1 }]);
    expect(launches.map(({ wanted }) => wanted?.join() ?? '*').join('')).toMatch(/^\*\*(aabb){4}$/);
  });
});

test('warm-up runs are neither kept nor charged to the budget', async () => {
  let launch = 0;
  const benchmarks = { a: () => (launch++ < 4 ? 9999 : 1000) };
  const { rows, measuredSeconds, launches } = await simulate([{ benchmarks, warmup: 2 }]);
  expect(rows[0]!.head.samples).toEqual([1000, 1000, 1000, 1000]);
  expect(launches).toHaveLength(12);
  expect(measuredSeconds).toBe(80);
});

test('each benchmark stops when it is decided, and only the others are asked for', async () => {
  const noisy = behaviour(gaussian(0.05), 1.15, createRandom(1));
  const { rows, launches } = await simulate([{ benchmarks: { quiet: quiet(), noisy } }]);
  expect(byName(rows)).toMatchObject({
    quiet: { verdict: 'pass', pairs: 4, floorPairs: 4 },
    noisy: { verdict: 'regression', pairs: launches.length / 2, floorPairs: 4 },
  });
  expect(launches[7]!.wanted).toBeUndefined();
  expect(launches[8]!.wanted).toEqual(['noisy']);
});

test('suites share one alpha, so that failing takes more evidence beside many benchmarks', async () => {
  const slower = () => ({ name: 'one', benchmarks: { slower: quiet(1.5) } });
  const many = { name: 'many', benchmarks: planted(gaussian(0.005), new Array(500).fill(1), 1) };
  expect((await simulate([slower()])).rows[0]).toMatchObject({ verdict: 'regression', pairs: 4 });
  const { rows } = await simulate([slower(), many]);
  expect(rows[0]).toMatchObject({ suite: 'one', verdict: 'regression', pairs: 10 });
});

test('ten thousand benchmarks take no more launches than one', async () => {
  const benchmarks = planted(gaussian(0.001), new Array(10_000).fill(1), 1);
  const { rows, launches } = await simulate([{ benchmarks }]);
  expect(rows.filter(({ verdict }) => verdict === 'pass')).toHaveLength(10_000);
  expect(launches).toHaveLength(8);
});

describe('benchmarks that are left out or on one side only', () => {
  test('added and removed ones are listed, and not sampled', async () => {
    const only =
      (name: string): Behaviour =>
      (side) =>
        side === name ? 5 : undefined;
    const benchmarks = { kept: quiet(), fresh: only('head'), gone: only('base') };
    const { rows, notes, launches } = await simulate([{ benchmarks }]);
    expect(byName(rows)).toMatchObject({
      fresh: { verdict: 'added', base: { value: null }, head: { value: 5 }, change: null },
      gone: { verdict: 'removed', base: { value: 5 }, head: { value: null } },
    });
    expect(launches.at(-1)!.wanted).toEqual(['kept']);
    expect(notes).toEqual([]);
  });

  test('sides with nothing in common get a warning', async () => {
    const { notes } = await simulate([
      { benchmarks: { fresh: (side) => (side === 'head' ? 5 : undefined) } },
    ]);
    expect(notes).toMatchObject([{ code: 'nothing-in-common', level: 'warning' }]);
  });

  test('a suite with no wanted benchmark ends after its first pair, without a note', async () => {
    const result = await simulate([{ benchmarks: { a: quiet() }, warmup: 3 }], {
      policy: { wanted: false },
    });
    expect(result).toMatchObject({ rows: [], notes: [], launches: { length: 2 } });
  });
});

describe('metrics', () => {
  function threeMetrics(): Record<string, Behaviour> {
    const [steady, wild] = [quiet(), behaviour(gaussian(0.5), 1, createRandom(4))];
    return {
      a: (side) => [
        time(steady(side)),
        count('allocs/op', side === 'head' ? 1 : 0),
        time(wild(side), 'gc'),
      ],
    };
  }

  test('those that are only shown get honest verdicts, and never prolong sampling', async () => {
    expect((await simulate([{ benchmarks: threeMetrics() }])).rows).toMatchObject([
      { metric: 'time', primary: true, gated: true, verdict: 'pass', pairs: 4 },
      { metric: 'allocs/op', primary: false, gated: false, verdict: 'regression', pairs: 4 },
      { metric: 'gc', primary: false, gated: false, verdict: 'inconclusive', pairs: 4 },
    ]);
  });

  test('the gated ones are named in any letter case', async () => {
    const { rows } = await simulate([{ benchmarks: threeMetrics() }], {
      policy: { metrics: ['Allocs/OP'] },
    });
    expect(rows.map(({ gated }) => gated)).toEqual([false, true, false]);
  });

  test('a name that no benchmark has is an error that lists the real ones', async () => {
    const policy = { metrics: ['time', 'allocs'] };
    const { notes, launches } = await simulate([{ benchmarks: threeMetrics() }], { policy });
    expect(notes).toMatchObject([{ code: 'unknown-metric', level: 'error' }]);
    expect(notes[0]!.message).toMatch(/called "allocs"\.\n.*"time", "allocs\/op", "gc"/);
    expect(launches).toHaveLength(2);
  });

  test('a suite that has none of the gated ones gets a warning', async () => {
    const suites = [{ benchmarks: threeMetrics() }, { name: 'plain', benchmarks: { b: quiet() } }];
    const { notes } = await simulate(suites, { policy: { metrics: ['allocs/op'] } });
    expect(notes).toMatchObject([
      { code: 'nothing-gated', message: expect.stringContaining('plain') },
    ]);
  });
});

test('a name that two benchmarks share is qualified, and progress shows the rows so far', async () => {
  const measurements = [
    ['Parse', 'a'],
    ['Parse', 'b'],
    ['Print', 'a'],
  ].map(([name, scope]): Measurement => ({ name: name!, scope, metrics: [time(1000)] }));
  const source = {
    suite: { name: '', warmup: 1, lockstep: false, minPairs: 4 },
    run: async () => measurements,
  };
  const seen: number[] = [];
  const { rows } = await sample(
    [source],
    { alpha: 0.01, budgetMs: 1, seed: 1, policyFor: () => ({ wanted: true, threshold: 0.05 }) },
    {
      now: () => 0,
      signal: new AbortController().signal,
      onProgress: (progress) => progress.kind === 'pair' && seen.push(progress.rows()[0]!.pairs),
    },
  );
  expect(rows.map(({ name, key }) => [name, key])).toEqual([
    ['Parse [a]', undefined],
    ['Parse [b]', undefined],
    ['Print', 'Print [a]'],
  ]);
  expect(seen).toEqual([1, 2, 3, 4]);
});
