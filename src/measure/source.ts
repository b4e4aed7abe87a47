import type { Measurement } from '../measurement.ts';
import type { BySide, SideName } from '../result.ts';
import type { Suite } from '../settings.ts';

export interface RunRequest {
  /** Keys of the benchmarks still wanted; unset means all. A run may report others too. */
  wanted?: readonly string[];
  /** Bytes to add to the environment: new for each pair, equal within it. */
  padding: number;
}

/** One suite as the sampling loop sees it: real commands in the product, noise in simulations. */
export interface Source {
  suite: Pick<Suite, 'name' | 'warmup' | 'minPairs' | 'maxPairs' | 'lockstep'>;
  /**
   * One launch: one measurement per benchmark, never none. Throws a `GateError` that names the
   * side when the command fails, times out or yields nothing.
   */
  run(side: SideName, request: RunRequest): Promise<Measurement[]>;
  /**
   * Splits benchmarks into the smallest groups that are cheap to launch apart, so that the two
   * runs of a benchmark can follow each other closely.
   */
  groups?(wanted: readonly string[]): string[][];
  /** Whether two copies can share a core: a command timed as a whole, where pinning works. */
  canRunTogether?(): boolean;
  /** Both sides at once on one core, taking turns to start first. Only the CPU times mean anything. */
  runTogether?(request: RunRequest): Promise<BySide<Measurement[]>>;
}

/** The metrics of a command timed as a whole. */
export const COMMAND_METRICS = {
  wall: 'time',
  user: 'user',
  system: 'system',
  /** User and system together, which the kernel counts more exactly than either. */
  cpu: 'cpu',
  memory: 'memory',
} as const;
