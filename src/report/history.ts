import type { Note, Trend } from '../result.ts';
import type { Document } from './document.ts';
import { counted, grouped } from './figures.ts';
import { firstLine, noteSections } from './notes.ts';
import type { HistoryReport } from './outline.ts';
import { countBenchmarks } from './rows.ts';
import { say } from './text.ts';
import { hasMoved, trendRemarks, trendSentence, trendTable, worstTrendsFirst } from './trends.ts';

function historyHeadline(trends: Trend[], error?: Note): Document['headline'] {
  if (error) return { tone: 'error', title: say`The history failed`, lead: firstLine(error) };
  const [worst] = trends;
  if (!worst) {
    const lead = say`Add to it with --history.`;
    return { tone: 'neutral', title: say`The history is empty`, lead };
  }
  const all = counted(countBenchmarks(trends), 'benchmark');
  const creeping = countBenchmarks(trends.filter((trend) => trend.creep));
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
    remarks: trendRemarks(trends),
    notes: [errors, warnings, information],
  };
}
