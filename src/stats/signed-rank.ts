import { sum } from 'simple-statistics';
import { sorted } from './estimate.ts';
import { normalTail } from './student.ts';

/** Beyond this size the normal tail serves, which errs on the careful side where it matters. */
const LARGEST_EXACT = 50;

/** The rank of each value from 1. Equal values share the mean of their ranks. */
export function ranksOf(values: readonly number[]): number[] {
  const ranks = new Map<number, number>();
  let start = 0;
  sorted(values).forEach((value, index, all) => {
    if (value === all[index + 1]) return;
    ranks.set(value, (start + index) / 2 + 1);
    start = index + 1;
  });
  return values.map((value) => ranks.get(value) ?? NaN);
}

/** The chance that a random half of `ranks` adds up to `most` or less. Halves are whole doubled. */
function chanceOfSum(ranks: readonly number[], most: number): number {
  const ways = new Float64Array(2 * most + 1);
  ways[0] = 1;
  for (const rank of ranks) {
    for (let total = 2 * most; total >= 2 * rank; total--) {
      ways[total] = (ways[total] ?? 0) + (ways[total - 2 * rank] ?? 0);
    }
  }
  return ways.reduce((all, count) => all + count) / 2 ** ranks.length;
}

/** Wilcoxon's one-sided test that paired differences lie above zero. Zeros are left out. */
export function signedRankChance(differences: readonly number[]): number {
  const signed = differences.filter((difference) => difference !== 0);
  const ranks = ranksOf(signed.map(Math.abs));
  const against = sum(ranks.filter((_, index) => (signed[index] ?? 0) < 0));
  if (signed.length <= LARGEST_EXACT) return chanceOfSum(ranks, against);
  const deviation = Math.sqrt(sum(ranks.map((rank) => rank ** 2))) / 2;
  return normalTail((sum(ranks) / 2 - against) / deviation);
}
