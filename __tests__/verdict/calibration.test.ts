import { expect, test } from '@jest/globals';
import { gaussian } from '../support/noise.ts';
import { planted, simulate } from '../support/simulation.ts';

async function calibrated(deviation: number, change = 1, budgetMs = 600_000) {
  const suite = { benchmarks: planted(gaussian(deviation), [change], 1), launchMs: 1000 };
  const [row] = (await simulate([suite], { calibrating: true, budgetMs })).rows;
  return { pairs: row!.pairs, ...row!.calibration! };
}

test('a quiet machine keeps its threshold, and needs little time', async () => {
  const found = await calibrated(0.01);
  expect(found).toMatchObject({ pairs: 50, biased: false, threshold: 0.05, budgetSeconds: 10 });
  expect(found.noise / (0.01 * Math.SQRT2)).toBeCloseTo(1, 0);
  expect(found.resolvable).toBeLessThan(0.005);
});

test('a difference between the checkouts is found, and raises the advised threshold', async () => {
  expect(await calibrated(0.01, 1.04)).toMatchObject({ biased: true, threshold: 0.1 });
});

test('the advised threshold and budget do pass unchanged code and catch twice as much', async () => {
  const { threshold, budgetSeconds, pairs } = await calibrated(0.1, 1, 60_000);
  expect(pairs).toBe(30);
  expect(threshold).toBeGreaterThan(0.05);
  const verdicts = (change: number) =>
    Promise.all(
      Array.from({ length: 50 }, async (_, seed) => {
        const suite = { benchmarks: planted(gaussian(0.1), [change], seed), launchMs: 1000 };
        const conditions = { budgetMs: budgetSeconds * 1000, policy: { threshold } };
        return (await simulate([suite], conditions)).rows[0]!.verdict;
      }),
    );
  expect((await verdicts(1)).filter((verdict) => verdict === 'pass').length).toBeGreaterThan(44);
  const slower = await verdicts(1 + 2 * threshold);
  expect(slower.filter((verdict) => verdict === 'regression').length).toBeGreaterThan(44);
});
