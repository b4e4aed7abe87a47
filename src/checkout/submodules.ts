import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../errors.ts';
import type { Cloning } from './clone.ts';
import { git, records, tryGit } from './git.ts';
import { isCheckedOut, openRepository, type Repository } from './repository.ts';
import { fetchCommit } from './revisions.ts';
import { seeingSnapshots } from './snapshot.ts';

/** How the parent reaches its remote. Headers are tied to a URL, so no other host sees them. */
const ACCESS_CONFIG = String.raw`^(http\..+\.extraheader|url\..+\.insteadof|core\.sshcommand|protocol\..*allow)$`;

/** A repository with the submodule's commit: the user's own copy where it can, else a new one. */
export async function findSubmodule(
  parent: Repository,
  checkout: string,
  { path, sha }: { path: string; sha: string },
  cloning: Cloning,
): Promise<Repository | undefined> {
  const name = await declaredName(checkout, path);
  // This resolves a relative URL, and makes `git submodule update` in `setup` find nothing to do.
  if (name !== undefined)
    await tryGit(checkout, ['--literal-pathspecs', 'submodule', 'init', '--', path]);

  const own = join(parent.root, path);
  if (isCheckedOut(own) && (await obtain(own, sha, cloning))) return openRepository(own);

  const setting = (key: string) => tryGit(checkout, ['config', `submodule.${name ?? ''}.${key}`]);
  const url = await setting('url');
  if (url === undefined || (await setting('update')) === 'none') return undefined;
  try {
    return await downloadOnce(parent, url, sha, cloning);
  } catch (error) {
    cloning.signal.throwIfAborted();
    cloning.warn({
      code: 'no-submodule',
      level: 'warning',
      message: `The submodule ${path} could not be fetched at ${sha.slice(0, 7)}, so its folder is empty. If it is private, check it out first (\`submodules: true\` in actions/checkout).\n${messageOf(error)}`,
    });
    return undefined;
  }
}

async function declaredName(checkout: string, path: string): Promise<string | undefined> {
  const query = [
    'config',
    '-z',
    '--file=.gitmodules',
    '--get-regexp',
    String.raw`^submodule\..*\.path$`,
  ];
  const entry = records(await tryGit(checkout, query)).find((found) => found.endsWith(`\n${path}`));
  return entry?.slice('submodule.'.length, -`.path\n${path}`.length);
}

async function obtain(root: string, sha: string, { scratch, fetchEnv }: Cloning): Promise<boolean> {
  const env = await seeingSnapshots(scratch);
  if ((await tryGit(root, ['cat-file', '-e', sha], { env })) !== undefined) return true;
  return fetchCommit(root, sha, fetchEnv).then(
    () => true,
    () => false,
  );
}

/** Both sides are checked out at once, and most often want the same commit. */
function downloadOnce(parent: Repository, url: string, sha: string, cloning: Cloning) {
  const key = `${url} ${sha}`;
  const running = cloning.downloads.get(key) ?? download(parent, url, sha, cloning);
  cloning.downloads.set(key, running);
  return running;
}

async function download(parent: Repository, url: string, sha: string, cloning: Cloning) {
  const root = await mkdtemp(join(cloning.scratch, 'module-'));
  await git(root, ['init', '--quiet', `--object-format=${parent.objectFormat}`]);
  await git(root, ['remote', 'add', '--', 'origin', url]);
  const env: NodeJS.ProcessEnv = {
    ...cloning.fetchEnv,
    // The URL comes from the revision under test, so git must treat it as a submodule's.
    GIT_PROTOCOL_FROM_USER: '0',
  };
  // In the environment, a header shows neither in the list of processes nor on disk.
  const access = records(
    await tryGit(parent.root, ['config', '-z', '--get-regexp', ACCESS_CONFIG]),
  );
  let count = Number(env.GIT_CONFIG_COUNT ?? process.env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of access.map((entry) => entry.split('\n'))) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count);
  const fetch = ['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', sha];
  await git(root, fetch, { env, signal: cloning.signal });
  return openRepository(root);
}
