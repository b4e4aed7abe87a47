import type { Result, Row } from '../result.ts';
import { ASIDE, columnsFor, NAME } from './columns.ts';
import { tableOf, type ColumnOf, type Document, type Section } from './document.ts';
import { counted, grouped } from './figures.ts';
import { historyParts } from './history.ts';
import { isResource, partsOf, type Report } from './outline.ts';
import { hasChanged, isListed, isNews, isOneSided, rowTone, toneOf } from './rows.ts';
import { valueOf } from './sentences.ts';
import { inReadingOrder, worstFirst } from './sort.ts';
import { words } from './text.ts';

const MOST_UNFOLDED = 10;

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

function resultLayout(result: Result, limited: boolean): Document {
  const parts = partsOf(result);
  const table = (rows: Row[]) => tableOf(rows, columnsFor(result.command, rows), rowTone(result));
  const rows = (limited ? worstFirst(result.benchmarks) : inReadingOrder(result)).filter(isListed);
  const placeOf = (row: Row) => {
    if (isOneSided(row)) return row.verdict;
    if (result.command === 'calibrate') return 'open';
    if (!row.gated && hasChanged(row)) return 'aside';
    return rows.length === 1 || isNews(row) ? 'open' : 'quiet';
  };
  const placed = (place: ReturnType<typeof placeOf>) =>
    rows.filter((row) => placeOf(row) === place);
  const [open, aside, quiet] = [placed('open'), placed('aside'), placed('quiet')];
  const regressions = open.filter((row) => row.gated && row.verdict === 'regression').length;
  const passes = quiet.every((row) => row.verdict === 'pass');
  return {
    headline: parts.headline,
    sections: [
      parts.errors,
      { noun: 'row', regressions, ...table(open) },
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

/** Where rows may be left out, the worst come first whatever the command's own order. */
export function layout(report: Report, limited: boolean): Document {
  if (report.command !== 'history') return resultLayout(report, limited);
  const { headline, table, remarks, notes } = historyParts(report);
  return { headline, sections: [table, remarks, ...notes] };
}
