import { defaultBase } from '../checkout/default-base.ts';
import { tryGit } from '../checkout/git.ts';
import { localCommit, resolveCommit } from '../checkout/revisions.ts';
import { GateError } from '../errors.ts';
import type { BySide, Revision } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Workbench } from './workbench.ts';

export interface Chosen {
  /** What is checked out: for a working tree with changes, its snapshot. */
  sha: string;
  shown: Revision;
}

type Wishes = Pick<Settings, 'base' | 'head'>;

export async function findRevisions(workbench: Workbench, wishes: Wishes): Promise<BySide<Chosen>> {
  const head = await findHead(workbench, wishes);
  if (wishes.base !== undefined) return { base: await named(workbench, wishes.base, 'base'), head };
  const shown = await defaultBase(workbench.workspace, head.shown.sha);
  return { base: { sha: shown.sha, shown }, head };
}

export async function findHead(workbench: Workbench, wishes: Wishes): Promise<Chosen> {
  if (wishes.head !== undefined) return named(workbench, wishes.head, 'head');
  const { workspace } = workbench;
  const commit = await localCommit(workspace, 'HEAD');
  if (commit === undefined) {
    throw new GateError(
      'no-commit',
      'This branch has no commit yet, so there is nothing to compare with. Commit first.',
    );
  }
  const sha = await workbench.snapshot();
  if (sha !== commit) return { sha, shown: { sha: commit, label: 'working tree', dirty: true } };
  const label = await tryGit(workspace, ['symbolic-ref', '--quiet', '--short', 'HEAD']);
  return { sha, shown: { sha, label } };
}

async function named({ workspace, context }: Workbench, revision: string, side: keyof Wishes) {
  const sha = await resolveCommit(workspace, revision, context.fetchEnv);
  const label = context.labels?.[side] ?? (sha.startsWith(revision) ? undefined : revision);
  return { sha, shown: { sha, label } };
}
