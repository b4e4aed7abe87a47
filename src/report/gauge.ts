import type { Row } from '../result.ts';
import { costOf } from './rows.ts';

/** How many thresholds lie between zero and either edge. */
const REACH = 4;

/**
 * Where a row's interval lies against zero and its threshold, from 0 at the left to 1 at the
 * right. Right is worse for every metric, and the threshold is at the same place in every row.
 */
export function gaugeOf(row: Row) {
  if (row.change === null) return undefined;
  const place = (cost: number) => {
    const thresholds = cost === 0 ? 0 : cost / row.threshold;
    return (Math.max(-1, Math.min(1, thresholds / REACH)) + 1) / 2;
  };
  const placeChange = (change: number) => place(costOf(Math.max(-1, change), row));
  const ends = (row.interval ?? [row.change]).map(placeChange);
  return { low: Math.min(...ends), estimate: placeChange(row.change), high: Math.max(...ends) };
}

export const ZERO = 1 / 2;
export const THRESHOLD = (1 + 1 / REACH) / 2;
