import type { Note, Result, Row, Trend } from '../result.ts';
import { itemsFrom, listed, type List, type Section } from './document.ts';
import { headline } from './headline.ts';
import { geometricMean, howMeasured } from './method.ts';
import { noteSections } from './notes.ts';
import { benchmarkId, comparative, isListed, isNews, isSpeed, toneOf } from './rows.ts';
import { nameOf, reasons, rowSentence } from './sentences.ts';
import { worstFirst } from './sort.ts';
import { block, say } from './text.ts';
import { hasMoved, trendRemarks, trendTable, worstTrendsFirst } from './trends.ts';

/** What `perf-gate history` writes. */
export interface HistoryReport {
  version: 1;
  command: 'history';
  benchmarks: Trend[];
  notes: Note[];
}

export type Report = Result | HistoryReport;

const MOST_REMARKS = 5;
const MOST_TRENDS = 10;
/** An older step is no news to this run. */
const RECENT_COMMITS = 20;

/** The CPU time and memory of commands timed as a whole, which are worth seeing unchanged. */
export function isResource(result: Result): (row: Row) => boolean {
  const timed = result.method?.suites.filter(({ format }) => format === 'time');
  const suites = new Set(timed?.map(({ name }) => name));
  return (row) => result.command !== 'calibrate' && suites.has(row.suite) && !isListed(row);
}

/** What the table cannot say: why a row got slower, and what would settle an open one. */
function remarks(result: Result, inHeadline?: Row): List {
  const rows = result.command === 'calibrate' ? [] : result.benchmarks;
  const worthSaying = rows.filter(
    (row) => row.gated && (reasons(row).length > 0 || (row.unsettled && row !== inHeadline)),
  );
  const remark = (row: Row) => ({
    tone: row === inHeadline ? undefined : toneOf(row),
    text:
      row === inHeadline
        ? say`Why ${nameOf(row)} got ${comparative(1, isSpeed(row))}:`
        : rowSentence(row, result),
    details: reasons(row),
  });
  const first = worstFirst(worthSaying).slice(0, MOST_REMARKS);
  return { noun: 'remark', reserve: 1 / 8, ...itemsFrom(first, remark) };
}

function trendSections({ trends = [], benchmarks }: Result): Section[] {
  const inTheNews = new Set(benchmarks.filter(isNews).map(benchmarkId));
  const isNotable = (trend: Trend) =>
    inTheNews.has(benchmarkId(trend)) ||
    hasMoved({ ...trend, points: trend.points.slice(-RECENT_COMMITS) });
  const all = worstTrendsFirst(trends.filter(({ points }) => points.length > 1));
  const notable = all.filter(isNotable);
  const first = (notable.length > 0 ? notable : all).slice(0, MOST_TRENDS);
  const folded = notable.length === 0;
  return [
    { ...trendTable(first), folded },
    { ...trendRemarks(first), folded, title: folded ? 'Events in the history' : undefined },
  ];
}

/** The pieces that every report of a result shares; each arranges them around its own table. */
export function partsOf(result: Result) {
  const top = headline(result);
  const mean = result.command === 'calibrate' ? undefined : geometricMean(result.benchmarks);
  const repeat = result.method?.repeat;
  const again = repeat ? [{ text: say`To repeat it locally:`, block: block(repeat) }] : [];
  const method = [...(mean ? [{ text: mean }] : []), ...again, ...howMeasured(result)];
  return {
    headline: top,
    mean,
    ...noteSections(result.notes, top.note),
    remarks: remarks(result, top.row),
    trends: trendSections(result),
    method: {
      title: 'How it was measured',
      noun: 'detail',
      folded: true,
      reserve: 1 / 8,
      ...listed(method),
    },
  };
}
