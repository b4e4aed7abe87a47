import { git, tryGit } from '../checkout/git.ts';
import { fetchHistory, findWorkspace, parentsOf, resolveCommit } from '../checkout/revisions.ts';
import type { Env } from '../checkout/side.ts';
import { messageOf } from '../errors.ts';
import type { Job } from './job.ts';

export type Origin = Awaited<ReturnType<typeof openOrigin>>;

/** Questions about commits, answered from the checkout and, where it lacks them, its remote. */
export async function openOrigin(job: Job) {
  const workspace = await findWorkspace(job.workspace);
  const fetchEnv = await credentials(job, workspace);
  const resolve = (revision: string) => resolveCommit(workspace, revision, fetchEnv);
  return {
    fetchEnv,
    resolve,
    find: (revision: string) => resolve(revision).catch(() => undefined),
    /** Throws when origin is out of reach, where going on would judge only a branch's last commit. */
    findBranch: (name: string) =>
      resolve(`origin/${name}`).catch((error: unknown) => {
        if (/^git \S+ failed/m.test(messageOf(error))) throw error;
        return undefined;
      }),
    parents: async (revision: string) => parentsOf(workspace, await resolve(revision)),

    async mergeBase(...revisions: [string, string]) {
      const shas = [await resolve(revisions[0]), await resolve(revisions[1])];
      await fetchHistory(workspace, shas, fetchEnv);
      return tryGit(workspace, ['merge-base', ...shas]);
    },

    async isBranchOrTag(sha: string) {
      const listing = ['ls-remote', '--heads', '--tags', 'origin'];
      return new RegExp(`^${sha}\t`, 'm').test(await git(workspace, listing, { env: fetchEnv }));
    },
  };
}

/**
 * After `persist-credentials: false` the checkout has no way to fetch. The token goes to git in
 * its environment, not in arguments or a file, and is sent to the job's own server alone.
 */
async function credentials({ token, serverUrl }: Job, workspace: string): Promise<Env | undefined> {
  const server = `${new URL(serverUrl).origin}/`;
  const persisted = await tryGit(workspace, [
    'config',
    '--get-urlmatch',
    'http.extraheader',
    server,
  ]);
  if (!token || /^authorization:/i.test(persisted ?? '')) return undefined;
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  };
}
