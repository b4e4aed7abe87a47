import type { Note, Result, Row, Trend } from '../result.ts';
import { ASIDE, columnsFor, NAME } from './columns.ts';
import {
  itemsFrom,
  listed,
  tableOf,
  type ColumnOf,
  type Document,
  type List,
  type Section,
} from './document.ts';
import { counted, grouped } from './figures.ts';
import { headline } from './headline.ts';
import { geometricMean, howMeasured } from './method.ts';
import { firstLine, noteSections } from './notes.ts';
import {
  benchmarkId,
  comparative,
  hasChanged,
  isListed,
  isNews,
  isOneSided,
  isSpeed,
  rowTone,
  toneOf,
} from './rows.ts';
import { nameOf, reasons, rowSentence, valueOf } from './sentences.ts';
import { inReadingOrder, worstFirst } from './sort.ts';
import { block, say, words } from './text.ts';
import { hasMoved, trendRemarks, trendSentence, trendTable, worstTrendsFirst } from './trends.ts';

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
const MOST_UNFOLDED = 10;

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
  const notable = trends.filter(
    (trend) => trend.points.length > 1 && (hasMoved(trend) || inTheNews.has(benchmarkId(trend))),
  );
  const first = worstTrendsFirst(notable).slice(0, MOST_TRENDS);
  return [trendTable(first), ...trendRemarks(first)];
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

function oneSided(rows: Row[], verdict: 'added' | 'removed'): Section {
  const side = verdict === 'added' ? 'head' : 'base';
  const chosen = rows.filter((row) => row.verdict === verdict);
  const columns: ColumnOf<Row>[] = [
    NAME,
    { title: 'Median', align: 'right', cell: (row) => words(valueOf(row, side)) },
  ];
  return {
    title: `${counted(chosen.length, 'benchmark')} ${verdict}`,
    noun: `${verdict} benchmark`,
    folded: chosen.length > MOST_UNFOLDED,
    ...tableOf(chosen, columns, () => 'neutral'),
  };
}

function resultOutline(result: Result): Document {
  const parts = partsOf(result);
  const table = (rows: Row[]) => tableOf(rows, columnsFor(result.command, rows), rowTone(result));
  const rows = inReadingOrder(result).filter(isListed);
  const calibrating = result.command === 'calibrate';
  const isOpen = (row: Row) => calibrating || rows.length === 1 || isNews(row);
  const compared = rows.filter((row) => !isOneSided(row));
  const quiet = compared.filter((row) => !isOpen(row));
  const aside = compared.filter((row) => !row.gated && hasChanged(row) && !calibrating);
  const open = compared.filter((row) => isOpen(row) && (row.gated || !hasChanged(row)));
  const regressions = open.filter((row) => row.gated && row.verdict === 'regression').length;
  const passes = quiet.every((row) => row.verdict === 'pass');
  return {
    headline: parts.headline,
    sections: [
      parts.errors,
      {
        noun: 'row',
        regressions,
        ...table(result.command === 'compare' ? worstFirst(open) : open),
      },
      parts.remarks,
      parts.warnings,
      parts.wallTime,
      {
        title: 'Changed, but not gated',
        noun: 'ungated row',
        folded: aside.length > MOST_UNFOLDED,
        ...tableOf(aside, ASIDE, toneOf),
      },
      oneSided(rows, 'added'),
      oneSided(rows, 'removed'),
      ...parts.trends,
      {
        title: `${grouped(quiet.length)} ${passes ? 'passed' : 'more'}`,
        noun: 'unchanged row',
        folded: true,
        ...table(quiet),
      },
      {
        title: 'CPU time and memory',
        noun: 'unchanged row',
        folded: true,
        ...table(result.benchmarks.filter(isResource(result))),
      },
      parts.information,
      parts.method,
    ],
  };
}

function historyHeadline(trends: Trend[], error?: Note): Document['headline'] {
  if (error) return { tone: 'error', title: say`The history failed`, lead: firstLine(error) };
  const [worst] = trends;
  if (!worst)
    return {
      tone: 'neutral',
      title: say`The history is empty`,
      lead: say`Add to it with --history.`,
    };
  const all = counted(trends.length, 'benchmark');
  const creeping = trends.filter((trend) => trend.creep).length;
  const title = creeping ? say`Creep in ${grouped(creeping)} of ${all}` : say`No creep in ${all}`;
  const lead = hasMoved(worst) ? trendSentence(worst) : say`No commit made a step either.`;
  return { tone: creeping ? 'warning' : 'good', title, lead };
}

export function historyParts({ benchmarks, notes }: HistoryReport) {
  const trends = worstTrendsFirst(benchmarks);
  const error = notes.find(({ level }) => level === 'error');
  const { errors, warnings, information } = noteSections(notes, error);
  return {
    headline: historyHeadline(trends, error),
    table: { ...trendTable(trends), title: undefined },
    notes: [errors, warnings, information],
  };
}

export function outline(report: Report): Document {
  if (report.command !== 'history') return resultOutline(report);
  const { headline, table, notes } = historyParts(report);
  return { headline, sections: [table, ...trendRemarks(report.benchmarks), ...notes] };
}
