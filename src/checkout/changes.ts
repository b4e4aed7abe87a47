import { git, records } from './git.ts';
import type { Side } from './side.ts';

/** Paths from the root. A renamed file counts under both of its names. */
export async function changedFiles(
  { root }: Pick<Side, 'root'>,
  baseSha: string,
  headSha: string,
): Promise<string[]> {
  const flags = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
  return records(await git(root, ['diff-tree', ...flags, baseSha, headSha]));
}
