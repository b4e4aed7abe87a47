import { studentTail } from '../stats/student.ts';
import type { Benchmark, Commit, History } from './history.ts';
import { fitLevels, type Level } from './levels.ts';
import { FREEDOM_PER_LINK } from './reading.ts';
import { costOf, isStep, linksFrom, seriesOf, type Series } from './series.ts';
import { timelineOf } from './timeline.ts';

/** A long history is checked many times, so each check takes only this share of `alpha`. */
export const CONFIRMING_ALPHA_SHARE = 0.1;

/** Undefined for a benchmark that is not to be looked at. */
export type ThresholdOf = (id: string, benchmark: Benchmark) => number | undefined;

/** An old commit that these benchmarks seem to have crept away from. */
interface Suspicion {
  since: Commit;
  benchmarks: Benchmark[];
}

/**
 * The span that confirmed creeps cover, leaving out those that were mended since: where the
 * benchmark has come back to within half the threshold.
 */
export function standingCreep(series: Series, levels: readonly Level[], threshold: number) {
  const standing = series.creeps.filter(({ from, to }) => {
    const start = levels[from]?.level ?? 0;
    const isWorse = ({ level }: Level) =>
      costOf(level - start, series.benchmark) > Math.log1p(threshold) / 2;
    return levels.slice(to + 1).every(isWorse);
  });
  if (standing.length === 0) return undefined;
  return {
    from: Math.min(...standing.map(({ from }) => from)),
    to: Math.max(...standing.map(({ to }) => to)),
  };
}

/**
 * The old commit most worth measuring against `head`, if any is. The chain only picks it: its
 * error grows with its length, so the direct measurement decides. That costs a build, so a push
 * asks for fair evidence, while a `thorough` run follows up whatever looks over the threshold.
 */
export function suspectCreep(
  history: History,
  head: string,
  thresholdOf: ThresholdOf,
  thorough: boolean,
): Suspicion | undefined {
  const timeline = timelineOf(history);
  const failed = history.entries.filter(
    ({ kind, readings }) => kind === 'creep' && readings.size === 0,
  );
  const unbuildable = new Set(failed.map(({ base }) => base.sha));
  const oldest = timeline.findLastIndex(({ commit }) => unbuildable.has(commit.sha)) + 1;
  const headPosition = timeline.findIndex(({ commit }) => commit.sha === head);

  let watched = 0;
  let best: { since: Commit; chance: number } | undefined;
  const risenSince = new Map<string, Benchmark[]>();
  for (const series of seriesOf(history, timeline)) {
    const threshold = thresholdOf(series.id, series.benchmark);
    if (threshold === undefined || series.points.at(-1)?.position !== headPosition) continue;
    watched++;
    for (const rise of risesOf(series, threshold, oldest)) {
      const risen = risenSince.get(rise.since.sha) ?? [];
      risen.push(series.benchmark);
      risenSince.set(rise.since.sha, risen);
      if (!best || rise.chance < best.chance) best = rise;
    }
  }
  if (!best || (!thorough && best.chance > Math.min(0.02, 0.2 / watched))) return undefined;
  return { since: best.since, benchmarks: risenSince.get(best.since.sha) ?? [] };
}

/** The commits that the last one is worse than by the threshold, with nothing reported between. */
function risesOf(series: Series, threshold: number, oldestPosition: number) {
  const { points, links, dismissals, benchmark } = series;
  const reported =
    series.creeps.length > 0
      ? standingCreep(series, fitLevels(points.length, links), threshold)
      : undefined;
  const first = Math.max(
    reported?.to ?? 0,
    points.findLastIndex(isStep),
    points.findLastIndex(({ position }) => position < oldestPosition) + 1,
  );
  // Numbered backwards, so that each level and its variance are relative to the last commit.
  const newestFirst = points.slice(first).reverse();
  const last = newestFirst.length - 1;
  const backwards = linksFrom(first, [...links, ...dismissals]).map((link) => ({
    ...link,
    from: last - link.from,
    to: last - link.to,
  }));
  return fitLevels(newestFirst.length, backwards).flatMap(({ level, variance }, commitsAgo) => {
    const rise = costOf(-level, benchmark);
    const since = newestFirst[commitsAgo]?.commit;
    if (!since || commitsAgo < 2 || rise <= Math.log1p(threshold)) return [];
    const chance = studentTail(rise / Math.sqrt(variance), FREEDOM_PER_LINK * commitsAgo);
    return [{ since, chance }];
  });
}
