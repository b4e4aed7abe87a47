import type { Result, Row } from '../result.ts';
import { isRate } from '../units.ts';
import type { Tone } from './text.ts';

type Named = Pick<Row, 'suite' | 'name'>;
type Measured = Pick<Row, 'unit' | 'better'>;

export const fullName = ({ suite, name }: Named): string =>
  suite && suite !== name ? `${suite}/${name}` : name;

export const benchmarkId = ({ suite, name }: Named): string => `${suite}\0${name}`;

export const countBenchmarks = (rows: readonly Named[]): number =>
  new Set(rows.map(benchmarkId)).size;

/** The rows of each benchmark by its id, the primary one first. */
export function byBenchmark(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const others = groups.get(benchmarkId(row)) ?? [];
    groups.set(benchmarkId(row), row.primary ? [row, ...others] : [...others, row]);
  }
  return groups;
}

export const isThroughput = ({ unit, better }: Measured): boolean =>
  better === 'higher' && isRate(unit);

/** Whether "slower" and "faster" are the words for a change in it. */
export const isSpeed = (metric: Measured): boolean =>
  isThroughput(metric) || (metric.unit === 'ns' && metric.better === 'lower');

/** A change as the threshold sees it: above zero is worse, whichever way the metric points. */
export const costOf = (change: number, { better }: Measured): number =>
  better === 'lower' ? change : 1 / (1 + change) - 1;

export function rowCost(row: Row): number {
  if (row.change !== null) return costOf(row.change, row);
  if (row.base.value !== 0 || !row.head.value) return 0;
  return row.head.value > 0 === (row.better === 'lower') ? Infinity : -1;
}

export function comparative(cost: number, speed: boolean): string {
  if (speed) return cost > 0 ? 'slower' : 'faster';
  return cost > 0 ? 'worse' : 'better';
}

export const hasChanged = (row: Row): boolean =>
  row.verdict === 'regression' || row.verdict === 'improvement';

export const isOneSided = (row: Row): boolean =>
  row.verdict === 'added' || row.verdict === 'removed';

/** A metric that cannot fail the gate is worth a line only when it changed. */
export const isListed = (row: Row): boolean =>
  row.primary || hasChanged(row) || (row.gated && !isOneSided(row));

export const isNews = (row: Row): boolean =>
  hasChanged(row) || (row.gated && (row.verdict === 'inconclusive' || row.verdict === 'error'));

const TONES = {
  regression: 'bad',
  error: 'error',
  inconclusive: 'unsure',
  improvement: 'fast',
  pass: 'good',
  added: 'neutral',
  removed: 'neutral',
} as const;

export function toneOf(row: Row): Tone {
  if (row.gated) return TONES[row.verdict];
  if (row.verdict === 'regression') return 'warning';
  return row.verdict === 'improvement' ? 'fast' : 'neutral';
}

export function rowTone(result: Result): (row: Row) => Tone {
  if (result.command !== 'calibrate') return toneOf;
  return (row) =>
    row.verdict === 'error' ? 'error' : row.calibration?.biased ? 'warning' : 'neutral';
}
