import type { Trend } from '../result.ts';
import { listed, tableOf, type ColumnOf, type List, type Section } from './document.ts';
import { counted, grouped, percent, quantity, range, signedPercent } from './figures.ts';
import { comparative, costOf, countBenchmarks, fullName, isSpeed } from './rows.ts';
import { nameOf } from './sentences.ts';
import { code, commit, joined, prose, say, strong, words, type Text, type Tone } from './text.ts';

const BARS = '▁▂▃▄▅▆▇█';
const SPARK_LENGTH = 20;
/** The least height of a sparkline, so that noise looks flat. */
const LEAST_SPAN = 0.1;
const MOST_DETAILS = 5;
const MOST_MOVEMENTS = 20;

function sparkline({ points }: Trend): string {
  const length = Math.min(points.length, SPARK_LENGTH);
  const stride = (points.length - 1) / Math.max(1, length - 1);
  const levels = Array.from({ length }, (_, at) => points[Math.round(at * stride)]?.change ?? 0);
  const low = Math.min(...levels);
  const span = Math.max(Math.max(...levels) - low, LEAST_SPAN);
  return levels.map((level) => BARS.charAt(Math.round(((level - low) / span) * 7))).join('');
}

/** A benchmark has one trend for each of its gated metrics. */
const trendName = (trend: Trend) =>
  trend.metric === 'time' ? nameOf(trend) : say`${nameOf(trend)} · ${code(trend.metric)}`;

const hasStep = (trend: Trend) => trend.points.some((point) => point.step);
export const hasMoved = (trend: Trend): boolean => trend.creep || hasStep(trend);

export function trendTone(trend: Trend): Tone {
  if (trend.creep) return 'warning';
  const [low, high] = trend.interval;
  if (!hasStep(trend) || (low <= 0 && high >= 0)) return 'neutral';
  return costOf(trend.change, trend) > 0 ? 'warning' : 'fast';
}

export function worstTrendsFirst(trends: readonly Trend[]): Trend[] {
  const rank = (trend: Trend) => (trend.creep ? 2 : Number(hasStep(trend)));
  return trends.toSorted((a, b) => rank(b) - rank(a) || costOf(b.change, b) - costOf(a.change, a));
}

function latest({ points, unit }: Trend): string {
  const last = points.at(-1);
  return last ? quantity(last.value, unit) : '';
}

export const TREND_COLUMNS: ColumnOf<Trend>[] = [
  { title: 'Benchmark', align: 'left', cell: trendName, sortBy: fullName },
  { title: 'Trend', align: 'left', dispensable: 1, cell: (trend) => code(sparkline(trend)) },
  {
    title: 'Change',
    align: 'right',
    toned: true,
    sortBy: (trend) => trend.change,
    cell: ({ change, creep }) =>
      creep ? say`${strong(signedPercent(change))} (creep)` : words(signedPercent(change)),
  },
  { title: 'Interval', align: 'right', dispensable: 2, cell: (of) => words(range(of.interval)) },
  { title: 'Latest', align: 'right', dispensable: 3, cell: (trend) => words(latest(trend)) },
  {
    title: 'Commits',
    align: 'right',
    dispensable: 4,
    cell: (of) => words(grouped(of.points.length)),
  },
];

export function trendSentence(trend: Trend): Text {
  const crept = trend.creep ? trend.crept : undefined;
  const { change, since } = crept ?? { change: trend.change, since: trend.points[0]?.sha };
  const cost = costOf(change, trend);
  const size = strong(`${percent(cost)} ${comparative(cost, isSpeed(trend))}`);
  return crept
    ? say`${trendName(trend)} got ${size} since ${commit(crept.since)}, by small changes that added up.`
    : say`${trendName(trend)} is ${size}${since && say` than at ${commit(since)}`}.`;
}

export function trendEvents(trend: Trend): Text[] {
  const steps = trend.points.flatMap((point, index) => {
    const before = trend.points[index - 1]?.change ?? 0;
    const size = signedPercent((1 + point.change) / (1 + before) - 1);
    return point.step ? [say`A step of ${size} at ${commit(point.sha)}.`] : [];
  });
  const contributors = (trend.contributors ?? [])
    .slice(0, MOST_DETAILS)
    .map(({ sha, change }) => say`${commit(sha)} (${signedPercent(change)})`);
  const most = contributors.length ? [say`Most came from ${joined(contributors, ', ')}.`] : [];
  return [...most, ...steps.slice(-MOST_DETAILS)];
}

function environmentChanges(trends: readonly Trend[]): [string, string][] {
  const changes = new Map<string, string>();
  for (const { points } of trends) {
    for (const { sha, environmentChange } of points) {
      if (environmentChange !== undefined) changes.set(sha, environmentChange);
    }
  }
  return [...changes].slice(-MOST_DETAILS);
}

export function trendTable(trends: readonly Trend[]): Section {
  const title = `History of ${counted(countBenchmarks(trends), 'benchmark')}`;
  return { title, noun: 'trend', ...tableOf(trends, TREND_COLUMNS, trendTone) };
}

/** Creep, steps and changes of environment, in words. */
export function trendRemarks(trends: readonly Trend[]): List {
  const movements = worstTrendsFirst(trends.filter(hasMoved))
    .slice(0, MOST_MOVEMENTS)
    .map((trend) => ({ text: trendSentence(trend), details: trendEvents(trend) }));
  const changes = environmentChanges(trends).map(([sha, change]) => ({
    text: say`The environment changed at ${commit(sha)}: ${prose(change)}`,
  }));
  return { noun: 'remark', ...listed([...movements, ...changes]) };
}
