import { describe, expect, test } from '@jest/globals';
import { createRandom } from '../../src/stats/random.ts';
import { gaussian } from '../support/noise.ts';
import { behaviour, planted, simulate, type SimulatedSuite } from '../support/simulation.ts';

const noisy = (deviation: number, change = 1, seed = 1) =>
  behaviour(gaussian(deviation), change, createRandom(seed));

async function rowOf(
  suite: Partial<SimulatedSuite>,
  benchmark = noisy(0.005),
  budgetMs = Infinity,
) {
  return (await simulate([{ benchmarks: { benchmark }, ...suite }], { budgetMs })).rows[0];
}

describe('the floor', () => {
  test.each([
    [10, 20],
    [250, 10],
    [10_000, 4],
  ])(
    'holds a pass with launches of %d ms until %d pairs, whatever the budget',
    async (launchMs, pairs) => {
      expect(await rowOf({ launchMs }, noisy(0.005), 0)).toMatchObject({ verdict: 'pass', pairs });
    },
  );

  test('does not hold back a regression', async () => {
    expect(await rowOf({ launchMs: 100 }, noisy(0.005, 1.3))).toMatchObject({
      verdict: 'regression',
      pairs: 4,
    });
  });

  test("is not met by another suite's time", async () => {
    const suites = [
      { benchmarks: { slow: noisy(0.005) } },
      { benchmarks: { fast: noisy(0.005) }, launchMs: 10 },
    ];
    expect((await simulate(suites)).rows.map(({ pairs }) => pairs)).toEqual([4, 20]);
  });

  test('gives way to min-pairs and max-pairs', async () => {
    expect(await rowOf({ launchMs: 10, minPairs: 5 })).toMatchObject({ verdict: 'pass', pairs: 5 });
    expect(await rowOf({ launchMs: 10, maxPairs: 7 })).toMatchObject({ verdict: 'pass', pairs: 7 });
  });
});

test('min-pairs holds for a regression too, and outranks the budget', async () => {
  expect(await rowOf({ minPairs: 31 }, noisy(0.005, 2), 0)).toMatchObject({
    verdict: 'regression',
    pairs: 31,
  });
});

test('one pair decides nothing', async () => {
  expect(await rowOf({ maxPairs: 1 }, noisy(0.005, 2))).toMatchObject({
    verdict: 'inconclusive',
    pairs: 1,
    interval: null,
    p: null,
  });
});

/** Head cycles through these multiples of a steady base. */
function cycling(...factors: number[]) {
  let run = 0;
  return (side: string) => 1000.5 * (side === 'base' ? 1 : factors[run++ % factors.length]!);
}

test('sampling ends with the pair that spends the budget', async () => {
  const row = await rowOf({}, cycling(0.7, 1.4, 0.8, 1.3), 110_000);
  expect(row).toMatchObject({ verdict: 'inconclusive', pairs: 6 });
});

test('a benchmark that looks slower by twice the threshold gets up to twice the budget', async () => {
  const benchmarks = { suspect: cycling(1.6, 0.9, 1.5, 0.8), other: cycling(0.7, 1.4, 0.8, 1.3) };
  const { rows, measuredSeconds } = await simulate([{ benchmarks }], { budgetMs: 120_000 });
  expect(rows).toMatchObject([{ pairs: 12 }, { pairs: 6 }]);
  expect(measuredSeconds).toBe(240);
});

test('it gets twice the time of the fewest pairs, where those outlast the budget', async () => {
  expect(await rowOf({}, cycling(2, 3, 1.8, 2.6), 1000)).toMatchObject({ verdict: 'regression' });
  expect(await rowOf({}, cycling(1.6, 0.9, 1.5, 0.8), 1000)).toMatchObject({ pairs: 8 });
});

test('suites share one budget', async () => {
  const suites = [1, 2, 3].map(() => ({ benchmarks: { a: cycling(0.7, 1.4, 0.8, 1.3) } }));
  expect((await simulate(suites, { budgetMs: 400_000 })).measuredSeconds).toBe(400);
});

test('what the budget plainly cannot settle ends early', async () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => seed);
  const rows = await Promise.all(
    seeds.map((seed) => rowOf({ launchMs: 1000 }, noisy(1, 1, seed), 200_000)),
  );
  // The budget holds 100 pairs.
  const early = rows.filter((row) => row!.verdict === 'inconclusive' && row!.pairs < 70);
  expect(early.length).toBeGreaterThanOrEqual(4);
});

test('a short budget goes to the benchmarks nearest a verdict', async () => {
  const costly = { benchmarks: { costly: cycling(0.7, 1.4, 0.8, 1.3) } };
  const cheap = { benchmarks: { cheap: noisy(0.15) }, launchMs: 50 };
  const { rows } = await simulate([costly, cheap], { budgetMs: 200_000 });
  expect(rows).toMatchObject([{ verdict: 'inconclusive' }, { verdict: 'pass' }]);
  expect(rows[1]!.pairs).toBeGreaterThan(20);
});

test('a very short command can take thousands of pairs', async () => {
  const benchmarks = { tiny: noisy(0.12, 1.02) };
  const conditions = { budgetMs: 600_000, policy: { threshold: 0.01 } };
  const [row] = (await simulate([{ benchmarks, launchMs: 2 }], conditions)).rows;
  expect(row!.verdict).toBe('regression');
  expect(row!.pairs).toBeGreaterThan(1000);
});

test.each([0, 1])('pairs that cannot fit the budget are announced (warmup %d)', async (warmup) => {
  const toldAt = async (budgetMs: number) => {
    const told: unknown[] = [];
    const benchmarks = planted(gaussian(0.001), [1], 1);
    await simulate([{ benchmarks, warmup, launchMs: 120_000 }], {
      budgetMs,
      onProgress: (progress) => progress.kind !== 'step' && told.push(progress),
    });
    return told[0];
  };
  expect(await toldAt(600_000)).toEqual({ kind: 'overrun', leastMs: 960_000, budgetMs: 600_000 });
  expect(await toldAt(1_000_000)).toMatchObject({ kind: 'pair' });
});
