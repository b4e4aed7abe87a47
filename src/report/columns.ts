import type { Result, Row } from '../result.ts';
import type { ColumnOf } from './document.ts';
import {
  duration,
  grouped,
  percent,
  range,
  roundPercent,
  signedFinePercent,
  signedPercent,
  times,
} from './figures.ts';
import { comparative, fullName, hasChanged, isOneSided, isSpeed, rowCost } from './rows.ts';
import { nameOf, valueOf } from './sentences.ts';
import { code, joined, say, strong, words, type Text } from './text.ts';

export function withMarks(name: Text, row: Row): Text {
  const marks = [
    !row.gated && hasChanged(row) && 'not gated',
    row.intermittent && 'intermittent',
    row.lockstep && 'lockstep',
  ].filter(Boolean);
  return marks.length ? say`${name} (${marks.join(', ')})` : name;
}

export function changeSize(row: Row): Text {
  if (isOneSided(row) || row.verdict === 'error') return words(row.verdict);
  const stress = row.verdict === 'regression' && row.gated ? strong : words;
  if (row.change === null) return rowCost(row) === 0 ? words('–') : stress('from zero');
  return stress((hasChanged(row) ? signedFinePercent : signedPercent)(row.change));
}

export function changeFactor(row: Row): Text {
  const cost = rowCost(row);
  const ratio = cost > 0 ? 1 + cost : 1 / (1 + cost);
  if (!hasChanged(row) || !isSpeed(row) || !Number.isFinite(ratio)) return [];
  return words(`(${times(ratio)} ${comparative(cost, true)})`);
}

const qualifiedName = (row: Row) =>
  row.primary ? nameOf(row) : say`${nameOf(row)} · ${code(row.metric)}`;

export const NAME: ColumnOf<Row> = {
  title: 'Benchmark',
  align: 'left',
  cell: (row) => withMarks(qualifiedName(row), row),
  sortBy: fullName,
};

export const CHANGE: ColumnOf<Row> = {
  title: 'Change',
  align: 'right',
  toned: true,
  cell: (row) => joined([changeSize(row), changeFactor(row)], ' '),
  sortBy: (row) => (row.base.value === 0 ? rowCost(row) : row.change),
};

function figure(
  title: string,
  write: (row: Row) => string,
  more: Partial<ColumnOf<Row>>,
): ColumnOf<Row> {
  return { title, align: 'right', cell: (row) => words(write(row)), ...more };
}

const values = (titles: { base: string; head: string }) =>
  (['base', 'head'] as const).map((side) =>
    figure(titles[side], (row) => valueOf(row, side), {
      dispensable: 1,
      sortBy: (row) => row[side].value,
    }),
  );

const intervalOf = ({ exact, interval }: Row) =>
  exact ? 'exact' : interval ? range(interval) : '';
const INTERVAL = figure('Interval', intervalOf, {
  dispensable: 2,
  sortBy: ({ interval }) => interval && interval[1] - interval[0],
});

const pairsOf = ({ pairs }: Row) => (pairs ? grouped(pairs) : '');
const PAIRS = figure('Pairs', pairsOf, { dispensable: 3, sortBy: (row) => row.pairs });

const outliersOf = ({ outliers }: Row) => (outliers.length ? grouped(outliers.length) : '');
const SET_ASIDE = figure('Set aside', outliersOf, {
  dispensable: 6,
  sortBy: (row) => row.outliers.length,
});

const pOf = ({ p }: Row) => (p === null ? '' : p.toFixed(3));
const samplesOf = ({ base, head }: Row) => `${base.samples.length}+${head.samples.length}`;

function calibrated(
  title: string,
  field: 'noise' | 'resolvable' | 'threshold' | 'budgetSeconds',
  write: (value: number) => string,
  dispensable?: number,
) {
  return figure(title, ({ calibration }) => (calibration ? write(calibration[field]) : ''), {
    dispensable,
    sortBy: ({ calibration }) => calibration?.[field] ?? null,
  });
}

function biasOf({ calibration, change }: Row): string {
  if (!calibration) return '';
  return calibration.biased && change !== null ? signedPercent(change) : 'none';
}

const PAIRED = [
  NAME,
  ...values({ base: 'Base', head: 'Head' }),
  CHANGE,
  INTERVAL,
  PAIRS,
  SET_ASIDE,
];

const UNPAIRED = [
  NAME,
  ...values({ base: 'Old', head: 'New' }),
  CHANGE,
  { ...INTERVAL, dispensable: 4 },
  figure('p', pOf, { dispensable: 2, sortBy: (row) => row.p }),
  figure('Samples', samplesOf, { dispensable: 3 }),
  SET_ASIDE,
];

const CALIBRATION = [
  NAME,
  figure('Median', (row) => valueOf(row, 'head'), {
    dispensable: 2,
    sortBy: (row) => row.head.value,
  }),
  calibrated('Noise', 'noise', percent, 1),
  figure('Bias', biasOf, { toned: true }),
  calibrated('Resolves', 'resolvable', percent),
  calibrated('Threshold', 'threshold', roundPercent),
  calibrated('Budget', 'budgetSeconds', duration),
  PAIRS,
];

/** For rows under a title that already says that they are not gated. */
export const ASIDE: ColumnOf<Row>[] = [
  { ...NAME, cell: qualifiedName },
  ...values({ base: 'Base', head: 'Head' }),
  { ...CHANGE, cell: changeSize },
  INTERVAL,
];

export function columnsFor(command: Result['command'], rows: readonly Row[]): ColumnOf<Row>[] {
  if (command === 'calibrate') return CALIBRATION;
  const hasOutliers = rows.some((row) => row.outliers.length > 0);
  return (command === 'compare' ? UNPAIRED : PAIRED).filter(
    (column) => hasOutliers || column !== SET_ASIDE,
  );
}
