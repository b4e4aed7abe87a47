import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { git, records } from '../checkout/git.ts';
import { findWorkspace, parentsOf, resolveCommit } from '../checkout/revisions.ts';
import type { Commit, History } from '../history/history.ts';
import { recordedBase, timelineOf } from '../history/timeline.ts';
import { short } from '../history/wording.ts';
import type { Note } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Context } from './workbench.ts';

export interface Occasion {
  scheduled?: boolean;
  /** What the event calls base, such as the commit before a push. */
  eventBase?: string;
}

/** What a run that adds to the history measures. */
export interface Recording {
  /** When the run began. */
  time: string;
  head: Commit;
  /** Unset when there is nothing new to measure. */
  base?: Commit;
  /** The last recorded commit, where the user's `base` would leave a hole after it. */
  bridge?: Commit;
  notes: Note[];
}

/** The files with uncommitted changes. What the gate itself writes there is no change. */
export async function uncommittedFiles({ cwd }: Context, ownFiles: readonly string[]) {
  const workspace = await findWorkspace(cwd);
  const own = await Promise.all(
    ownFiles.map(async (file) => {
      const folder = dirname(resolve(cwd, file));
      return join(await realpath(folder).catch(() => folder), basename(file));
    }),
  );
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  return records(await git(workspace, status))
    .map((record) => record.slice(3))
    .filter((file) => !own.includes(join(workspace, file)));
}

export async function planRecording(
  history: History,
  settings: Settings,
  { cwd, fetchEnv }: Context,
  { scheduled, eventBase }: Occasion,
): Promise<Recording> {
  const now = Date.now();
  const workspace = await findWorkspace(cwd);
  const commitAt = async (revision: string): Promise<Commit> => {
    const sha = await resolveCommit(workspace, revision, fetchEnv);
    const seconds = await git(workspace, ['log', '-1', '--no-show-signature', '--format=%ct', sha]);
    // A commit that is dated in the future would stay the last one for ever.
    return { sha, time: new Date(Math.min(Number(seconds) * 1000, now)).toISOString() };
  };
  // A force push may have taken it away.
  const ifStillThere = async (sha?: string) =>
    sha === undefined ? undefined : commitAt(sha).catch(() => undefined);

  const timeline = timelineOf(history);
  const isRecorded = ({ sha }: Commit) => timeline.some(({ commit }) => commit.sha === sha);
  const head = await commitAt(settings.head ?? 'HEAD');
  const plan: Recording = { time: new Date(now).toISOString(), head, notes: [] };

  if (settings.base !== undefined) {
    const base = await commitAt(settings.base);
    if (isRecorded(base) || isRecorded(head)) return { ...plan, base };
    return { ...plan, base, bridge: await ifStillThere(recordedBase(timeline, head)) };
  }
  if (scheduled && isRecorded(head)) return plan;

  const [parent] = await parentsOf(workspace, head.sha);
  const wanted = recordedBase(timeline, head, eventBase);
  const recorded = await ifStillThere(wanted);
  const base = recorded ?? (await ifStillThere(eventBase)) ?? (await commitAt(parent ?? head.sha));
  if (wanted !== undefined && !recorded) {
    plan.notes.push({
      code: 'history-gap',
      level: 'warning',
      message: `The last recorded commit, ${short(wanted)}, cannot be fetched, so trends miss any change between it and ${short(base.sha)}.`,
    });
  } else if (recorded && eventBase !== undefined && recorded.sha !== eventBase) {
    plan.notes.push({
      code: 'history-base',
      level: 'info',
      message: `Base is ${short(base.sha)}, the last recorded commit before this one. The commits between were not recorded, so their changes count here.`,
    });
  }
  return { ...plan, base };
}
