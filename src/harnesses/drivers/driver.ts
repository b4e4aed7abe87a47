import type { Env } from '../../checkout/side.ts';
import type { Measurement } from '../../measurement.ts';
import type { SimpleCommand } from './command.ts';

/** One launch of a harness. */
export interface Step {
  command: string;
  /** Absolute; the working directory when unset. */
  cwd?: string;
  /** Added to the side's environment. */
  env?: Env;
  /** The harness, where the driver knows it. */
  format?: string;
  /** The results are the files that it writes into `Site.results`, not what it prints. */
  writesResults?: boolean;
  /** Goes before the scope of each of its benchmarks. */
  scope?: string;
}

/** One side's checkout, and all the I/O that a driver may do. */
export interface Site {
  command: string;
  cwd: string;
  env: Env;
  /** A private folder. */
  scratch: string;
  /** A folder that is empty at each launch. Unset when the user named a `results-file`. */
  results?: string;
  /** The output of an untimed command, or undefined when it fails. */
  ask(step: Step): Promise<string | undefined>;
  /** Runs a command that compiles. Throws when it fails. */
  build(command: string): Promise<void>;
  /** Writes a file into `scratch`, and gives its path. */
  write(name: string, text: string): string;
  /** Reads the files of a folder in `scratch`, and removes them. */
  collect(folder: string): string[];
}

/** One iteration in a timed rehearsal, at the worse of the two sides. */
export interface Once {
  ns: number;
  /** It leaves garbage, whose collection a very short run would miss. */
  allocates: boolean;
}

export interface Wanted extends Pick<Measurement, 'name' | 'scope' | 'selector'> {
  once?: Once;
  /** The position of the step that reported it, in a timed rehearsal or a whole run. */
  step?: number;
}

export interface Request {
  /** Unset for the user's own selection. */
  wanted?: readonly Wanted[];
  shorten: boolean;
  /** A profiler needs about a second of the benchmark in a launch. */
  profiled?: boolean;
}

/** How to run one side's benchmarks. */
export interface Session {
  steps(request: Request): Step[];
  /** Whether `steps` heeds `wanted`. */
  narrows: boolean;
  /** Even all benchmarks are to be asked for by name, since only then are they shortened. */
  byName?: boolean;
  /** The user chose how long to measure. */
  ownDuration?: boolean;
  /** Runs each benchmark once, as the first warm-up. A timed one reports results. */
  rehearsal?: { steps: Step[]; timed: boolean };
}

/** Knows one tool's command line. */
export interface Driver {
  /** The values of `format` that it serves. */
  formats: readonly string[];
  /** Undefined when the command is not this tool's. */
  open(command: SimpleCommand, site: Site): Promise<Session | undefined> | Session | undefined;
  /** Reaches the harness inside an opaque command, through the environment. */
  reach?(site: Site): Session;
}
