import type { Environment, Row } from '../result.ts';

export type Benchmark = Pick<Row, 'suite' | 'name' | 'key' | 'metric' | 'unit' | 'better'>;
export type Machine = Pick<Environment, 'os' | 'cpu' | 'cores' | 'image' | 'toolchains'>;

export interface Commit {
  sha: string;
  /** When it was committed, in UTC. */
  time: string;
}

/** One benchmark in one entry. Ratios are head over base, in the benchmark's own unit. */
export interface Reading {
  verdict: string;
  base: number | null;
  head: number;
  /** As the gate reported them, with its 95% interval. */
  ratio: number | null;
  low: number | null;
  high: number | null;
  /** The log ratio that the chain is built from, and its standard error. */
  link: number | null;
  error: number | null;
}

export interface Entry {
  /**
   * `commit`: a commit against the one before it. `creep`: today's commit against an old one.
   * `toolchain`: a fresh build against the kept build of the same commit.
   */
  kind: 'commit' | 'creep' | 'toolchain';
  base: Commit;
  head: Commit;
  /** When the run began, in UTC. */
  time: string;
  machine?: Machine;
  /** By `idOf` their benchmarks. */
  readings: Map<string, Reading>;
}

export interface KeptBuild {
  commit: Commit;
  time: string;
  machine?: Machine;
  /** The `keep` option that chose its files. */
  paths: string[];
  /** Where the store put it. */
  location: string;
  sha256: string;
}

export interface History {
  benchmarks: Map<string, Benchmark>;
  /** In the order of their runs. */
  entries: Entry[];
  /** Entries up to this time have been thinned. */
  thinnedUntil?: string;
  kept?: KeptBuild;
}

export function emptyHistory(): History {
  return { benchmarks: new Map(), entries: [] };
}

/** The shown name is no part of it: that changes when another benchmark takes the same name. */
export function idOf({ suite, name, key, metric, unit }: Benchmark): string {
  return JSON.stringify([suite, key ?? name, metric, unit]);
}

/** Times are all in one ISO form, so their text sorts as they do. */
export function byTime(a: { time: string }, b: { time: string }): number {
  return Number(a.time > b.time) - Number(a.time < b.time);
}
