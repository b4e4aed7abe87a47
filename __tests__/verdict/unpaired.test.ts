import { expect, test } from '@jest/globals';
import { createRandom } from '../../src/stats/random.ts';
import { compareUnpaired } from '../../src/verdict/unpaired.ts';

const WOBBLE = [0.3, -0.8, 0.1, 0.9, -0.4, 0.6, -0.1, -0.6, 0.45, -0.25, 0.7, -0.5];
const around = (centre: number, count = 10, percent = 1) =>
  WOBBLE.slice(0, count).map((each) => centre * (1 + (each * percent) / 100));
const times = (count: number, value: number) => new Array(count).fill(value);

function judge(base: number[], head: number[], series = {}, method = {}) {
  return compareUnpaired(
    {
      base,
      head,
      unit: 'ns',
      better: 'lower',
      resolution: 0,
      threshold: 0.05,
      floor: 0,
      ...series,
    },
    { test: 'utest', outliers: 'iqr', alpha: 0.01, share: 0.01, ...method },
  );
}

test.each([
  [1000, 'pass'],
  [1030, 'pass'],
  [1100, 'regression'],
  [970, 'pass'],
  [900, 'improvement'],
])('from 1000 to %d is a %s by either test', (head, verdict) => {
  for (const test of ['utest', 'ttest']) {
    const row = judge(around(1000), around(head), {}, { test });
    expect(row.verdict).toBe(verdict);
    expect(row.change).toBeCloseTo(head / 1000 - 1, 9);
    expect(row.interval![0]).toBeLessThan(row.change!);
    expect(row.interval![1]).toBeGreaterThan(row.change!);
  }
});

test('too few samples show the change, and say how many more would do', () => {
  const row = judge(around(1000, 3), around(1500, 3));
  expect(row).toMatchObject({ verdict: 'inconclusive', unsettled: { morePairs: 2 }, p: 0.1 });
  expect(row.change).toBeCloseTo(0.5);
  expect(judge(around(1000, 5), around(1500, 5)).verdict).toBe('regression');
  expect(judge(around(1000, 4), around(1000, 4)).verdict).toBe('inconclusive');
  expect(judge([1000], [1500], {}, { test: 'ttest' }).unsettled).toEqual({ morePairs: 4 });
});

test('many benchmarks make failing harder, and leave passing alone', () => {
  const many = { share: 0.01 / 10_000 };
  expect(judge(around(1000), around(1500), {}, many).unsettled).toEqual({ morePairs: 2 });
  expect(judge(around(1000, 12), around(1500, 12), {}, many).verdict).toBe('regression');
  expect(judge(around(1000), around(1000), {}, many).verdict).toBe('pass');
});

test('noise that could hide a slowdown is no pass', () => {
  const row = judge(around(1000, 10, 30), around(1000, 10, 30));
  expect(row.verdict).toBe('inconclusive');
  expect(row.unsettled!.morePairs).toBeGreaterThan(20);
});

test("a rate's threshold applies to its inverse", () => {
  const rate = { unit: 'ops/s', better: 'higher' };
  expect(judge(around(1000, 10, 0.1), around(951, 10, 0.1), rate).verdict).toBe('regression');
  expect(judge(around(1000, 10, 0.1), around(955, 10, 0.1), rate).verdict).toBe('pass');
  expect(judge(around(1000), around(1100), rate).verdict).toBe('improvement');
});

test('a change under the floor passes', () => {
  expect(judge(around(10), around(12), { floor: 5 }).verdict).toBe('pass');
});

test('a count that repeats is decided by the threshold alone, also from zero', () => {
  const count = { unit: 'allocs/op' };
  expect(judge([0, 0], [1, 1], count)).toMatchObject({
    verdict: 'regression',
    exact: true,
    change: null,
  });
  expect(judge([100, 100], [105, 105], count).verdict).toBe('regression');
  expect(judge([100, 100], [104, 104], count).verdict).toBe('pass');
  expect(judge([0, 0], [0, 0], count).verdict).toBe('pass');
  expect(judge([100], [200], count).verdict).toBe('inconclusive');
});

test('a coarsely rounded time is not exact, and one step decides nothing', () => {
  for (const head of [3, 4]) {
    const row = judge(times(10, 3), times(10, head), { resolution: head === 3 ? 1 : 1.1 });
    expect(row).toMatchObject({ verdict: 'inconclusive', exact: undefined, unsettled: {} });
  }
  expect(judge(times(10, 3), times(10, 6), { resolution: 1 }, { test: 'ttest' }).verdict).toBe(
    'regression',
  );
});

test('outliers are set aside and listed, unless that would leave too few', () => {
  const base = [...around(1000, 9), 9000];
  expect(judge(base, around(1100), {}, { test: 'ttest' })).toMatchObject({
    verdict: 'regression',
    outliers: [9],
  });
  expect(judge(base, around(1100), {}, { test: 'ttest', outliers: 'none' }).verdict).not.toBe(
    'regression',
  );
  const few = [100, 101, 102, 103, 120];
  expect(
    judge(
      few,
      few.map((each) => 2 * each),
    ),
  ).toMatchObject({ verdict: 'regression', outliers: [] });
});

test.each(['utest', 'ttest'])('unchanged noise rarely fails, and intervals cover: %s', (test) => {
  const random = createRandom(1);
  const noisy = () =>
    Array.from({ length: 10 }, () => 1000 * (0.7 + 0.2 * (random() + random() + random())));
  const rows = Array.from({ length: 3000 }, () => judge(noisy(), noisy(), {}, { test }));
  const share = (wanted: (row: any) => boolean) => rows.filter(wanted).length / rows.length;
  expect(share((row) => row.verdict === 'regression')).toBeLessThanOrEqual(0.01);
  expect(share(({ interval }) => interval[0] <= 0 && interval[1] >= 0)).toBeGreaterThan(0.92);
});

test.each(['utest', 'ttest'])('an interval does not reach below a fall to zero: %s', (test) => {
  const base = [90, 95, 100, 105, 110, 900, 950, 1000, 1050];
  const row = judge(base, around(10), {}, { test, outliers: 'none' });
  const few = judge([10, 100, 190], [5, 6, 7], {}, { test: 'ttest' });
  expect([row.interval![0], few.interval![0]]).toEqual([-1, -1]);
});
