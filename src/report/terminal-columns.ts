import type { Result, Row } from '../result.ts';
import { CHANGE, changeFactor, changeSize, columnsFor, NAME, withMarks } from './columns.ts';
import type { ColumnOf } from './document.ts';
import { gaugeOf, THRESHOLD, ZERO } from './gauge.ts';
import { benchmarkId } from './rows.ts';
import { say, type Text } from './text.ts';

const GAUGE_STEPS = 16;

function gauge(row: Row): Text {
  const found = gaugeOf(row);
  if (!found) return [];
  const step = (place: number) => Math.round(place * GAUGE_STEPS);
  const cells = Array<string>(GAUGE_STEPS + 1).fill(' ');
  cells[step(ZERO)] = '│';
  cells[step(THRESHOLD)] = '┊';
  for (let at = step(found.low); at <= step(found.high); at++)
    cells[at] = cells[at] === ' ' ? '─' : '┼';
  cells[step(found.estimate)] = '●';
  return [{ style: 'plain', text: cells.join('').trimEnd() }];
}

export const GAUGE: ColumnOf<Row> = {
  title: 'better  0   worse',
  align: 'left',
  toned: true,
  dispensable: 5,
  cell: gauge,
};

/** The factor has a column of its own, so that the percentages line up. */
const SPLIT_CHANGE: ColumnOf<Row>[] = [
  { ...CHANGE, cell: changeSize },
  { title: '', align: 'left', toned: true, dispensable: 7, cell: changeFactor },
];

/** A metric that stands right under its benchmark does not repeat the name. */
function nestedNames(rows: readonly Row[]): ColumnOf<Row> {
  const follows = (row: Row, above?: Row) => above && benchmarkId(above) === benchmarkId(row);
  const nested = new Set(rows.filter((row, at) => !row.primary && follows(row, rows[at - 1])));
  return {
    ...NAME,
    cell: (row) => (nested.has(row) ? withMarks(say`  ${row.metric}`, row) : NAME.cell(row)),
  };
}

export function terminalColumns(command: Result['command'], rows: readonly Row[]): ColumnOf<Row>[] {
  return columnsFor(command, rows).flatMap((column) => {
    if (column === NAME) return nestedNames(rows);
    return column === CHANGE ? SPLIT_CHANGE : column;
  });
}
