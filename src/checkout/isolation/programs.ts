import { basename, dirname, extname, join } from 'node:path';
import { git, records } from '../git.ts';
import { realPath, statOf, textOf } from './files.ts';
import { isBenchmark, isCompiledSource, isDependency } from './kinds.ts';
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
  const hasTwin = [root, workspace]
    .flatMap((top) => OUTPUT_FOLDERS.map((folder) => join(top, folder, basename(file))))
    .some((twin) => realPath(twin) !== realPath(file) && statOf(twin)?.size === size);
  if (hasTwin) return true;

  const patterns = Object.keys(DECLARED).map((manifest) => `:(glob)**/${manifest}`);
  const manifests = records(await git(root, ['ls-files', '-z', '--', ...patterns]));
  return manifests
    .filter((path) => !isDependency(path) && !isBenchmark(dirname(path)))
    .map((path) => join(root, path))
    .some((path) => DECLARED[basename(path)]?.(textOf(path) ?? '', dirname(path)).includes(name));
}
