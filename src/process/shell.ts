export interface Launch {
  /** Runs under `bash -eo pipefail`, with no standard input. */
  command: string;
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
  /** How much of the output to keep. Its last lines are always kept. */
  keepBytes?: number;
  /** Lets background processes live until the shell closes, as a server from `setup` must. */
  keepBackground?: boolean;
  /** Pins the command to the one core that all pinned commands share. */
  pinned?: boolean;
}

export interface Finished {
  /** 128 plus the signal's number for a command that was killed. */
  status: number;
  timedOut: boolean;
  /** Standard output alone, up to `keepBytes`. */
  stdout: string;
  /** Both streams, whole lines in the order they came, up to `keepBytes`. */
  output: string;
  /** The command printed more than `keepBytes`. */
  overflowed: boolean;
  /** The last lines of both streams, fit for a message. */
  tail: string;
  /** Without the cost of launching. */
  wallNs: number;
  userNs: number;
  systemNs: number;
  /** Their sum, where it is known to better than their step of a millisecond. */
  cpuNs?: number;
  peakBytes?: number;
}

export interface Shell {
  /** Rejects only when the run is interrupted, with the signal's reason. */
  run(launch: Launch): Promise<Finished>;
  canPin: boolean;
  /** Ends every process that is left. */
  close(): Promise<void>;
}
