import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';

// Commands name files that may be missing or unreadable. To these questions, both mean "no".

const LARGEST_TEXT_BYTES = 2 ** 20;

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const statOf = (path: string): Stats | undefined =>
  orNothing(() => statSync(path, { throwIfNoEntry: false }));

export const namesIn = (folder: string): string[] => orNothing(() => readdirSync(folder)) ?? [];

export function isExecutable(path: string): boolean {
  const stats = statOf(path);
  if (!stats?.isFile()) return false;
  return process.platform === 'win32' ? /\.(exe|cmd|bat)$/i.test(path) : (stats.mode & 0o111) > 0;
}

/** Undefined for anything but a small text file. */
export function textOf(path: string): string | undefined {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.size > LARGEST_TEXT_BYTES) return undefined;
  const text = orNothing(() => readFileSync(path, 'utf8'));
  return text?.includes('\0') ? undefined : text;
}

/** With its links followed, as far as it exists. */
export function realPath(path: string): string {
  const real = orNothing(() => realpathSync.native(path));
  return real ?? (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
}

type Entry = { path: string; isLink: boolean };

/** Every file and link at or under `top`, as paths from `root`. Links are not followed. */
export function entriesUnder(root: string, top: string): Entry[] {
  const walk = (path: string, kind: Pick<Stats, 'isDirectory' | 'isSymbolicLink'>): Entry[] =>
    kind.isDirectory()
      ? readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) =>
          walk(`${path}/${entry.name}`, entry),
        )
      : [{ path, isLink: kind.isSymbolicLink() }];
  const stats = lstatSync(join(root, top), { throwIfNoEntry: false });
  return stats ? walk(top, stats) : [];
}
