import type { Row } from './result.ts';

export type Progress =
  /** A phase began. In an `untimed` one nothing is being timed, so a view may tick. */
  | { kind: 'step'; text: string; untimed?: boolean }
  /** The first pair shows that the fewest pairs alone will outlast the budget. */
  | { kind: 'overrun'; leastMs: number; budgetMs: number }
  /** A pair was measured. Rows still being sampled are `inconclusive`. */
  | { kind: 'pair'; elapsedMs: number; budgetMs: number; rows: () => Row[] };

export type ProgressListener = (progress: Progress) => void;
