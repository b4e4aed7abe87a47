import type { Row } from './result.ts';

export type Progress =
  /** A phase began, such as "Running setup on base". */
  | { kind: 'step'; text: string }
  /** A pair was measured. Rows still being sampled are `inconclusive`. */
  | { kind: 'pair'; elapsedMs: number; budgetMs: number; rows: () => Row[] };

export type ProgressListener = (progress: Progress) => void;
