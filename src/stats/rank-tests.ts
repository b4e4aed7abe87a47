import { sorted } from './estimate.ts';
import { normalTail } from './student.ts';

// One-sided tests that hold whatever the shape of the noise. Small samples use exact tables,
// which every benchmark shares. Beyond them the normal tail errs on the careful side.
const LARGEST_TABLE = 30;

/** The rank of each value from 1. Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const ranks = new Map<number, number>();
  let start = 0;
  sorted(values).forEach((value, index, all) => {
    if (value === all[index + 1]) return;
    ranks.set(value, (start + index) / 2 + 1);
    start = index + 1;
  });
  return values.map((value) => ranks.get(value) ?? NaN);
}

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** Multiplies a polynomial, given by its coefficients, by 1 + sign × x^power. */
function multiply(counts: number[], power: number, sign: 1 | -1): void {
  for (let at = counts.length - 1; at >= power; at--) {
    counts[at] = (counts[at] ?? 0) + sign * (counts[at - power] ?? 0);
  }
}

/** From the ways to reach each score, the chance of that score or a lower one. */
function table(waysFor: (size: number) => number[]): (size: number, score: number) => number {
  const tables = new Map<number, number[]>();
  return (size, score) => {
    let chances = tables.get(size);
    if (!chances) {
      const ways = waysFor(size);
      const all = total(ways);
      let below = 0;
      chances = ways.map((count) => (below += count) / all);
      tables.set(size, chances);
    }
    return chances[Math.ceil(score)] ?? 1;
  };
}

const one = (degree: number) => Array.from({ length: degree + 1 }, (_, at) => Number(at === 0));

const signedRankTable = table((size) => {
  const ways = one((size * (size + 1)) / 2);
  for (let rank = 1; rank <= size; rank++) multiply(ways, rank, 1);
  return ways;
});

/** The coefficients of the Gaussian binomial (2 × size choose size). */
const rankSumTable = table((size) => {
  const ways = one(size * size);
  for (let step = 1; step <= size; step++) {
    multiply(ways, size + step, -1);
    for (let at = step; at < ways.length; at++) ways[at] = (ways[at] ?? 0) + (ways[at - step] ?? 0);
  }
  return ways;
});

/** Wilcoxon's test that paired differences lie above zero. Zeros are left out. */
export function signedRankChance(differences: readonly number[]): number {
  const signed = differences.filter((difference) => difference !== 0);
  const ranks = ranksOf(signed.map(Math.abs));
  const against = total(ranks.filter((_, index) => (signed[index] ?? 0) < 0));
  if (signed.length <= LARGEST_TABLE) return signedRankTable(signed.length, against);
  const deviation = Math.sqrt(total(ranks.map((rank) => rank ** 2))) / 2;
  return normalTail((total(ranks) / 2 - against - 0.5) / deviation);
}

/** The Mann-Whitney test that `high` lies above `low`, a sample of the same size. */
export function rankSumChance(low: readonly number[], high: readonly number[]): number {
  const size = low.length;
  const ranks = ranksOf([...low, ...high]);
  const against = total(ranks.slice(0, size)) - (size * (size + 1)) / 2;
  if (size <= LARGEST_TABLE) return rankSumTable(size, against);
  const squares = total(ranks.map((rank) => (rank - size - 0.5) ** 2));
  const deviation = Math.sqrt((squares * size) / (2 * (2 * size - 1)));
  return normalTail((size ** 2 / 2 - against - 0.5) / deviation);
}
