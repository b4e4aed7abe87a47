import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { git, records, tryGit } from '../checkout/git.ts';
import { GateError, messageOf } from '../errors.ts';

/** The repository's files, by their paths from its root. */
export interface Tree {
  /** The folder that `init` was run in; searches stay below it. */
  folder: string;
  has(path: string): boolean;
  named(pattern: RegExp): string[];
  /** The files whose names match a glob, and that have a line matching an extended regex. */
  containing(pattern: string, ...globs: string[]): Promise<string[]>;
  /** Empty for a file that is not there. */
  read(path: string): string;
  parse<T>(path: string, parser: (text: string) => unknown): Partial<T>;
  /** The closest folder, at or above `folder`, that has one of these files. */
  nearest(folder: string, ...names: string[]): string | undefined;
}

const OTHERS_CODE = /(^|\/)(vendor|third[_-]party|node_modules|testdata|fixtures|\.?venv)\//;

export async function openTree(root: string, folder: string): Promise<Tree> {
  const listing = await git(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const deleted = new Set(records(await git(root, ['ls-files', '-z', '--deleted'])));
  const files = new Set(records(listing).filter((path) => !deleted.has(path)));
  const isOwn = (path: string) =>
    (folder === '.' || path.startsWith(`${folder}/`)) &&
    !OTHERS_CODE.test(posix.relative(folder, path));

  const tree: Tree = {
    folder,
    has: (path) => files.has(posix.normalize(path)),
    named: (pattern) => [...files].filter((path) => pattern.test(path) && isOwn(path)),
    async containing(pattern, ...globs) {
      const args = ['grep', '-lzIE', '--untracked', '-e', pattern, '--', ...globs];
      return records(await tryGit(root, args)).filter(isOwn);
    },
    read: (path) =>
      tree.has(path) ? new TextDecoder().decode(readFileSync(join(root, path))) : '',
    parse(path, parser) {
      try {
        return tree.has(path) ? (parser(tree.read(path)) as object) : {};
      } catch (error) {
        throw new GateError('bad-manifest', `${path} cannot be read: ${messageOf(error)}`);
      }
    },
    nearest(start, ...names) {
      if (names.some((name) => tree.has(`${start}/${name}`))) return start;
      return start === '.' ? undefined : tree.nearest(posix.dirname(start), ...names);
    },
  };
  return tree;
}

/** Sorts files under the projects that they belong to, as paths from each project's folder. */
export function byProject(
  tree: Tree,
  files: string[],
  ...manifests: string[]
): [string, string[]][] {
  const projects = new Map<string, string[]>();
  for (const file of files) {
    const folder = tree.nearest(posix.dirname(file), ...manifests);
    if (folder === undefined) continue;
    projects.set(folder, [...(projects.get(folder) ?? []), posix.relative(folder, file)]);
  }
  return [...projects];
}
