import { expect, test } from '@jest/globals';
import {
  lowerBound,
  plainMean,
  pValue,
  trimmedMean,
  upperBound,
} from '../../src/stats/estimate.ts';
import {
  normalQuantile,
  normalTail,
  studentQuantile,
  studentTail,
} from '../../src/stats/student.ts';

// The expected values come from SciPy.
const VALUES = [0.12, -0.03, 0.07, 0.9, 0.05, 0.02, 0.11, -0.4, 0.08, 0.06];

test("Student's t and the normal distribution agree with SciPy, far into the tails", () => {
  expect(studentTail(2.5, 3)).toBeCloseTo(0.04385332350403278, 12);
  expect(studentTail(9, 40) / 1.8400822358530918e-11).toBeCloseTo(1, 9);
  expect(studentQuantile(0.975, 4)).toBeCloseTo(2.7764451051977934, 9);
  expect(studentQuantile(0.995, 3)).toBeCloseTo(5.840909309733355, 9);
  expect(normalTail(4) / 3.167124183311986e-5).toBeCloseTo(1, 4);
  expect(normalQuantile(1e-5)).toBeCloseTo(-4.264890793922825, 4);
});

test('the plain mean has the error, interval and p-value of a t test', () => {
  const estimate = plainMean(VALUES);
  expect(estimate.error).toBeCloseTo(0.10105883874698386, 12);
  expect(lowerBound(estimate, 0.975)).toBeCloseTo(-0.13061097593555837, 9);
  expect(upperBound(estimate, 0.975)).toBeCloseTo(0.3266109759355584, 9);
  expect(pValue(estimate)).toBeCloseTo(0.3575173176182798, 9);
});

test('the trimmed mean takes its error from the winsorised sample, and leaves the order alone', () => {
  const values = [...VALUES];
  expect(trimmedMean(values, 2)).toEqual({
    value: expect.closeTo(0.065, 12),
    error: expect.closeTo(0.020534523775015252, 12),
    df: 5,
  });
  expect(values).toEqual(VALUES);
});
