import { realpath } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { GateError, messageOf } from '../errors.ts';
import { git, tryGit } from './git.ts';
import type { Env } from './side.ts';

const FETCH_TIMEOUT_MS = 15 * 60_000;
const RETRY_AFTER_MS = 1000;
const WHOLE_SHA = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;

export async function findWorkspace(cwd: string): Promise<string> {
  try {
    return await realpath(await git(cwd, ['rev-parse', '--show-toplevel']));
  } catch (error) {
    if (error instanceof GateError && error.code === 'no-git') throw error;
    throw new GateError(
      'not-a-repository',
      `${cwd} is not in a git repository that can be used. Run perf-gate inside one; in a workflow, add actions/checkout first.\n${messageOf(error)}`,
    );
  }
}

export function localCommit(workspace: string, revision: string): Promise<string | undefined> {
  const query = ['rev-parse', '-q', '--verify', '--end-of-options', `${revision}^{commit}`];
  // A partial clone would fetch a missing commit by itself, with all of its ancestors.
  return tryGit(workspace, query, { env: { GIT_NO_LAZY_FETCH: '1' } });
}

async function isShallow(workspace: string): Promise<boolean> {
  return (await git(workspace, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** Brings objects only: no branch, tag or FETCH_HEAD changes. */
function fetchObjects(workspace: string, flags: string[], shas: readonly string[], env?: Env) {
  const only = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
  return git(workspace, ['fetch', ...only, ...flags, 'origin', ...shas], {
    env,
    timeoutMs: FETCH_TIMEOUT_MS,
  });
}

/** Makes sure that a commit is here. A full clone stays full. */
export async function fetchCommit(workspace: string, sha: string, fetchEnv?: Env): Promise<void> {
  if (await localCommit(workspace, sha)) return;
  const flags = (await isShallow(workspace)) ? ['--depth=1'] : [];
  const fetch = () => fetchObjects(workspace, flags, [sha], fetchEnv);
  // Every shallow checkout needs this, so a passing fault of the network must not fail the gate.
  await fetch().catch(() => sleep(RETRY_AFTER_MS).then(fetch));
}

/** Brings the whole ancestry of these commits into a shallow clone. */
export async function fetchHistory(
  workspace: string,
  shas: readonly string[],
  fetchEnv?: Env,
): Promise<void> {
  if (await isShallow(workspace)) await fetchObjects(workspace, ['--unshallow'], shas, fetchEnv);
}

/** Reads the commit itself, because a shallow clone hides the parents from `HEAD^`. */
export async function parentsOf(workspace: string, sha: string): Promise<string[]> {
  const [header = ''] = (await git(workspace, ['cat-file', 'commit', sha])).split('\n\n');
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** The commit that a revision names, fetched from `origin` where the clone lacks it. */
export async function resolveCommit(
  workspace: string,
  revision: string,
  fetchEnv?: Env,
): Promise<string> {
  let reason = '';
  try {
    const sha = await findCommit(workspace, revision, fetchEnv);
    if (sha) return sha;
  } catch (error) {
    reason = `\n${messageOf(error)}`;
  }
  throw new GateError(
    'unknown-revision',
    `The revision "${revision}" was not found, here or on origin. Check its spelling, or fetch it first.${reason}`,
  );
}

async function findCommit(
  workspace: string,
  revision: string,
  fetchEnv?: Env,
): Promise<string | undefined> {
  const local =
    (await localCommit(workspace, revision)) ??
    (await localCommit(workspace, `origin/${revision}`));
  if (local || !(await tryGit(workspace, ['remote', 'get-url', 'origin']))) return local;

  const sha = await nameToSha(workspace, revision, fetchEnv);
  if (sha === undefined) return undefined;
  await fetchCommit(workspace, sha, fetchEnv);
  return localCommit(workspace, sha);
}

async function nameToSha(workspace: string, revision: string, fetchEnv?: Env) {
  if (WHOLE_SHA.test(revision)) return revision;

  const [, start, step, digits] = /^(.+)([~^])(\d*)$/.exec(revision) ?? [];
  if (start !== undefined) {
    const count = digits ? Number(digits) : 1;
    const from = await findCommit(workspace, start, fetchEnv);
    if (from === undefined || count === 0) return from;
    const parents = await parentsOf(workspace, from);
    if (step === '^') return parents[count - 1];
    return parents[0] && findCommit(workspace, `${parents[0]}~${count - 1}`, fetchEnv);
  }

  const name = revision.replace(/^(refs\/remotes\/)?origin\//, '');
  const candidates = [name, `refs/${name}`, `refs/tags/${name}`, `refs/heads/${name}`];
  const listing = await git(workspace, ['ls-remote', 'origin', '--', ...candidates], {
    env: fetchEnv,
    timeoutMs: FETCH_TIMEOUT_MS,
  });
  const refs = listing.split('\n').map((line) => line.split('\t'));
  return candidates.map((ref) => refs.find(([, found]) => found === ref)?.[0]).find(Boolean);
}
