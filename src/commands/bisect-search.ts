import { parentsOf } from '../checkout/revisions.ts';
import { findBoundary, halfOf, sideOf, slowdownOf, thresholdFor } from '../history/bisection.ts';
import { idOf } from '../history/history.ts';
import { short } from '../history/wording.ts';
import type { Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Builds, Comparison } from './bisect-builds.ts';
import { lineOfDescent, mergeBase } from './bisect-range.ts';
import { narrowedTo } from './follow-up.ts';
import type { Workbench } from './workbench.ts';

export interface Finding {
  /** The last fast commit against the first slow one. */
  comparison: Comparison;
  confirmed: boolean;
  /** The commits between those two, none of which could be measured. */
  between: string[];
  /** The merge that brought the slow commit in. */
  merge?: string;
}

/** Follows the worst of the `slower` rows; the others are measured only at the end. */
export function createSearch(
  workbench: Workbench,
  settings: Settings,
  builds: Builds,
  slower: Row[],
) {
  const target = slower.reduce((worst, row) => (slowdownOf(row) > slowdownOf(worst) ? row : worst));
  const threshold = thresholdFor(target);
  const probing = narrowedTo(settings, [target]);
  const rulesAt = (bar: number) => [
    ...settings.rules,
    ...probing.only.map((match) => ({ match, threshold: bar })),
  ];
  const targetIn = ({ rows, failure }: Comparison) =>
    failure ? undefined : rows.find((row) => idOf(row) === idOf(target));
  const say = (text: string) => workbench.context.onProgress({ kind: 'step', text });
  const skipped = new Map<string, string>();
  const measured = new Map<string, Row>();

  /** Whether `commit` is slower than `good` by `bar`. */
  async function classify(good: string, commit: string, bar: number) {
    if (skipped.has(commit)) return 'unusable';
    const earlier = measured.get(good + commit);
    if (earlier && earlier.threshold !== bar) {
      // What it showed at another bar saves a build. If asked again, it is measured again.
      measured.delete(good + commit);
      return sideOf({ ...earlier, verdict: 'inconclusive', threshold: bar });
    }
    const comparison = await builds.compare({ ...probing, rules: rulesAt(bar) }, good, commit);
    const row = targetIn(comparison);
    const side = row ? sideOf(row) : 'unusable';
    if (row && side !== 'unusable') measured.set(good + commit, row);
    else skipped.set(commit, comparison.failure?.message ?? 'It lacks the benchmark.');
    say(`${short(commit)} ${side === 'unusable' ? 'cannot be measured' : `is ${side}`}`);
    return side;
  }

  async function search(good: string, bad: string, bar: number): Promise<Finding> {
    const line = await lineOfDescent(workbench.workspace, good, bad);
    const at = (commit: number) => line[commit] ?? bad;
    let comparison: Comparison = { base: good, head: bad, rows: [], notes: [] };
    say(`Searching from ${short(good)} to ${short(bad)}`);
    const { fast, slow, confirmed } = await findBoundary(line.length - 1, {
      classify: (commit) => classify(good, at(commit), bar),
      retain: (commits) => builds.retain(commits.map(at)),
      async confirm(base, head) {
        say(`Confirming ${short(at(head))} against ${short(at(base))}`);
        const confirming = { ...narrowedTo(settings, slower), rules: rulesAt(threshold) };
        comparison = await builds.compare(confirming, at(base), at(head));
        return targetIn(comparison)?.verdict === 'regression';
      },
    });
    const finding = { comparison, confirmed, between: line.slice(fast + 1, slow) };
    if (confirmed && settings.explain) finding.comparison = await builds.explained(comparison);
    if (!confirmed || finding.between.length > 0) return finding;
    return (await searchMerged(at(fast), at(slow))) ?? finding;
  }

  /**
   * A merged branch is judged against the commit that it forked from. Against good, it would
   * look slow merely for lacking what the main line had gained by then.
   */
  async function searchMerged(parent: string, merge: string): Promise<Finding | undefined> {
    for (const tip of await parentsOf(workbench.workspace, merge)) {
      const fork = await mergeBase(workbench.workspace, parent, tip);
      if (fork === undefined || fork === tip) continue;
      if ((await classify(fork, tip, threshold)) !== 'slow') continue;
      const finding = await search(fork, tip, threshold);
      if (finding.confirmed && finding.between.length === 0) return { ...finding, merge };
    }
    return undefined;
  }

  /** Small changes may cross the threshold before the large one comes, which lies nearer halfway. */
  async function find(good: string, bad: string): Promise<Finding> {
    const first = await search(good, bad, threshold);
    const halfway = halfOf(target);
    if (first.confirmed || halfway === threshold || halfway === Infinity) return first;
    const second = await search(good, bad, halfway);
    return second.confirmed ? second : first;
  }

  return { target, skipped, find };
}
