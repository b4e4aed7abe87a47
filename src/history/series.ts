import { median } from 'simple-statistics';
import type { Benchmark, Commit, Entry, History, Reading } from './history.ts';
import type { Link } from './levels.ts';
import type { Stop } from './timeline.ts';

export interface Point {
  commit: Commit;
  /** Its place on the timeline. */
  position: number;
  /** As measured, on whichever machine ran the job. */
  value: number;
  /** The gate's verdict, where this commit was measured as head. */
  verdict?: string;
}

/** All that a history knows about one benchmark. Links and creeps refer to `points` by index. */
export interface Series {
  id: string;
  benchmark: Benchmark;
  points: Point[];
  links: Link[];
  /**
   * Checks for creep that found none. They are made only where the chain has risen, so in a trend
   * they would take out its upward errors and leave the downward ones.
   */
  dismissals: Link[];
  /** The spans that a direct measurement showed to be slower. */
  creeps: { from: number; to: number }[];
}

/** One series at a time, so that only one is in memory. */
export function* seriesOf(history: History, timeline: readonly Stop[]): Generator<Series> {
  const positions = new Map(timeline.map(({ commit }, position) => [commit.sha, position]));
  const entriesOf = new Map<string, Entry[]>();
  for (const entry of history.entries) {
    if (entry.kind === 'toolchain') continue;
    for (const id of entry.readings.keys()) {
      const entries = entriesOf.get(id);
      if (entries) entries.push(entry);
      else entriesOf.set(id, [entry]);
    }
  }
  for (const [id, entries] of entriesOf) {
    const benchmark = history.benchmarks.get(id);
    const measured = entries.flatMap((entry) => {
      const reading = entry.readings.get(id);
      return reading ? [{ entry, reading }] : [];
    });
    if (benchmark) yield { id, benchmark, ...connect(measured, positions) };
  }
}

function connect(measured: { entry: Entry; reading: Reading }[], positions: Map<string, number>) {
  const bySha = new Map<string, Point>();
  const add = (commit: Commit, value: number, verdict?: string) =>
    bySha.set(commit.sha, { commit, position: positions.get(commit.sha) ?? 0, value, verdict });
  for (const { entry, reading } of measured) {
    if (entry.kind !== 'commit') continue;
    if (reading.base !== null && !bySha.has(entry.base.sha)) add(entry.base, reading.base);
    add(entry.head, reading.head, reading.verdict);
  }
  const points = [...bySha.values()].sort((a, b) => a.position - b.position);
  const indexes = new Map(points.map(({ commit }, index) => [commit.sha, index]));

  const links: Link[] = [];
  const dismissals: Link[] = [];
  const creeps: Series['creeps'] = [];
  for (const { entry, reading } of measured) {
    const from = indexes.get(entry.base.sha);
    const to = indexes.get(entry.head.sha);
    if (from === undefined || to === undefined) continue;
    const { link, error, verdict } = reading;
    if (link !== null && error !== null) {
      const isDismissal = entry.kind === 'creep' && verdict !== 'regression';
      (isDismissal ? dismissals : links).push({ from, to, logRatio: link, variance: error ** 2 });
    }
    if (entry.kind === 'creep' && verdict === 'regression') creeps.push({ from, to });
  }
  // An error from four pairs is often small by luck, and would give its link far too much weight.
  const usual = links.length > 0 ? median(links.map(({ variance }) => variance)) : 0;
  for (const link of [...links, ...dismissals]) link.variance = Math.max(link.variance, usual);
  return { points, links, dismissals, creeps };
}

/** A change that the gate itself reported. */
export function isStep({ verdict }: { verdict?: string }): boolean {
  return verdict === 'regression' || verdict === 'improvement';
}

/** Turns a log ratio into one where more is worse. */
export function costOf(logRatio: number, { better }: Benchmark): number {
  return better === 'lower' ? logRatio : -logRatio;
}

/** The links among the points from `first` on, numbered from there. */
export function linksFrom(first: number, links: readonly Link[]): Link[] {
  return links
    .filter(({ from, to }) => from >= first && to >= first)
    .map((link) => ({ ...link, from: link.from - first, to: link.to - first }));
}
