import { expect, test } from '@jest/globals';
import { added, negated, pooledShift, studentShift } from '../../src/stats/shift.ts';

const BASE = [10.1, 10.4, 9.8, 10.0, 13.5, 10.2, 9.9, 10.3];
const HEAD = [10.95, 11.26, 10.77, 11.08, 10.69, 10.13, 15.21, 11.12];

test("the pooled shift is the median of all differences, with SciPy's Mann-Whitney p-value", () => {
  const shift = pooledShift(BASE, HEAD);
  expect(shift.value).toBeCloseTo(0.835, 12);
  expect(shift.bound(0.025)).toBeCloseTo(0.29, 12);
  expect(shift.bound(0.975)).toBeCloseTo(1.22, 12);
  expect(shift.p()).toBeCloseTo(0.020668220668220667, 12);
});

test('negating a shift swaps its bounds', () => {
  expect(negated(pooledShift(BASE, HEAD)).bound(0.975)).toBeCloseTo(-0.29, 12);
});

test('the errors of two shifts add in quadrature', () => {
  const sum = added(
    studentShift({ value: 1, error: 3, df: 4 }),
    studentShift({ value: 2, error: 4, df: 4 }),
  );
  expect(sum).toMatchObject({ value: 3, error: 5 });
  expect(sum.bound(0.025)).toBeCloseTo(3 - 5 * 2.7764451051977934, 9);
});
