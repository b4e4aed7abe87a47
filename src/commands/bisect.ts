import { fetchHistory, resolveCommit } from '../checkout/revisions.ts';
import { GateError } from '../errors.ts';
import { slowdownOf } from '../history/bisection.ts';
import { idOf } from '../history/history.ts';
import { short } from '../history/wording.ts';
import { errorResult, overallVerdict } from '../outcome.ts';
import type { Note, Result, Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { createBuilds, type Comparison } from './bisect-builds.ts';
import { mergeBase, subjectOf } from './bisect-range.ts';
import { createSearch, type Finding } from './bisect-search.ts';
import { isSlower, labelOf } from './follow-up.ts';
import { methodOf } from './method.ts';
import { withWorkbench, type Context, type Workbench } from './workbench.ts';

interface Range {
  good: string;
  bad: string;
}

const MOST_NAMED = 10;

const note = (code: string, level: Note['level'], message: string): Note => ({
  code,
  level,
  message,
});

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

/** Finds the first slow commit. Its result compares that commit with its parent. Never throws. */
export function bisect(range: Range, settings: Settings, context: Context): Promise<Result> {
  return withWorkbench(settings, context, (workbench) => hunt(workbench, range, settings)).catch(
    (error: unknown) => errorResult('bisect', error),
  );
}

async function hunt(workbench: Workbench, range: Range, settings: Settings): Promise<Result> {
  const { good, bad } = await findEnds(workbench, range);
  const builds = createBuilds(workbench);
  const resultOf = ({ base, head, rows, measured, ...comparison }: Comparison, found: Note[]) => {
    const notes = [...found, ...comparison.notes, ...workbench.notes];
    const shown = { base: { sha: base }, head: { sha: head } };
    return {
      version: 1,
      command: 'bisect',
      verdict: overallVerdict(rows, notes),
      ...shown,
      benchmarks: rows,
      notes,
      method: methodOf(settings, shown, measured),
      environment: measured?.environment,
    } satisfies Result;
  };

  const ends = await builds.compare(settings, good, bad);
  const slower = ends.rows.filter(isSlower);
  if (ends.failure || slower.length === 0) return resultOf(ends, [whyNoSearch(ends)]);

  const { find, target, skipped } = createSearch(workbench, settings, builds, slower);
  const finding = await find(good, bad);
  const { comparison, confirmed, between, merge } = finding;
  const notes = [...skipped]
    .slice(0, MOST_NAMED)
    .map(([sha, reason]) => note('skipped-commit', 'info', `${short(sha)} was skipped. ${reason}`));
  if (!confirmed || between.length > 0) {
    // Bad is slower all the same, and the table should show that.
    return resultOf(confirmed ? comparison : ends, [whyNoCulprit(finding, target), ...notes]);
  }

  if (merge) notes.push(note('merged-by', 'info', `It came in with the merge ${short(merge)}.`));
  const explained = new Set(comparison.rows.filter(isSlower).map(idOf));
  const others = slower.filter((row) => !explained.has(idOf(row))).map(labelOf);
  if (others.length > 0) {
    const message = `Another commit slowed ${listed(others)}. To find it, bisect again with \`only\`.`;
    notes.push(note('other-culprit', 'warning', message));
  }
  const left = comparison.rows.find((row) => idOf(row) === idOf(target));
  if (left && slowdownOf(left) < slowdownOf(target) / 2) {
    const message = `This commit explains less than half of the slowdown of ${labelOf(target)}. To find the rest, bisect again with it as good.`;
    notes.push(note('other-culprit', 'warning', message));
  }
  const { head: sha } = comparison;
  const culprit = { sha, subject: await subjectOf(workbench.workspace, sha) };
  return { ...resultOf(comparison, notes), culprit };
}

async function findEnds({ workspace, context, notes }: Workbench, range: Range): Promise<Range> {
  const given = await resolveCommit(workspace, range.good, context.fetchEnv);
  const bad = await resolveCommit(workspace, range.bad, context.fetchEnv);
  await fetchHistory(workspace, [given, bad], context.fetchEnv);
  const good = await mergeBase(workspace, given, bad);
  if (good === undefined || good === bad) {
    const cause = good ? 'does not come after' : 'shares no history with';
    throw new GateError(
      'bad-range',
      `Bad (${range.bad}) ${cause} good (${range.good}). Good is the older, faster commit.`,
    );
  }
  if (good !== given) {
    const message = `Good is no ancestor of bad, so the search starts at ${short(good)}, where they parted.`;
    notes.push(note('range-moved', 'warning', message));
  }
  return { good, bad };
}

function whyNoSearch({ rows, notes, failure }: Comparison): Note {
  if (failure) {
    return note('bisect-ends', 'error', 'Good (base) and bad (head) must both build and run.');
  }
  if (overallVerdict(rows, notes) === 'pass') {
    return note(
      'bisect-alike',
      'warning',
      'Bad is no slower than good when both are built today, so look at the toolchain.\n' +
        'A new compiler, runtime, dependency or machine changes both alike. `keep` shows such changes.',
    );
  }
  return note(
    'bisect-unsettled',
    'warning',
    'Bad could not be shown to be slower than good, so there was nothing to search for.\n' +
      'Raise `budget`, or use a quieter machine. If they are alike, look at the toolchain.',
  );
}

function whyNoCulprit({ comparison: { head }, confirmed, between }: Finding, target: Row): Note {
  if (confirmed) {
    const suspects = listed([...between, head].map(short));
    const message = `The first slow commit is one of ${suspects}. All but the last cannot be measured.`;
    return note('bisect-range', 'warning', message);
  }
  return note(
    'bisect-gradual',
    'warning',
    `${labelOf(target)} turns slow near ${short(head)}, but that commit did not prove slower than the one before it.\n` +
      'Several small changes may add up. Lower `threshold` to find the first of them.',
  );
}
