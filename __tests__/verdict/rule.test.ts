import { describe, expect, test } from '@jest/globals';
import type { Metric } from '../../src/measurement.ts';
import { resultSchema } from '../../src/result.ts';
import { createRandom } from '../../src/stats/random.ts';
import { gaussian, normal } from '../support/noise.ts';
import { behaviour, simulate, type Conditions } from '../support/simulation.ts';

type Value = number | (() => number);

/** The row of one benchmark that reports one metric. */
async function judged(metric: Partial<Metric>, base: Value, head: Value, conditions?: Conditions) {
  const benchmark = (side: string): Metric[] => {
    const value = side === 'base' ? base : head;
    const drawn = typeof value === 'number' ? value : value();
    return [{ name: 'it', unit: 'ns', better: 'lower', ...metric, value: drawn }];
  };
  const { rows, notes } = await simulate(
    [{ benchmarks: { benchmark }, maxPairs: 100 }],
    conditions,
  );
  // The schema refuses NaN and infinities, which JSON would turn into null.
  resultSchema.shape.benchmarks.parse(rows);
  return { ...rows[0]!, notes: notes.map(({ code }) => code) };
}

const random = createRandom(3);
const around =
  (level: number, deviation = 0.002) =>
  () =>
    level * (1 + deviation * normal(random));
const COUNT = { unit: 'allocs/op' };
const RATE = { unit: 'ops/s', better: 'higher' } as const;
const MS = 1e6;

describe('an exact count', () => {
  test.each([
    [100, 100, 'pass', 0],
    [100, 104, 'pass', 0.04],
    [100, 105, 'regression', 0.05],
    [100, 80, 'improvement', -0.2],
    [0, 0, 'pass', null],
    [0, 1, 'regression', null],
    [1, 0, 'improvement', -1],
    [-100, -80, 'regression', 0.2],
  ])('from %d to %d is a %s after four pairs', async (base, head, verdict, change) => {
    expect(await judged(COUNT, base, head)).toMatchObject({
      verdict,
      change: change === null ? null : expect.closeTo(change, 9),
      exact: true,
      pairs: 4,
    });
  });

  test('fails on any rise, and only on a rise, with a threshold of zero', async () => {
    const policy = { threshold: 0 };
    expect((await judged(COUNT, 1e9, 1e9 + 1, { policy })).verdict).toBe('regression');
    expect((await judged(COUNT, 1e9, 1e9, { policy })).verdict).toBe('pass');
  });

  test('is not mistaken for one when it flips between two values', async () => {
    const flipping = () => [
      { name: 'n', unit: 'n', better: 'lower' as const, value: random() < 0.5 ? 10 : 11 },
    ];
    const benchmarks = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [at, flipping]));
    const { rows } = await simulate([{ benchmarks, maxPairs: 100 }]);
    expect(rows.filter(({ verdict }) => verdict === 'regression')).toEqual([]);
  });
});

describe('a rounded time', () => {
  test.each([
    ['zero on both sides', 0, 0, MS],
    ['zero, then one step', 0, MS, MS],
    ['the same few steps', 3 * MS, 3 * MS, MS],
    ['neighbouring steps', 10 * MS, 11 * MS, MS],
    ['whole milliseconds that do not say so', 3 * MS, 3 * MS, undefined],
  ])('neither fails nor passes as %s', async (_, base, head, resolution) => {
    const row = await judged({ resolution }, base, head);
    expect(row).toMatchObject({ verdict: 'inconclusive', pairs: 20, notes: ['too-coarse'] });
    expect(row.exact).toBeUndefined();
    expect(row.unsettled?.morePairs).toBeUndefined();
  });

  test.each([
    [100, 100, 'pass'],
    [100, 110, 'regression'],
    [2, 6, 'regression'],
    [0, 20, 'regression'],
  ])('from %d ms to %d ms is a %s', async (base, head, verdict) => {
    expect((await judged({ resolution: MS }, base * MS, head * MS)).verdict).toBe(verdict);
  });
});

test("a rate's threshold applies to its inverse", async () => {
  const policy = { threshold: 1 };
  expect(await judged(RATE, around(1000), around(450), { policy })).toMatchObject({
    verdict: 'regression',
    change: expect.closeTo(-0.55, 2),
  });
  expect((await judged(RATE, around(1000), around(550), { policy })).verdict).toBe('pass');
  expect((await judged(RATE, around(1000), around(1500))).verdict).toBe('improvement');
});

test('a rate that falls to zero is a regression', async () => {
  expect(await judged(RATE, around(1000), 0)).toMatchObject({ verdict: 'regression', change: -1 });
});

test('an interval never reaches below a fall to zero', async () => {
  let run = 0;
  const rarely = () => (run++ % 50 === 0 ? MS : 0);
  expect((await judged({ resolution: MS }, rarely, 0)).interval![0]).toBe(-1);
});

test('a rule can turn the direction round', async () => {
  const row = await judged({ unit: '%' }, around(90), around(70), { policy: { better: 'higher' } });
  expect(row).toMatchObject({ verdict: 'regression', better: 'higher' });
});

test('a change under the floor never fails', async () => {
  const policy = { floor: 5 };
  expect((await judged({}, around(2), around(4), { policy })).verdict).toBe('pass');
  expect((await judged({}, around(2), around(20), { policy })).verdict).toBe('regression');
  expect((await judged(COUNT, 0, 4, { policy })).verdict).toBe('pass');
  expect((await judged(COUNT, 0, 5, { policy })).verdict).toBe('regression');
  expect((await judged(RATE, around(4), around(1), { policy })).verdict).toBe('pass');
});

test('with a threshold of zero, any significant slowdown fails', async () => {
  const policy = { threshold: 0 };
  expect((await judged({}, around(1000), around(1010), { policy })).verdict).toBe('regression');
  expect((await judged({}, around(1000), around(990), { policy })).verdict).toBe('improvement');
});

test('one stalled run is listed as an outlier, and moves neither figure nor verdict', async () => {
  let run = 0;
  const row = await judged({}, around(1000), () => around(run++ === 2 ? 50_000 : 1000)());
  expect(row).toMatchObject({ verdict: 'pass', change: expect.closeTo(0, 2) });
  expect(row.outliers).toContain(2);
});

test('an intermittent slowdown is reported by what it costs in all', async () => {
  let run = 0;
  const row = await judged({}, around(1000), () => around(run++ % 5 === 2 ? 3000 : 1000)());
  expect(row).toMatchObject({ verdict: 'regression', intermittent: true, outliers: [] });
  expect(row.change).toBeCloseTo(0.4, 1);
});

test('an inconclusive row says what would have shown, and what would settle it', async () => {
  const benchmarks = { noisy: behaviour(gaussian(0.2), 1.06, createRandom(2)) };
  const [row] = (await simulate([{ benchmarks, maxPairs: 10, launchMs: 500 }])).rows;
  expect(row!.verdict).toBe('inconclusive');
  expect(row!.unsettled!.detectable).toBeGreaterThan(0.1);
  expect(row!.unsettled!.morePairs).toBeGreaterThan(0);
  expect(row!.unsettled!.moreSeconds).toBe(row!.unsettled!.morePairs);
});
