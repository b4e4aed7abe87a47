import { git, tryGit } from '../checkout/git.ts';

export function mergeBase(workspace: string, a: string, b: string): Promise<string | undefined> {
  return tryGit(workspace, ['merge-base', a, b]);
}

/** One line of descent from `first` to `last`, both included, along first parents where it can. */
export async function lineOfDescent(workspace: string, first: string, last: string) {
  const range = ['--ancestry-path', '--parents', `${first}..${last}`];
  const lines = (await git(workspace, ['rev-list', ...range])).split('\n');
  const parentsOf = new Map(
    lines.map((line) => {
      const [sha = '', ...parents] = line.split(' ');
      return [sha, parents];
    }),
  );
  const line: string[] = [];
  for (let sha: string | undefined = last; sha !== undefined;) {
    line.push(sha);
    sha = parentsOf.get(sha)?.find((parent) => parent === first || parentsOf.has(parent));
  }
  return line.reverse();
}

export function subjectOf(workspace: string, sha: string): Promise<string> {
  return git(workspace, ['log', '-1', '--no-show-signature', '--format=%s', sha]);
}
