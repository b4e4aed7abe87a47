import { normalQuantile, normalTail } from './student.ts';

// A score is twice U, so that a tie's half is a whole number.

type Sorted = ArrayLike<number>;

/** The sizes up to which the test is exact. They are benchstat's. */
const EXACT = { withTies: 25, withoutTies: 50 };

export interface Tails {
  /** One-sided p-values for the second sample lying above, and below, the first. */
  above: number;
  below: number;
  /**
   * The two-sided p-value as benchstat computes it. That takes U's distribution to be symmetric,
   * which ties between samples of unequal size undo, so it is for showing and not for deciding.
   */
  benchstat: number;
}

/** The score of the first sample, and the sizes of the groups of equal values. */
function rank(first: Sorted, second: Sorted) {
  const groups: number[] = [];
  let score = 0;
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const value = Math.min(first[i] ?? Infinity, second[j] ?? Infinity);
    const fromFirst = i;
    const fromSecond = j;
    while (first[i] === value) i++;
    while (second[j] === value) j++;
    score += (i - fromFirst) * (fromSecond + j);
    groups.push(i - fromFirst + j - fromSecond);
  }
  return { score, groups };
}

const scratch = new Float64Array((EXACT.withoutTies + 1) * (2 * EXACT.withoutTies ** 2 + 1));

/**
 * In how many ways each score arises, when `size` of the values go to the first sample and
 * `others` to the second. Row `k` of the table counts the ways with `k` of the values so far.
 * The answer lasts until the next call.
 */
function countWays(size: number, others: number, groups: readonly number[]): Float64Array {
  const width = 2 * size * others + 1;
  const ways = scratch.fill(0, 0, (size + 1) * width);
  ways[0] = 1;
  let seen = 0;
  for (const group of groups) {
    for (let row = Math.min(size, seen + group); row >= Math.max(1, seen + group - others); row--) {
      let choices = 1;
      for (let taken = 1; taken <= Math.min(group, row); taken++) {
        choices = (choices * (group - taken + 1)) / taken;
        const before = row - taken;
        const beaten = seen - before;
        const from = before * width;
        const to = row * width + taken * (2 * beaten + group - taken);
        for (let score = 0; score <= 2 * before * beaten; score++) {
          ways[to + score] = (ways[to + score] ?? 0) + choices * (ways[from + score] ?? 0);
        }
      }
    }
    seen += group;
  }
  return ways.subarray(size * width, (size + 1) * width);
}

const untied = new Map<number, Float64Array>();

function countUntied(size: number, others: number): Float64Array {
  const key = size * (EXACT.withoutTies + 1) + others;
  let ways = untied.get(key);
  if (!ways) {
    ways = countWays(size, others, new Array<number>(size + others).fill(1)).slice();
    untied.set(key, ways);
  }
  return ways;
}

function sumOf(ways: Float64Array, first: number, last: number): number {
  let sum = 0;
  for (let score = first; score <= last; score++) sum += ways[score] ?? 0;
  return sum;
}

function deviationOf(size: number, others: number, groups: readonly number[]): number {
  const all = size + others;
  const ties = groups.reduce((sum, group) => sum + group ** 3 - group, 0);
  return Math.sqrt((size * others * (all + 1 - ties / (all * (all - 1)))) / 12);
}

/** Exact for small samples; beyond them normal, with corrections for ties and continuity. */
export function mannWhitney(first: Sorted, second: Sorted): Tails {
  const size = first.length;
  const others = second.length;
  const { score, groups } = rank(first, second);
  if (groups.length === 1) return { above: 1, below: 1, benchstat: 1 };
  const highest = 2 * size * others;
  const hasTies = groups.length < size + others;
  if (Math.max(size, others) > (hasTies ? EXACT.withTies : EXACT.withoutTies)) {
    const excess = (score - highest / 2) / 2;
    const deviation = deviationOf(size, others, groups);
    const above = normalTail((-excess - 0.5) / deviation);
    const below = normalTail((excess - 0.5) / deviation);
    return { above, below, benchstat: Math.min(1, 2 * above, 2 * below) };
  }
  const ways = hasTies ? countWays(size, others, groups) : countUntied(size, others);
  const all = sumOf(ways, 0, highest);
  const smaller = sumOf(ways, 0, Math.min(score, highest - score)) / all;
  return {
    above: sumOf(ways, 0, score) / all,
    below: sumOf(ways, score, highest) / all,
    benchstat: 2 * score === highest ? 1 : Math.min(1, 2 * smaller),
  };
}

/** The one-sided p-value of two samples that do not overlap: none of these sizes gives less. */
export function smallestChance(size: number, others: number): number {
  let chance = 1;
  for (let step = 1; step <= Math.min(size, others) && chance > 0; step++) {
    chance *= step / (Math.max(size, others) + step);
  }
  return chance;
}

/** How many values of U are together no likelier than `tail`, counted from zero. */
function criticalCount(size: number, others: number, tail: number): number {
  if (Math.max(size, others) > EXACT.withoutTies) {
    const middle = (size * others + 1) / 2;
    return Math.floor(middle + normalQuantile(tail) * deviationOf(size, others, []));
  }
  const ways = countUntied(size, others);
  let allowed = tail / smallestChance(size, others) + 1e-9;
  let count = 0;
  while ((allowed -= ways[2 * count] ?? Infinity) >= 0) count++;
  return count;
}

/** The `place`-th smallest of all differences `second[j] - first[i]`, without listing them. */
function selectDifference(first: Sorted, second: Sorted, place: number): number {
  let low = (second[0] ?? 0) - (first[first.length - 1] ?? 0);
  let high = (second[second.length - 1] ?? 0) - (first[0] ?? 0);
  while (low < high) {
    const halfway = low / 2 + high / 2;
    const middle = halfway < high ? halfway : low;
    let count = 0;
    let under = low;
    let over = high;
    for (let i = 0, j = 0; i < first.length; i++) {
      const value = first[i] ?? 0;
      while (j < second.length && (second[j] ?? 0) - value <= middle) j++;
      count += j;
      if (j > 0) under = Math.max(under, (second[j - 1] ?? 0) - value);
      if (j < second.length) over = Math.min(over, (second[j] ?? 0) - value);
    }
    if (count === place) return under;
    if (count === place - 1) return over;
    if (count > place) high = under;
    else low = over;
  }
  return low;
}

/**
 * The shifts from the first sample to the second that the test does not reject (Moses; see
 * Hollander and Wolfe, chapter 4), with `tail` left out at each end. Small samples reject none.
 */
export function shiftInterval(first: Sorted, second: Sorted, tail: number): [number, number] {
  const count = criticalCount(first.length, second.length, tail);
  if (count < 1) return [-Infinity, Infinity];
  const last = first.length * second.length + 1 - count;
  return [selectDifference(first, second, count), selectDifference(first, second, last)];
}
