import { changedFiles } from '../checkout/changes.ts';
import type { Side } from '../checkout/side.ts';
import { changedBenchmarkNotes } from '../measure/runner/changed-benchmarks.ts';
import { locate } from '../measure/runner/locate.ts';
import { errorNote, overallVerdict } from '../outcome.ts';
import { worstFirst } from '../report/sort.ts';
import type { BySide, Note, Result, Row } from '../result.ts';
import type { Settings } from '../settings.ts';
import { affectedSuites } from './affected-suites.ts';
import { measureSides, type Measured } from './measure-sides.ts';
import { methodOf } from './method.ts';
import type { Chosen } from './revisions.ts';
import type { Workbench } from './workbench.ts';

export interface Gated {
  result: Result;
  /** Unset when nothing was checked out. */
  sides?: BySide<Side>;
}

/** As many as one request can annotate. */
const MOST_LOCATED = 50;

const SAME_FILES: Note = {
  code: 'same-files',
  level: 'warning',
  message: 'Base and head hold the same files. To judge the last commit, set `base` to HEAD^.',
};

/** Judges head against base. Whatever goes wrong ends up in the result's notes. */
export async function gate(
  workbench: Workbench,
  settings: Settings,
  { base, head }: BySide<Chosen>,
): Promise<Gated> {
  const { notes } = workbench;
  const shown = { base: base.shown, head: head.shown };
  let sides: BySide<Side> | undefined;
  let measured: Measured | undefined;
  let skipped: string | undefined;
  let identical: true | undefined;
  try {
    const changed = await changedFiles(workbench, base.sha, head.sha);
    if (changed.length === 0) identical = true;
    if (identical && settings.base === undefined) notes.push(SAME_FILES);
    const suites = await affectedSuites(workbench, settings, { changed, headSha: head.sha });
    if (suites.length === 0) {
      skipped = 'No changed file matches `paths`, so nothing was measured.';
    } else {
      sides = await checkOutBoth(workbench, { base: base.sha, head: head.sha });
      const someSuitesSkipped = suites.length < settings.suites.length;
      measured = await measureSides(workbench, { ...settings, suites, someSuitesSkipped }, sides);
      notes.push(...measured.notes);
      if (measured.emptyShard) skipped = 'Every benchmark belongs to another shard.';
      else
        measured.rows = await annotate(workbench, settings, measured, {
          sides,
          changedFiles: changed,
        });
    }
  } catch (error) {
    notes.push(errorNote(error));
  }
  const rows = measured?.rows ?? [];
  const result: Result = {
    version: 1,
    command: 'run',
    verdict: skipped ? 'pass' : overallVerdict(rows, notes),
    ...shown,
    benchmarks: rows,
    notes: [...notes],
    skipped,
    identical,
    method: methodOf(settings, shown, measured),
    environment: measured?.environment,
  };
  return { result, sides };
}

/** Side by side, so that neither is the older on disk. Both end before an error goes on. */
export async function checkOutBoth(
  workbench: Workbench,
  shas: BySide<string>,
): Promise<BySide<Side>> {
  const base = workbench.checkOut('base', shas.base);
  const head = workbench.checkOut('head', shas.head);
  await Promise.allSettled([base, head]);
  return { head: await head, base: await base };
}

/** Adds to the regressions where they are defined, and why they got slower. */
async function annotate(
  workbench: Workbench,
  settings: Settings,
  { rows, runners, suites }: Measured,
  { sides, changedFiles }: { sides: BySide<Side>; changedFiles: string[] },
): Promise<Row[]> {
  if (workbench.context.signal.aborted) return rows;
  const formatOf = (suite: string) => suites.find(({ name }) => name === suite)?.format ?? '';
  workbench.notes.push(...(await changedBenchmarkNotes({ rows, sides, changedFiles, formatOf })));
  const regressed = worstFirst(rows.filter((row) => row.gated && row.verdict === 'regression'));
  for (const row of regressed.slice(0, MOST_LOCATED)) {
    row.location = await locate(row, sides.head, formatOf(row.suite));
  }
  if (!settings.explain || regressed.length === 0) return rows;
  const { explain } = await import('./explain.ts');
  return explain(rows, { workbench, sides, runners });
}
