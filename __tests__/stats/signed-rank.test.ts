import { expect, test } from '@jest/globals';
import { signedRankChance } from '../../src/stats/signed-rank.ts';

// The expected values come from scipy.stats.wilcoxon.

test('small samples get the exact chance', () => {
  const differences = [0.12, -0.03, 0.07, 0.9, 0.05, 0.02, 0.11, -0.4, 0.08, 0.06];
  expect(signedRankChance(differences)).toBe(0.052734375);
});

test('it stays exact with ties and zeros', () => {
  expect(signedRankChance([1, 1, -1, 2, 2, 0, 3, -2, 4, 4])).toBe(0.041015625);
  expect(signedRankChance([0, 0, 0])).toBe(1);
});

test('large samples get the normal tail', () => {
  const differences = Array.from({ length: 80 }, (_, at) => ((at * 37) % 101) - 34.75);
  expect(signedRankChance(differences) / 4.195388833259069e-5).toBeCloseTo(1, 4);
});
