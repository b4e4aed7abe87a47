import { mean } from 'simple-statistics';
import type { Series } from './series.ts';

/** The axis on which pairs are compared. On it, more is worse, whichever way the metric runs. */
export interface Scale {
  /** The position of every run. */
  base: number[];
  head: number[];
  /** Where half the threshold, the threshold and twice the threshold lie. */
  half: number;
  limit: number;
  twice: number;
  /** The length of one of the metric's units. */
  perUnit: number;
  /** Otherwise positions are the values themselves, as they must be near zero. */
  logarithmic: boolean;
  /** From a position to head / base - 1, never -0; null from a zero base. */
  toChange: (position: number) => number | null;
}

/** Below this many steps, rounded values are compared by difference: their ratios are skewed. */
const FEW_STEPS = 10;

/** Allows for floating point, so that a count which rises from 100 to 105 has risen by 5%. */
export const reaches = (value: number, mark: number) => value > 0 && value >= mark * (1 - 1e-9);

const marks = (at: (times: number) => number) => ({ half: at(0.5), limit: at(1), twice: at(2) });

const positions = ({ base, head }: Series, of: (value: number) => number) => ({
  base: base.map(of),
  head: head.map(of),
});

function logRatios(series: Series, sign: 1 | -1): Scale {
  const level = mean(series.base);
  const floorAt = (times: number) =>
    sign * Math.log1p(Math.max(-1, (sign * times * series.floor) / level));
  return {
    ...positions(series, (value) => sign * Math.log(value / level)),
    ...marks((times) => Math.max(Math.log1p(times * series.threshold), floorAt(times))),
    perUnit: 1 / level,
    logarithmic: true,
    toChange: (position) => Math.expm1(sign * position) + 0,
  };
}

function plainDifferences(series: Series, sign: 1 | -1, step: number): Scale {
  const level = Math.abs(mean(series.base));
  // A zero that was rounded stands for anything up to a step.
  const size = level || step;
  // An interval must not reach below a fall to zero, unless the values themselves do.
  const lowest = [...series.base, ...series.head].some((value) => value < 0) ? -Infinity : -1;
  const share = (slowdown: number) => (sign > 0 ? slowdown : slowdown / (1 + slowdown));
  return {
    ...positions(series, (value) => sign * value),
    ...marks((times) => Math.max(size * share(times * series.threshold), times * series.floor)),
    perUnit: 1,
    logarithmic: false,
    toChange: (position) => (level === 0 ? null : Math.max(lowest, (sign * position) / level) + 0),
  };
}

export function scaleOf(series: Series, step: number): Scale {
  const sign = series.better === 'lower' ? 1 : -1;
  const hasRatio = (value: number) => value > FEW_STEPS * step;
  return series.base.every(hasRatio) && series.head.every(hasRatio)
    ? logRatios(series, sign)
    : plainDifferences(series, sign, step);
}
