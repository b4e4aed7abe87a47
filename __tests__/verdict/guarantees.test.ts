import { describe, expect, test } from '@jest/globals';
import type { Row } from '../../src/result.ts';
import {
  bimodal,
  gaussian,
  readRecordings,
  recorded,
  SYNTHETIC,
  VM_RECORDING,
  type Noise,
} from '../support/noise.ts';
import { oneInFiveTriples, planted, simulate, type Change } from '../support/simulation.ts';

// Small versions of the table that `npm run bench` prints.

/** `count` benchmarks, each with the share of alpha that it would have in a gate of `size`. */
async function rowsWith(noise: Noise, change: Change, count: number, size = 1, minPairs?: number) {
  const benchmarks = planted(noise, new Array<Change>(count).fill(change), 5);
  const suite = { benchmarks, minPairs, maxPairs: 200 };
  return (await simulate([suite], { alpha: (0.01 * count) / size })).rows;
}

const share = (rows: Row[], is: (row: Row) => boolean | undefined) =>
  rows.filter(is).length / rows.length;
const failed = (row: Row) => row.verdict === 'regression';
const passed = (row: Row) => row.verdict === 'pass' || row.verdict === 'improvement';

const NOISES = Object.entries({ ...SYNTHETIC, recorded: recorded(readRecordings(VM_RECORDING)) });

describe.each(NOISES)('on %s noise', (_, noise) => {
  test('unchanged code fails at most once in a hundred, alone in its gate', async () => {
    expect(share(await rowsWith(noise, 1, 200), failed)).toBeLessThanOrEqual(0.01);
  });

  test('half the threshold fails at most twice in a hundred', async () => {
    expect(share(await rowsWith(noise, 1.025, 100, 20), failed)).toBeLessThanOrEqual(0.02);
  });

  test('twice the threshold passes at most twice in a hundred, and nearly always fails', async () => {
    const rows = await rowsWith(noise, 1.1, 150);
    expect(share(rows, passed)).toBeLessThanOrEqual(0.02);
    expect(share(rows, failed)).toBeGreaterThan(0.9);
  });

  test('one slow run in five is caught nine times in ten, as intermittent', async () => {
    const rows = await rowsWith(noise, oneInFiveTriples, 50, 1, 20);
    expect(share(rows, (row) => failed(row) && row.intermittent)).toBeGreaterThanOrEqual(0.9);
  });
});

test('a thousand quiet benchmarks all pass, after about four pairs', async () => {
  const rows = await rowsWith(gaussian(0.02), 1, 1000, 1000);
  expect(share(rows, (row) => row.verdict === 'pass')).toBe(1);
  expect(share(rows, (row) => row.pairs <= 6)).toBeGreaterThan(0.95);
});

test('of a thousand benchmarks with two modes, none fails for landing in the slow one', async () => {
  expect((await rowsWith(bimodal(0.3), 1, 1000, 1000)).filter(failed)).toEqual([]);
});

test('a change right at the threshold gets an answer without using up its pairs', async () => {
  const rows = await rowsWith(gaussian(0.02), 1.05, 100);
  expect(share(rows, (row) => row.verdict !== 'inconclusive' && row.pairs <= 50)).toBe(1);
});

test('the interval covers the true change about 95 times in 100', async () => {
  const benchmarks = planted(SYNTHETIC['heavy-tailed']!, new Array<Change>(400).fill(1.2), 9);
  const { rows } = await simulate([{ benchmarks, minPairs: 12, maxPairs: 12 }]);
  const covered = share(rows, ({ interval }) => interval![0] <= 0.2 && 0.2 <= interval![1]);
  expect(covered).toBeGreaterThan(0.92);
  expect(covered).toBeLessThan(0.99);
});
