import type { Row } from '../result.ts';
import { costOf } from './series.ts';

/** As a log ratio. A rise from zero is larger than any. */
export function slowdownOf(row: Row): number {
  return row.change === null ? Infinity : costOf(Math.log1p(row.change), row);
}

/** The threshold that lies halfway from good to bad. */
export const halfOf = (goodToBad: Row): number => Math.expm1(slowdownOf(goodToBad) / 2);

/** No more than half of the whole slowdown, so that a slow commit is well clear of it. */
export function thresholdFor(goodToBad: Row): number {
  return Math.min(goodToBad.threshold, halfOf(goodToBad));
}

/** An inconclusive step goes by its estimate. The confirmation catches it if that was wrong. */
export function sideOf(row: Row): 'fast' | 'slow' | 'unusable' {
  if (row.verdict === 'regression') return 'slow';
  if (row.verdict === 'pass' || row.verdict === 'improvement') return 'fast';
  if (row.verdict !== 'inconclusive' || row.change === null) return 'unusable';
  return slowdownOf(row) > Math.log1p(row.threshold) ? 'slow' : 'fast';
}

/** The measurements that a search makes, on commits that are numbered from good (0) to bad. */
export interface Probes {
  /** Measures a commit against good. `unusable` for one that cannot be built or run. */
  classify(commit: number): Promise<'fast' | 'slow' | 'unusable'>;
  /** Whether `slow` proves slower than `fast` when the two are measured against each other. */
  confirm(fast: number, slow: number): Promise<boolean>;
  /** Only these commits are likely to be measured again. */
  retain(commits: readonly number[]): Promise<void>;
}

interface Boundary {
  /** The last fast commit and the first slow one. Any commits between them are unusable. */
  fast: number;
  slow: number;
  confirmed: boolean;
}

const MOST_RETREATS = 2;

/** Broken commits come in runs, so the next try keeps as far from them as from the edges. */
function middleOfWidestGap(tried: readonly number[]): number | undefined {
  const gaps = tried.map((from, index) => ({ from, width: (tried[index + 1] ?? from) - from }));
  const { from, width } = gaps.reduce((widest, gap) => (gap.width > widest.width ? gap : widest));
  return width > 1 ? from + Math.floor(width / 2) : undefined;
}

/**
 * Finds where fast turns into slow. One wrong answer leads the search to a false boundary, with
 * the misjudged commit at its edge. So when a boundary is not confirmed, both of its commits are
 * measured again, and the search goes on from whichever changes sides.
 */
export async function findBoundary(last: number, probes: Probes): Promise<Boundary> {
  // Each ends in the commit that is closest to the boundary.
  const known = { fast: [0], slow: [last] };
  const unusable = new Set<number>();
  const edges = () => ({ fast: known.fast.at(-1) ?? 0, slow: known.slow.at(-1) ?? last });

  async function narrow(): Promise<void> {
    for (;;) {
      const { fast, slow } = edges();
      const tried = [...unusable].filter((commit) => commit > fast && commit < slow);
      const middle = middleOfWidestGap([fast, ...tried.sort((a, b) => a - b), slow]);
      if (middle === undefined) return;
      const side = await probes.classify(middle);
      if (side === 'unusable') unusable.add(middle);
      else known[side].push(middle);
      await probes.retain([0, ...known.fast.slice(-2), ...known.slow.slice(-2)]);
    }
  }

  async function changesSides(from: 'fast' | 'slow', to: 'fast' | 'slow'): Promise<boolean> {
    const commit = edges()[from];
    if (known[from].length === 1 || (await probes.classify(commit)) !== to) return false;
    known[from].pop();
    known[to].push(commit);
    return true;
  }

  for (let retreats = 0; ; retreats++) {
    await narrow();
    const { fast, slow } = edges();
    if (await probes.confirm(fast, slow)) return { fast, slow, confirmed: true };
    const misjudged =
      retreats < MOST_RETREATS &&
      ((await changesSides('slow', 'fast')) || (await changesSides('fast', 'slow')));
    if (!misjudged) return { fast, slow, confirmed: false };
  }
}
