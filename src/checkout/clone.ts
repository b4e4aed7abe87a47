import { existsSync } from 'node:fs';
import { appendFile, copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import type { Note } from '../result.ts';
import { git, records, tryGit } from './git.ts';
import { gitlinks, type Repository } from './repository.ts';
import type { Env } from './side.ts';
import { seeingSnapshots, snapshotStore } from './snapshot.ts';
import { findSubmodule } from './submodules.ts';

export interface Cloning {
  scratch: string;
  signal: AbortSignal;
  fetchEnv?: Env;
  /** The submodules that had to be fetched, by URL and commit. */
  downloads: Map<string, Promise<Repository>>;
  warn: (note: Note) => void;
}

const WHOLE_TREE = ['core.sparseCheckout=false', 'index.sparse=false', 'checkout.workers=0'];
const LFS_FILTER = ['filter.lfs.process=git-lfs filter-process', 'filter.lfs.required=true'];
/** What a build may ask of a checkout. Authorization headers stay behind. */
const INHERITED_CONFIG = String.raw`^(remote\.origin\.url|filter\..*|core\.(autocrlf|eol))$`;

/**
 * Checks `sha` out at `target`, with its submodules, as a repository of its own that borrows the
 * source's objects. Unlike a worktree, it leaves no trace in the source.
 */
export async function cloneAt(
  source: Repository,
  sha: string,
  target: string,
  cloning: Cloning,
): Promise<void> {
  await createRepository(source, sha, target, cloning.scratch);

  // The source's own config does the checkout: its filters, its LFS store, and its remote for
  // the blobs that a partial clone lacks.
  const hasLfs = (await which('git-lfs', { nothrow: true })) !== null;
  const config = [...WHOLE_TREE, ...(hasLfs ? LFS_FILTER : [])].flatMap((line) => ['-c', line]);
  await git(target, [...config, 'read-tree', '--reset', '-u', sha], {
    signal: cloning.signal,
    env: {
      ...cloning.fetchEnv,
      GIT_DIR: source.gitDir,
      GIT_WORK_TREE: target,
      GIT_INDEX_FILE: join(target, '.git', 'index'),
      ...(await seeingSnapshots(cloning.scratch)),
    },
  });

  if (!hasLfs && (await git(target, ['ls-files', ':(attr:filter=lfs)']))) {
    cloning.warn({
      code: 'no-lfs',
      level: 'warning',
      message:
        'git-lfs is not installed, so the checkouts hold pointers in place of the LFS files.',
    });
  }
  for (const link of await gitlinks(target)) {
    const inner = await findSubmodule(source, target, link, cloning);
    if (inner) await cloneAt(inner, link.sha, join(target, link.path), cloning);
  }
}

async function createRepository(source: Repository, sha: string, target: string, scratch: string) {
  const store = snapshotStore(scratch);
  await Promise.all([target, store].map((folder) => mkdir(folder, { recursive: true })));
  const [tags, config] = await Promise.all([
    git(source.root, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']),
    tryGit(source.root, ['config', '--local', '-z', '--get-regexp', INHERITED_CONFIG]),
    git(target, ['init', '--quiet', '--template=', `--object-format=${source.objectFormat}`], {
      env: { GIT_DEFAULT_REF_FORMAT: 'files' },
    }),
  ]);
  const gitDir = join(target, '.git');
  // Builds that install a hook or an exclude take these folders for granted.
  for (const folder of ['hooks', 'info']) await mkdir(join(gitDir, folder), { recursive: true });
  await appendFile(join(gitDir, 'objects', 'info', 'alternates'), `${source.objects}\n${store}\n`);
  await writeFile(join(gitDir, 'HEAD'), `${sha}\n`);
  if (tags) await writeFile(join(gitDir, 'packed-refs'), `${tags}\n`);
  if (existsSync(source.shallowFile)) await copyFile(source.shallowFile, join(gitDir, 'shallow'));
  for (const entry of records(config)) {
    const [key = '', ...value] = entry.split('\n');
    await git(target, ['config', key, value.join('\n')]);
  }
}
