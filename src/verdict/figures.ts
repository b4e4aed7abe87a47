import type { Row } from '../result.ts';
import { lowerBound, pValue, upperBound, type Estimate } from '../stats/estimate.ts';
import type { Evidence } from './evidence.ts';

export type Figures = Pick<Row, 'change' | 'interval' | 'p' | 'pairs' | 'outliers' | 'exact'>;

/** The trimmed pairs that also lie outside Tukey's fences. The others still count, winsorised. */
function outliersOf({ differences, cut }: Evidence): number[] {
  const ranked = differences
    .map((difference, index) => ({ difference, index }))
    .sort((a, b) => a.difference - b.difference);
  const low = ranked[cut]?.difference ?? -Infinity;
  const high = ranked.at(-1 - cut)?.difference ?? Infinity;
  const reach = 1.5 * (high - low);
  return differences.flatMap((difference, index) =>
    difference < low - reach || difference > high + reach ? [index] : [],
  );
}

function intervalOf(estimate: Estimate, { toChange, bias }: Evidence): Row['interval'] {
  const low = toChange(lowerBound(estimate, 0.975) - bias);
  const high = toChange(upperBound(estimate, 0.975) + bias);
  if (low === null || high === null || !Number.isFinite(high - low)) return null;
  return low < high ? [low, high] : [high, low];
}

/** What a row shows, by one of the evidence's estimates. */
export function figuresOf(evidence: Evidence, estimate: Estimate): Figures {
  const { pairs, exact } = evidence;
  const change = evidence.toChange(estimate.value);
  // Values that never vary have no error to test by; two modes could have given them by chance.
  const p = estimate.error === 0 && estimate.value !== 0 ? 2 / 4 ** pairs : pValue(estimate);
  return {
    // Adding zero turns -0 into 0.
    change: change === null ? null : change + 0,
    interval: intervalOf(estimate, evidence),
    p: pairs < 2 ? null : p,
    pairs,
    outliers: estimate === evidence.overall ? [] : outliersOf(evidence),
    ...(exact && { exact }),
  };
}
