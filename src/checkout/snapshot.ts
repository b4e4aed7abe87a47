import { existsSync } from 'node:fs';
import {
  appendFile,
  copyFile,
  lstat,
  lutimes,
  mkdir,
  mkdtemp,
  stat,
  utimes,
} from 'node:fs/promises';
import { join } from 'node:path';
import { git, records, tryGit } from './git.ts';
import { gitlinks, isCheckedOut, openRepository, type Repository } from './repository.ts';
import type { Env } from './side.ts';

const AUTHOR = ['-c', 'user.name=perf-gate', '-c', 'user.email=perf-gate@localhost'];

/** The object store for snapshots, which keeps them out of the user's repository. */
export const snapshotStore = (scratch: string) => join(scratch, 'objects');

/** The environment in which git finds snapshots beside a repository's own objects. */
export async function seeingSnapshots(scratch: string): Promise<Env> {
  await mkdir(snapshotStore(scratch), { recursive: true });
  // Quoted, since git would split a bare path at a colon.
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(snapshotStore(scratch)) };
}

/**
 * A commit that holds the working tree as it is, with its untracked files and its submodules'
 * changes. With no change, that is HEAD itself.
 */
export async function snapshot(repository: Repository, scratch: string): Promise<string> {
  const { root } = repository;
  const store = snapshotStore(scratch);
  await mkdir(join(store, 'info'), { recursive: true });
  await appendFile(join(store, 'info', 'alternates'), `${repository.objects}\n`);
  const index = join(await mkdtemp(join(scratch, 'index-')), 'index');
  if (existsSync(repository.index)) {
    await copyFile(repository.index, index);
    // Git rereads the files that are as new as the index. A newer copy would hide their edits.
    const written = Math.floor((await stat(repository.index)).mtimeMs / 1000);
    await utimes(index, written, written);
  }

  const env = { GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: store };
  // From 2.34 on, git needs --sparse for the edits outside a sparse checkout. Before, it refuses it.
  const added = await tryGit(root, ['add', '--all', '--sparse'], { env });
  if (added === undefined) await git(root, ['add', '--all'], { env });
  for (const { path } of await gitlinks(root, env)) {
    if (!isCheckedOut(join(root, path))) continue;
    const inner = await snapshot(await openRepository(join(root, path)), scratch);
    await git(root, ['update-index', '--cacheinfo', '160000', inner, path], { env });
  }
  const tree = await git(root, ['write-tree'], { env });
  const [head = '', headTree] = (await git(root, ['rev-parse', 'HEAD', 'HEAD^{tree}'])).split('\n');
  if (tree === headTree) return head;
  const message = ['-m', 'Uncommitted changes'];
  return git(root, [...AUTHOR, 'commit-tree', '--no-gpg-sign', '-p', head, ...message, tree], {
    env,
  });
}

/**
 * Gives the untracked files in a snapshot's checkout the times that they have in the workspace.
 * Else an old build that nobody told git to ignore would look as new as the sources, and be run.
 */
export async function backdateUntracked(workspace: string, checkout: string): Promise<void> {
  const untracked = await git(workspace, ['ls-files', '-z', '--others', '--exclude-standard']);
  for (const path of records(untracked)) {
    await lstat(join(workspace, path))
      .then(({ atime, mtime }) => lutimes(join(checkout, path), atime, mtime))
      // It may have come or gone since the snapshot.
      .catch(() => undefined);
  }
}
