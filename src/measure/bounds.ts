import { FEWEST_PAIRS } from '../verdict/looks.ts';

/** Before a pass, one of these must be reached, so that a slow run in five would have shown. */
const FLOOR = { pairs: 20, ms: 5000 };
/** Without `max-pairs`. More would only bloat the result of a command too short to time. */
const MOST_PAIRS = 10_000;

/** What bounds the sampling of one suite's benchmarks at this moment. */
export interface Bounds {
  /** Each gated row's share of the gate's alpha. */
  alpha: number;
  minPairs?: number;
  maxPairs?: number;
  budgetMs: number;
  /** Measuring time so far, of the gate and of this suite. */
  elapsedMs: number;
  suiteMs: number;
  calibrating: boolean;
}

export function mostPairs({ minPairs = 0, maxPairs }: Bounds): number {
  return maxPairs ?? Math.max(minPairs, MOST_PAIRS);
}

/** The pairs before the first look. */
export function leastPairs(bounds: Bounds): number {
  return Math.min(mostPairs(bounds), Math.max(FEWEST_PAIRS, bounds.minPairs ?? 0));
}

/** Whether a benchmark has the pairs that a pass needs, and that no budget denies it. */
export function hasMinimum(pairs: number, bounds: Bounds): boolean {
  if (pairs < leastPairs(bounds)) return false;
  const enough = Math.min(FLOOR.pairs, mostPairs(bounds));
  return bounds.minPairs !== undefined || pairs >= enough || bounds.suiteMs >= FLOOR.ms;
}
