import { parentsOf } from '../checkout/revisions.ts';
import { findBoundary, sideOf, slowdownOf, thresholdFor } from '../history/bisection.ts';
import { idOf } from '../history/history.ts';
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
  const rules = [...settings.rules, ...probing.only.map((match) => ({ match, threshold }))];
  const targetIn = ({ rows, failure }: Comparison) =>
    failure ? undefined : rows.find((row) => idOf(row) === idOf(target));
  const say = (text: string) => workbench.context.onProgress({ kind: 'step', text });
  const skipped = new Map<string, string>();

  async function classify(good: string, commit: string) {
    const comparison = await builds.compare({ ...probing, rules }, good, commit);
    const row = targetIn(comparison);
    const side = row ? sideOf(row) : 'unusable';
    if (side === 'unusable') {
      skipped.set(commit, comparison.failure?.message ?? 'It lacks the benchmark.');
    }
    say(`${commit.slice(0, 7)} ${side === 'unusable' ? 'cannot be measured' : `is ${side}`}`);
    return side;
  }

  async function search(good: string, bad: string): Promise<Finding> {
    const line = await lineOfDescent(workbench.workspace, good, bad);
    const at = (commit: number) => line[commit] ?? bad;
    let comparison: Comparison = { base: good, head: bad, rows: [], notes: [] };
    say(
      `Searching ${line.length - 1} commits, in about ${Math.ceil(Math.log2(line.length))} steps`,
    );
    const { fast, slow, confirmed } = await findBoundary(line.length - 1, {
      classify: (commit) => classify(good, at(commit)),
      retain: (commits) => builds.retain(commits.map(at)),
      async confirm(base, head) {
        say(`Confirming ${at(head).slice(0, 7)} against ${at(base).slice(0, 7)}`);
        const confirming = { ...narrowedTo(settings, slower), rules };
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
      if (fork === undefined || fork === tip || (await classify(fork, tip)) !== 'slow') continue;
      const finding = await search(fork, tip);
      if (finding.confirmed && finding.between.length === 0) return { ...finding, merge };
    }
    return undefined;
  }

  return { target, skipped, search };
}
