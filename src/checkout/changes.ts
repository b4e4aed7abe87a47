import type { BySide } from '../result.ts';
import { git, records, tryGit } from './git.ts';
import { seeingSnapshots } from './snapshot.ts';

interface Place {
  workspace: string;
  scratch: string;
}

/** Paths from the root. A renamed file counts under both of its names. */
export async function changedFiles(
  { workspace, scratch }: Place,
  baseSha: string,
  headSha: string,
): Promise<string[]> {
  const flags = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
  const env = await seeingSnapshots(scratch);
  return records(await git(workspace, ['diff-tree', ...flags, baseSha, headSha], { env }));
}

export async function allFiles({ workspace, scratch }: Place, sha: string): Promise<string[]> {
  const env = await seeingSnapshots(scratch);
  return records(await git(workspace, ['ls-tree', '-r', '-z', '--name-only', sha], { env }));
}

/** Git's letter for what happened to one file: A for added, M for modified. Else nothing. */
export async function changeTo(
  { workspace, scratch }: Place,
  file: string,
  { base, head }: BySide<{ sha: string }>,
): Promise<string | undefined> {
  const query = ['diff-tree', '-r', '--name-status', base.sha, head.sha, '--', `:(literal)${file}`];
  return (await tryGit(workspace, query, { env: await seeingSnapshots(scratch) }))?.[0];
}
