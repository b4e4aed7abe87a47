import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mannWhitney, shiftInterval, smallestChance } from '../../src/stats/mann-whitney.ts';

const seeded = { seed: 7, numRuns: 60 };
const sample = (maxLength: number, max: number) =>
  fc.array(fc.nat(max), { minLength: 1, maxLength }).map((values) => values.sort((a, b) => a - b));
const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);

const wins = (first: number[], second: number[]) =>
  first.flatMap((a) => second.map((b) => Math.sign(a - b))).reduce((a, b) => a + b, 0);

test('the exact tails equal a count over every way to split the values, ties included', () => {
  fc.assert(
    fc.property(sample(5, 4), sample(5, 4), (first, second) => {
      const all = [...first, ...second];
      const splits = range(2 ** all.length)
        .map((mask) => [0, 1].map((bit) => all.filter((_, index) => ((mask >> index) & 1) === bit)))
        .filter(([chosen]) => chosen.length === first.length)
        .map(([chosen, rest]) => wins(chosen, rest));
      const seen = wins(first, second);
      const { above, below } = mannWhitney(first, second);
      expect(above).toBeCloseTo(splits.filter((each) => each <= seen).length / splits.length, 12);
      expect(below).toBeCloseTo(splits.filter((each) => each >= seen).length / splits.length, 12);
    }),
    seeded,
  );
});

test('samples that do not overlap give the smallest chance, up to the largest exact size', () => {
  expect(smallestChance(5, 5)).toBeCloseTo(1 / 252, 15);
  expect(mannWhitney(range(50), range(50, 100)).above / smallestChance(50, 50)).toBeCloseTo(1, 9);
});

test("ties between samples of unequal size mislead benchstat's p, but not the tails", () => {
  expect(mannWhitney([2], [1, 1, 1])).toEqual({ above: 1, below: 0.25, benchstat: 0 });
});

test('the interval of ten against ten runs from the 24th difference to the 77th', () => {
  const ten = fc
    .array(fc.nat(50), { minLength: 10, maxLength: 10 })
    .map((all) => all.sort((a, b) => a - b));
  fc.assert(
    fc.property(ten, ten, (first, second) => {
      const differences = first.flatMap((a) => second.map((b) => b - a)).sort((a, b) => a - b);
      expect(shiftInterval(first, second, 0.025)).toEqual([differences[23], differences[76]]);
    }),
    seeded,
  );
});

test('three against three have no 95% interval', () => {
  expect(shiftInterval([1, 2, 3], [4, 5, 6], 0.025)).toEqual([-Infinity, Infinity]);
});

test('a hundred thousand samples a side need no table of their differences', () => {
  const [low, high] = shiftInterval(range(1e5), range(1e5, 1000), 0.025);
  expect((low + high) / 2).toBe(1000);
  expect(high - low).toBeCloseTo(506, -1);
});
