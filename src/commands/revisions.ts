import { changeTo } from '../checkout/changes.ts';
import { defaultBase } from '../checkout/default-base.ts';
import { tryGit } from '../checkout/git.ts';
import { fromRoot } from '../checkout/paths.ts';
import { localCommit, resolveCommit } from '../checkout/revisions.ts';
import { GateError } from '../errors.ts';
import type { BySide, Note, Revision } from '../result.ts';
import type { Settings } from '../settings.ts';
import type { Workbench } from './workbench.ts';

export interface Chosen {
  /** What is checked out: for a working tree with changes, its snapshot. */
  sha: string;
  shown: Revision;
}

type Wishes = Pick<Settings, 'base' | 'head'>;

/** A note says when head is judged by a config that base does not share. */
export async function findRevisions(
  workbench: Workbench,
  settings: Settings,
): Promise<BySide<Chosen>> {
  const head = await findHead(workbench, settings);
  const chosen = { base: await findBase(workbench, settings, head), head };
  const config = settings.configFile && fromRoot(workbench.workspace, settings.configFile);
  const change = config && (await changeTo(workbench, config, chosen));
  if (config && change) workbench.notes.push(configNote(config, change === 'A'));
  return chosen;
}

function configNote(config: string, isNew: boolean): Note {
  if (isNew) {
    const message = `Base has no \`${config}\` yet, so both sides were measured by the new one.`;
    return { code: 'config-added', level: 'info', message };
  }
  const message = `This change edits \`${config}\`, and was judged by the edited file. Review that edit too.`;
  return { code: 'config-changed', level: 'warning', message };
}

async function findBase(workbench: Workbench, wishes: Wishes, head: Chosen): Promise<Chosen> {
  if (wishes.base !== undefined) return named(workbench, wishes.base, 'base');
  const shown = await defaultBase(workbench.workspace, head.shown.sha);
  return { sha: shown.sha, shown };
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
