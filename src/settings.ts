import type { FailOn } from './outcome.ts';

// The options after parsing, with defaults filled in. Ratios are fractions: 5% is 0.05.

export interface Suite {
  /** Empty for the one suite of a run without `suites`. */
  name: string;
  command: string;
  setup?: string;
  prepare?: string;
  pauseMs: number;
  warmup: number;
  workingDirectory: string;
  /** `auto`, `time`, or the name of a harness. */
  format: string;
  shorten: boolean;
  resultsFile?: string;
  metrics?: string[];
  threshold: number;
  minPairs?: number;
  maxPairs?: number;
  timeoutMs: number;
  lockstep: boolean;
  paths?: string[];
}

export interface Rule {
  match: string;
  threshold?: number;
  metrics?: string[];
  better?: 'lower' | 'higher';
  floor?: number;
  ignore?: boolean;
}

export interface Settings {
  /** Empty when no command was given, which suits the commands that run none. */
  suites: Suite[];
  rules: Rule[];
  /** What a suite inherits; `compare` and `history` judge by it. */
  defaults: Omit<Suite, 'name' | 'command'>;
  base?: string;
  head?: string;
  copy: string[];
  only: string[];
  alpha: number;
  budgetMs: number;
  /** Unset unless the user chose, because the default depends on the event. */
  failOn?: FailOn;
  explain: boolean;
  /** A file for the CLI, `true` or `false` for the action. */
  history?: string;
  keep: string[];
  shard?: { index: number; count: number };
  seed: number;
  /** The absolute path of the config file, if one was read. */
  configFile?: string;
  /** The inputs or flags that bear on measuring, as CLI arguments, to repeat the run. */
  flags: string[];
  /** `paths` or `only` left some out of `suites`. */
  someSuitesSkipped?: boolean;
  /** The CLI's report files. */
  reports: { json?: string; markdown?: string; html?: string };
  mode: 'run' | 'calibrate' | 'merge' | 'publish' | 'bisect';
  id?: string;
  comment: 'auto' | 'always' | 'never';
  acceptLabel: string;
}

/** How one benchmark is judged, after the rules that match it. */
export interface Policy {
  /** False when `only`, `shard` or an `ignore` rule leaves it out. */
  wanted: boolean;
  threshold: number;
  /** The metrics that can fail the gate; unset means the primary one. */
  metrics?: string[];
  /** Overrides the direction of the primary metric. */
  better?: 'lower' | 'higher';
  /** A change smaller than this, in the primary metric's unit, never fails. */
  floor?: number;
}
