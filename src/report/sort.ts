import type { Result, Row } from '../result.ts';
import { rowCost } from './rows.ts';

const ORDER = ['regression', 'error', 'inconclusive', 'improvement', 'pass', 'added', 'removed'];

/** Gated rows before the others, then by verdict, then by size: the largest gain leads the gains. */
export function worstFirst(rows: readonly Row[]): Row[] {
  return rows
    .map((row) => ({
      row,
      rank: ORDER.indexOf(row.verdict) + (row.gated ? 0 : ORDER.length),
      size: row.verdict === 'improvement' ? -rowCost(row) : rowCost(row),
    }))
    .sort((a, b) => a.rank - b.rank || b.size - a.size)
    .map(({ row }) => row);
}

/** `compare` has its own `--sort`, and a calibration has no worst. */
export const isGate = ({ command }: Result): boolean =>
  command !== 'compare' && command !== 'calibrate';

export const inReadingOrder = (result: Result): Row[] =>
  isGate(result) ? worstFirst(result.benchmarks) : result.benchmarks;
