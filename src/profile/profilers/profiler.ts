import type { Env } from '../../checkout/side.ts';

/** A function on a stack, as its profiler names it. */
export interface Frame {
  name: string;
  file?: string;
  /** The line that was running. */
  line?: number;
  /** The line where the function begins. */
  startLine?: number;
  /** The executable or library that holds native code. */
  binary?: string;
  /** Where in the binary it was running, and where it begins. */
  offset?: number;
  startOffset?: number;
}

export interface Sample {
  /** Outermost function first. */
  stack: Frame[];
  /** In any unit that one profiler keeps to. */
  cost: number;
  /** How many times the profiler saw this stack, which says how far to trust the cost. */
  count: number;
}

export interface Command {
  command: string;
  cwd: string;
  env: Env;
}

/** One run of one benchmark under a profiler. */
export interface Job extends Command {
  /** An empty folder for this run's files. */
  folder: string;
  metric: string;
  /** How long one operation takes on head; for a command timed as a whole, one run. */
  operationNs: number;
  timedAsWhole: boolean;
  /** How many profiles have outgrown their size limit so far. */
  overflows: number;
  signal: AbortSignal;
}

export interface Recording {
  samples: Sample[];
  /** The files that hold the profile, in a form that the ecosystem's viewers open. */
  files: string[];
  /** The profiler got this run wrong, and may get the next one right. */
  spoilt?: boolean;
}

export interface Profiler {
  name: string;
  /** Its runs do a set number of operations, even under a harness. */
  fixesWork?: boolean;
  /** Another profiler can do its job, so its absence needs no hint. */
  optional?: boolean;
  /** What it prints when it stops the command because the profile has outgrown its size limit. */
  overflow?: RegExp;
  /** The command that records. Throws a `GateError` with a one-line hint if it cannot. */
  wrap(job: Job): Promise<Pick<Command, 'command' | 'env'>>;
  read(job: Job): Promise<Recording>;
}

/** Samples a second: enough for a short command, and no flood from a long one. */
export function samplingRate({ timedAsWhole, operationNs, overflows }: Job, most: number): number {
  const seconds = Math.max(operationNs / 1e9, timedAsWhole ? 0 : 1);
  return Math.ceil(Math.min(most, Math.max(10, 1000 / seconds)) / 8 ** overflows);
}
