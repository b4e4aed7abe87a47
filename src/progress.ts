import type { Row } from './result.ts';

export type Progress =
  /**
   * A phase began. In an `untimed` one nothing is being timed, so a view may tick often. One that
   * takes longer than `fitsMs` shows that the fewest pairs will outlast the budget.
   */
  | { kind: 'step'; text: string; untimed?: boolean; fitsMs?: number }
  /** The first pair shows that the fewest pairs alone will outlast the budget. */
  | { kind: 'overrun'; leastMs: number; budgetMs: number }
  /** A pair was measured. Rows still being sampled are `inconclusive`. */
  | { kind: 'pair'; elapsedMs: number; budgetMs: number; rows: () => Row[] };

export type ProgressListener = (progress: Progress) => void;
