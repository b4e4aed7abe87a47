import { basename, dirname, extname, join, relative } from 'node:path';
import { git, records } from '../git.ts';
import { isInside } from '../paths.ts';
import { realPath, statOf, textOf } from './files.ts';
import { isBenchmark, isCompiledSource, isDependency, isScript } from './kinds.ts';
import { readPackage } from './scripts.ts';
import type { Territory } from './territory.ts';

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, x = '']) => x);
const tables = (text: string, header: RegExp) =>
  text
    .split(/^(?=\[)/m)
    .filter((table) => header.test(table))
    .join('');

/** For each kind of manifest, the programs that it declares. */
const DECLARED: Record<string, (text: string, folder: string) => string[]> = {
  'Cargo.toml': (text) => all(tables(text, /^\[+(package|bin)\]/), /^name\s*=\s*"(.+?)"/gm),
  'pyproject.toml': (text) => all(tables(text, /^\[.*\.scripts\]/), /^"?([\w.-]+)"?\s*=/gm),
  'go.mod': (text) => all(text, /^module\s+(?:\S*?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),
  'main.go': (_, folder) => [basename(folder)],
  'CMakeLists.txt': (text) => all(text, /add_executable\(\s*([\w.-]+)/gi),
  Makefile: (text) => [
    ...all(text, /\s-o +(?:\S*\/)?([\w-]+)/g),
    ...all(text, /^([\w-]+) *:.*\.(?:c|cc|cpp|o)\b/gm),
  ],
  'package.json': (_, folder) => {
    const { name, bin } = readPackage(folder);
    return typeof bin === 'string' ? [basename(String(name))] : Object.keys(bin ?? {});
  },
};
const OUTPUT_FOLDERS = ['.', 'bin', 'build', 'build/libs', 'dist', 'target', 'target/release'];

/** Enough to find an installed copy of a change, however many files it touches. */
const MOST_LOOKED_FOR = 20;

function isCopyOf(source: string, file: string): boolean {
  const text = statOf(source)?.size === statOf(file)?.size && textOf(file);
  return Boolean(text) && textOf(source) === text;
}

/** Where a build in `root` would leave a file of the same name. */
export const twinsOf = (root: string, file: string) =>
  OUTPUT_FOLDERS.map((folder) => join(root, folder, basename(file)));

/** A file under these folders that is this side's version of a changed source file. */
export function copyOfChangeIn(
  { root, home }: Territory,
  folders: string[],
  changedFiles: string[],
) {
  const sources = changedFiles.filter((path) => isScript(path) && !isBenchmark(path));
  for (const source of sources.slice(0, MOST_LOOKED_FOR)) {
    const endings = source.split('/').map((_, index, parts) => join(...parts.slice(index)));
    const copy = folders
      .flatMap((folder) => endings.map((ending) => join(folder, ending)))
      .find((file) => isCopyOf(join(root, source), file) && !isInside(home, realPath(file)));
    if (copy) return copy;
  }
  return undefined;
}

/** Whether a file outside the side is a build of this project, and not a tool that it uses. */
export async function isProjectProgram(
  { root, workspace }: Territory,
  file: string,
  changedFiles: string[],
): Promise<boolean> {
  const name = basename(file).replace(/\.(exe|cmd)$/, '');
  const stem = (path: string) => basename(path, extname(path));
  if (changedFiles.filter(isCompiledSource).some((path) => stem(path) === name)) return true;

  const size = statOf(file)?.size;
  if (changedFiles.some((path) => isCopyOf(join(root, path), file))) return true;
  const copiedFrom = isInside(root, file) && join(workspace, relative(root, file));
  const hasTwin = [root, workspace]
    .flatMap((top) => twinsOf(top, file))
    .filter((twin) => realPath(twin) !== realPath(file) && twin !== copiedFrom)
    .some((twin) => statOf(twin)?.size === size);
  if (hasTwin) return true;

  const patterns = Object.keys(DECLARED).map((manifest) => `:(glob)**/${manifest}`);
  const manifests = records(await git(root, ['ls-files', '-z', '--', ...patterns]));
  return manifests
    .filter((path) => !isDependency(path) && !isBenchmark(dirname(path)))
    .map((path) => join(root, path))
    .some((path) => DECLARED[basename(path)]?.(textOf(path) ?? '', dirname(path)).includes(name));
}
