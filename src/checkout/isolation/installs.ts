import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { rmSync, symlinkSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isInside } from '../paths.ts';
import { LIBRARY_PATH, prepend } from './environment.ts';
import { isExecutable, namesIn, realPath, statOf } from './files.ts';
import { isCode, isLibrary, isSharedTool } from './kinds.ts';
import { namesOf, placesOf, searchPath, type Script } from './scripts.ts';
import { isSystemFolder, type Territory } from './territory.ts';
import { absolutePaths } from './words.ts';

// No variable diverts `cp app ~/.local/bin` or a Makefile's fixed prefix. So after a side's setup,
// before the other's can overwrite it, the side takes its own copy of what was put there.

/** Files are stamped from a clock that lags ours by up to one kernel tick. */
export const CLOCK_TICK_MS = 20;
const EXACTLY = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };

const isRunnable = (path: string) => isExecutable(path) || (isCode(path) && existsSync(path));

/** `scripts` are those of the commands that will be measured. */
export async function keepingInstalls<T>(
  territory: Territory,
  scripts: Script[],
  setUp: () => Promise<T>,
): Promise<T> {
  const isShared = (path: string) => isAbsolute(path) && !isInside(territory.home, path);
  const folders = searchPath(territory.env).filter(isShared);
  const named = scripts.flatMap((script) => [
    ...namesOf(territory, script).flatMap((name) => placesOf(name, folders, script.cwd)),
    ...absolutePaths(territory, script.text).map(({ path }) => path),
  ]);
  const watched = [...new Set(named)].filter((path) => isShared(path) && !isSharedTool(path));
  const backups = new Map(watched.filter(isRunnable).map((path) => backUp(territory, path)));

  const begunAt = Date.now();
  await delay(CLOCK_TICK_MS);
  try {
    return await setUp();
  } finally {
    // A package manager's files keep the times they have in its archives. They are shared tools.
    const isNew = (path: string) =>
      (statOf(path)?.mtimeMs ?? 0) >= territory.startedAt &&
      Math.max(lstatSync(path).ctimeMs, statOf(path)?.ctimeMs ?? 0) >= begunAt;
    const bins = folders.filter((bin) => !isSystemFolder(bin) && basename(bin) !== 'shims');
    for (const path of bins.flatMap(pathsIn).filter(isNew).filter(isExecutable)) {
      keep(path, join(territory.prefix, 'bin', basename(path)));
    }
    const libs = [
      ...bins.map((bin) => join(bin, '../lib')),
      ...(territory.env[LIBRARY_PATH]?.split(delimiter).filter(isShared) ?? []),
    ];
    for (const path of libs.flatMap(pathsIn).filter(isLibrary).filter(isNew)) {
      cpSync(realPath(path), join(territory.prefix, 'lib', basename(path)));
      prepend(territory, LIBRARY_PATH, join(territory.prefix, 'lib'));
    }
    for (const path of watched.filter(isNew).filter(isRunnable)) {
      if (folders.includes(dirname(path))) {
        territory.standIns.set(path, keep(path, join(territory.prefix, 'bin', basename(path))));
      } else keepWithNeighbours(territory, path, isNew);
      restore(path, backups.get(path));
    }
  }
}

const pathsIn = (folder: string) => namesIn(folder).map((name) => join(folder, name));

function backUp(territory: Territory, path: string): [string, string] {
  const backup = join(mkdtempSync(join(territory.home, 'was-')), 'file');
  // What cannot be read cannot be put back either; `restore` then leaves it alone.
  tolerating(() => cpSync(path, backup, EXACTLY));
  return [path, backup];
}

function restore(path: string, backup: string | undefined): void {
  if (backup && !lstatSync(backup, { throwIfNoEntry: false })) return;
  tolerating(() => {
    rmSync(path);
    if (backup) cpSync(backup, path, EXACTLY);
  });
}

/** A `setup` with sudo writes where we may not. */
function tolerating(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!/^E(ACCES|PERM|ROFS)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

function keep(path: string, own: string): string {
  mkdirSync(dirname(own), { recursive: true });
  rmSync(own, { force: true });
  if (lstatSync(path).isSymbolicLink()) symlinkSync(realPath(path), own);
  else cpSync(path, own, EXACTLY);
  return own;
}

/** A script finds its modules, and a program its libraries, beside itself. */
function keepWithNeighbours(territory: Territory, path: string, isNew: (path: string) => boolean) {
  const folder = join(territory.home, `out${territory.standIns.size}`);
  territory.standIns.set(path, keep(path, join(folder, basename(path))));
  for (const neighbour of pathsIn(dirname(path)).filter(isCode).filter(isNew)) {
    if (statOf(neighbour)?.isFile()) keep(neighbour, join(folder, basename(neighbour)));
  }
}
