import type { Trend, TrendPoint } from '../result.ts';
import { studentQuantile } from '../stats/student.ts';
import { standingCreep, type ThresholdOf } from './creep.ts';
import type { History } from './history.ts';
import { fitLevels, type Level } from './levels.ts';
import { environmentChanges } from './machines.ts';
import { FREEDOM_PER_LINK, rounded } from './reading.ts';
import { costOf, isStep, linksFrom, seriesOf, type Series } from './series.ts';
import { timelineOf, type Stop } from './timeline.ts';
import { worsening } from './wording.ts';

const MOST_CONTRIBUTORS = 5;
/** Student's t is as good as normal from here on. */
const ENOUGH_FREEDOM = 120;

const changeOf = (logRatio: number) => rounded(Math.expm1(logRatio));

/** One trend for each benchmark that has a threshold, over its latest `mostPoints` commits. */
export function trendsOf(history: History, thresholdOf: ThresholdOf, mostPoints = Infinity) {
  const timeline = timelineOf(history);
  const changes = environmentChanges(timeline);
  const rebuilds = rebuildsOf(history, timeline);
  const trends: Trend[] = [];
  for (const series of seriesOf(history, timeline)) {
    const threshold = thresholdOf(series.id, series.benchmark);
    if (threshold === undefined) continue;
    const marks = new Map(changes);
    for (const { position, readings } of rebuilds) {
      const reading = readings.get(series.id);
      if (!reading?.ratio || !isStep(reading)) continue;
      const finding = `same source, ${worsening(reading.ratio, series.benchmark)}`;
      marks.set(position, [finding, marks.get(position)].filter(Boolean).join('; '));
    }
    if (series.points.length > 0) trends.push(trendOf(series, threshold, marks, mostPoints));
  }
  return trends;
}

/** Each comparison with a kept build, at the first commit that was measured then or later. */
function rebuildsOf(history: History, timeline: readonly Stop[]) {
  return history.entries
    .filter(({ kind }) => kind === 'toolchain')
    .map(({ time, readings }) => {
      const next = timeline.findIndex(({ entries }) => entries.some((run) => run.time >= time));
      return { position: next < 0 ? timeline.length - 1 : next, readings };
    });
}

function trendOf(series: Series, threshold: number, marks: Map<number, string>, most: number) {
  const { suite, name, metric, unit, better } = series.benchmark;
  const levels = fitLevels(series.points.length, series.links);
  const first = Math.max(0, levels.length - most);
  const shown = series.points.slice(first);
  const fitted = first ? fitLevels(shown.length, linksFrom(first, series.links)) : levels;

  const points = shown.map((point, index): TrendPoint => {
    const { level = 0, variance = 0 } = fitted[index] ?? {};
    const freedom = Math.min(FREEDOM_PER_LINK * Math.max(index, 1), ENOUGH_FREEDOM);
    const margin = studentQuantile(0.975, freedom) * Math.sqrt(variance);
    // A run that began before the previous one was recorded reports that one's step again.
    const moved = Math.abs(level - (fitted[index - 1]?.level ?? 0)) > Math.log1p(threshold) / 2;
    const fromZero = shown[index - 1]?.value === 0;
    return {
      sha: point.commit.sha,
      time: point.commit.time,
      change: changeOf(level),
      interval: [changeOf(level - margin), changeOf(level + margin)],
      value: point.value,
      step: (isStep(point) && (moved || fromZero)) || undefined,
      environmentChange: marksBetween(shown[index - 1]?.position, point.position, marks),
    };
  });
  const { change = 0, interval = [0, 0] } = points.at(-1) ?? {};
  const creep = creepOf(series, levels, threshold);
  return { suite, name, metric, unit, better, change, interval, ...creep, points } satisfies Trend;
}

/** A benchmark that was not measured at a marked commit gets the mark at its next point. */
function marksBetween(after: number | undefined, last: number, marks: Map<number, string>) {
  const found: string[] = [];
  for (let position = (after ?? last) + 1; position <= last; position++) {
    const mark = marks.get(position);
    if (mark) found.push(mark);
  }
  return found.join('; ') || undefined;
}

function creepOf(series: Series, levels: readonly Level[], threshold: number) {
  const span = standingCreep(series, levels, threshold);
  if (!span) return { creep: false };
  const levelAt = (index: number) => levels[index]?.level ?? 0;
  const nextStep = series.points.findIndex((point, index) => index > span.to && isStep(point));
  const [start, ...later] = series.points.slice(span.from, nextStep < 0 ? undefined : nextStep);
  const rises = later
    .map((point, index) => ({
      point,
      rise: levelAt(span.from + index + 1) - levelAt(span.from + index),
    }))
    .filter(({ point }) => !isStep(point));
  const cost = ({ rise }: { rise: number }) => costOf(rise, series.benchmark);
  return {
    creep: true,
    crept: {
      since: start?.commit.sha ?? '',
      change: changeOf(rises.reduce((sum, { rise }) => sum + rise, 0)),
    },
    contributors: rises
      .filter((rise) => cost(rise) > 0)
      .sort((a, b) => cost(b) - cost(a))
      .slice(0, MOST_CONTRIBUTORS)
      .map(({ point, rise }) => ({ sha: point.commit.sha, change: changeOf(rise) })),
  };
}
