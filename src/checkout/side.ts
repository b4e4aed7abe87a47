import type { SideName } from '../result.ts';

export type Env = Record<string, string>;

/** One revision, checked out and ready for commands. */
export interface Side {
  name: SideName;
  /** The commit; for a working tree, a snapshot that exists only during the run. */
  sha: string;
  /** The root of the checkout. */
  root: string;
  /** A private folder that holds `root`, and the side's own install prefixes and scratch files. */
  home: string;
  /** The whole environment for its commands, without `PERF_GATE_SIDE`. */
  env: Env;
}
