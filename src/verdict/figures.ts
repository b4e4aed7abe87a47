import { quantileSorted } from 'simple-statistics';
import type { Row } from '../result.ts';
import { sorted } from '../stats/estimate.ts';
import type { Shift } from '../stats/shift.ts';
import { TRIMMED_SHARE, type Evidence } from './evidence.ts';

export type Figures = Pick<Row, 'change' | 'interval' | 'p' | 'pairs' | 'outliers' | 'exact'>;

/** The pairs outside Tukey's fences. A usual run's change does not depend on how far out they lie. */
function outliersOf({ differences, pairs }: Evidence): number[] {
  if (pairs * TRIMMED_SHARE < 1) return [];
  const ordered = Array.from(sorted(differences));
  const [low, high] = [quantileSorted(ordered, 0.25), quantileSorted(ordered, 0.75)];
  const reach = 1.5 * (high - low);
  return differences.flatMap((difference, index) =>
    difference < low - reach || difference > high + reach ? [index] : [],
  );
}

function intervalOf({ bound }: Shift, { toChange, bias }: Evidence): Row['interval'] {
  const [least, most] = [bound(0.025) - bias, bound(0.975) + bias];
  const [low, high] = [toChange(least), toChange(most)];
  if (low === null || high === null || !Number.isFinite(most - least + high - low)) return null;
  return low < high ? [low, high] : [high, low];
}

/** What a row shows, by one of the evidence's estimates. */
export function figuresOf(evidence: Evidence, shift: Shift): Figures {
  const { pairs, exact } = evidence;
  // Values that never vary have no error to test by; two modes could have given them by chance.
  const p = () => (shift.error === 0 && shift.value !== 0 ? 2 / 4 ** pairs : shift.p());
  return {
    change: evidence.toChange(shift.value),
    interval: intervalOf(shift, evidence),
    p: pairs < 2 ? null : p(),
    pairs,
    outliers: shift === evidence.overall ? [] : outliersOf(evidence),
    ...(exact && { exact }),
  };
}
