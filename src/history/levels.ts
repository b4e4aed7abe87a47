/** A measured log ratio between two points, which are numbered from 0. */
export interface Link {
  from: number;
  to: number;
  logRatio: number;
  variance: number;
}

export interface Level {
  /** The log ratio to point 0. */
  level: number;
  variance: number;
}

interface Tie {
  logRatio: number;
  weight: number;
}

/** Exact counts have no error, and a weight must be finite. */
const LEAST_VARIANCE = 1e-14;

/**
 * The levels that fit all links best, by weighted least squares. On a plain chain they are its
 * running sums; a link that spans many commits corrects every level in between.
 *
 * Points are eliminated last to first by the star-mesh transform, and the variances follow from
 * Takahashi's recurrence, so the time is linear while few links overlap. A point that nothing
 * ties to the earlier ones continues from the point before it.
 */
export function fitLevels(count: number, links: Iterable<Link>): Level[] {
  const tiesBack = Array.from({ length: count }, () => new Map<number, Tie>());
  const tie = (from: number, to: number, logRatio: number, weight: number) => {
    const known = tiesBack[to]?.get(from);
    if (known) {
      known.weight += weight;
      known.logRatio += ((logRatio - known.logRatio) * weight) / known.weight;
    } else tiesBack[to]?.set(from, { logRatio, weight });
  };
  for (const { from, to, logRatio, variance } of links) {
    const weight = 1 / Math.max(variance, LEAST_VARIANCE);
    if (from < to) tie(from, to, logRatio, weight);
    else if (from > to) tie(to, from, -logRatio, weight);
  }
  for (const ties of tiesBack.toReversed()) {
    const total = totalWeight(ties);
    for (const [i, a] of ties) {
      for (const [j, b] of ties) {
        if (i < j) tie(i, j, a.logRatio - b.logRatio, (a.weight * b.weight) / total);
      }
    }
  }

  const levels: Level[] = [];
  const covariances = new Map<number, number>();
  const covariance = (i: number, j: number) =>
    (i === j ? levels[i]?.variance : covariances.get(Math.max(i, j) * count + Math.min(i, j))) ?? 0;
  for (const [point, ties] of tiesBack.entries()) {
    if (ties.size === 0) {
      levels.push(levels.at(-1) ?? { level: 0, variance: 0 });
      continue;
    }
    const total = totalWeight(ties);
    const fitted = { level: 0, variance: 1 / total };
    for (const [i, { logRatio, weight }] of ties) {
      let shared = 0;
      for (const [j, other] of ties) shared += (other.weight / total) * covariance(i, j);
      covariances.set(point * count + i, shared);
      fitted.level += (weight / total) * ((levels[i]?.level ?? 0) + logRatio);
      fitted.variance += (weight / total) * shared;
    }
    levels.push(fitted);
  }
  return levels;
}

function totalWeight(ties: Map<number, Tie>): number {
  let total = 0;
  for (const { weight } of ties.values()) total += weight;
  return total;
}
