import type { Result, Row } from '../result.ts';
import type { ColumnOf } from './document.ts';
import {
  duration,
  grouped,
  percent,
  range,
  roundPercent,
  signedPercent,
  times,
} from './figures.ts';
import { comparative, hasChanged, isOneSided, isSpeed, rowCost } from './rows.ts';
import { nameOf, valueOf } from './sentences.ts';
import { code, joined, say, strong, words, type Text } from './text.ts';

function benchmark(row: Row): Text {
  const remarks = [
    !row.gated && hasChanged(row) && 'not gated',
    row.intermittent && 'intermittent',
    row.lockstep && 'lockstep',
  ].filter(Boolean);
  const metric = !row.primary && say`· ${code(row.metric)}`;
  return joined([nameOf(row), metric, remarks.length > 0 && say`(${remarks.join(', ')})`], ' ');
}

export function changeCell(row: Row): Text {
  if (isOneSided(row) || row.verdict === 'error') return words(row.verdict);
  const stress = row.verdict === 'regression' && row.gated ? strong : words;
  if (row.change === null) return rowCost(row) === 0 ? words('–') : stress('from zero');
  const cost = rowCost(row);
  const ratio = cost > 0 ? 1 + cost : 1 / (1 + cost);
  const size = stress(signedPercent(row.change));
  if (!hasChanged(row) || !isSpeed(row) || !Number.isFinite(ratio)) return size;
  return say`${size} (${times(ratio)} ${comparative(cost, true)})`;
}

function intervalCell(row: Row): Text {
  if (row.exact) return words('exact');
  return words(row.interval ? range(row.interval) : '');
}

function pairsCell({ pairs, outliers }: Row): Text {
  if (pairs === 0) return [];
  return words(
    grouped(pairs) + (outliers.length ? ` (${grouped(outliers.length)} set aside)` : ''),
  );
}

const right = (title: string, cell: (row: Row) => Text, dispensable?: number): ColumnOf<Row> => ({
  title,
  align: 'right',
  cell,
  dispensable,
});

const NAME: ColumnOf<Row> = { title: 'Benchmark', align: 'left', cell: benchmark };
const CHANGE: ColumnOf<Row> = { ...right('Change', changeCell), toned: true };

const values = (base: string, head: string) => [
  right(base, (row) => words(valueOf(row, 'base')), 1),
  right(head, (row) => words(valueOf(row, 'head')), 1),
];

type Calibration = NonNullable<Row['calibration']>;

const calibrated = (title: string, cell: (found: Calibration) => string, dispensable?: number) =>
  right(title, (row) => words(row.calibration ? cell(row.calibration) : ''), dispensable);

function biasCell({ calibration, change }: Row): Text {
  if (!calibration) return [];
  return calibration.biased && change !== null ? strong(signedPercent(change)) : words('none');
}

const PAIRED = [
  NAME,
  ...values('Base', 'Head'),
  CHANGE,
  right('Interval', intervalCell, 2),
  right('Pairs', pairsCell, 3),
];

const UNPAIRED = [
  NAME,
  ...values('Old', 'New'),
  CHANGE,
  right('Interval', intervalCell, 4),
  right('p', ({ p }) => words(p === null ? '' : p < 0.0005 ? '0.000' : p.toFixed(3)), 2),
  right('Samples', ({ base, head }) => words(`${base.samples.length}+${head.samples.length}`), 3),
];

const CALIBRATION = [
  NAME,
  right('Median', (row) => words(valueOf(row, 'head')), 2),
  calibrated('Noise', ({ noise }) => percent(noise), 1),
  { ...right('Bias', biasCell), toned: true },
  calibrated('Resolves', ({ resolvable }) => percent(resolvable)),
  calibrated('Threshold', ({ threshold }) => roundPercent(threshold)),
  calibrated('Budget', ({ budgetSeconds }) => duration(budgetSeconds)),
  right('Pairs', pairsCell, 3),
];

export function columnsFor(command: Result['command']): ColumnOf<Row>[] {
  if (command === 'calibrate') return CALIBRATION;
  return command === 'compare' ? UNPAIRED : PAIRED;
}
