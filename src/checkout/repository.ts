import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { git, records } from './git.ts';
import type { Env } from './side.ts';

/** A repository that checkouts are made from. Nothing of it is changed. */
export interface Repository {
  root: string;
  gitDir: string;
  objects: string;
  shallowFile: string;
  index: string;
  objectFormat: string;
}

export async function openRepository(root: string): Promise<Repository> {
  const paths = ['objects', 'shallow', 'index'].flatMap((name) => ['--git-path', name]);
  const answer = await git(root, ['rev-parse', '--show-object-format', '--git-dir', ...paths]);
  const [objectFormat = '', ...found] = answer.split('\n');
  const [gitDir = '', objects = '', shallowFile = '', index = ''] = found.map((path) =>
    resolve(root, path),
  );
  return { root, gitDir, objects, shallowFile, index, objectFormat };
}

export function isCheckedOut(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** The submodules in an index, each with the commit that it should be at. */
export async function gitlinks(root: string, env?: Env): Promise<{ path: string; sha: string }[]> {
  return records(await git(root, ['ls-files', '--stage', '-z'], { env }))
    .filter((entry) => entry.startsWith('160000 '))
    .map((entry) => ({
      sha: entry.split(' ')[1] ?? '',
      path: entry.slice(entry.indexOf('\t') + 1),
    }));
}
