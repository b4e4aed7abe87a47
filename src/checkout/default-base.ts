import { GateError } from '../errors.ts';
import { tryGit } from './git.ts';
import { localCommit } from './revisions.ts';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];

export async function defaultBranch(workspace: string): Promise<string | undefined> {
  const declared = await tryGit(workspace, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
  const names = declared ? [declared.replace(/^origin\//, ''), ...USUAL_NAMES] : USUAL_NAMES;
  for (const name of names) {
    for (const ref of [`origin/${name}`, name]) if (await localCommit(workspace, ref)) return ref;
  }
  return undefined;
}

/** Where `commit` left the default branch. */
export async function defaultBase(
  workspace: string,
  commit: string,
): Promise<{ sha: string; label: string }> {
  const branch = await defaultBranch(workspace);
  const sha = branch && (await tryGit(workspace, ['merge-base', branch, commit]));
  if (branch && sha) return { sha, label: branch };
  const cause = branch
    ? `Head has no ancestor in common with ${branch}; the clone may be shallow.`
    : `No default branch was found (${USUAL_NAMES.join(', ')}).`;
  throw new GateError('no-base', `${cause} Name the revision to compare with in \`base\`.`);
}
