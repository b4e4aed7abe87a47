import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isInside } from '../paths.ts';
import { LIBRARY_PATH, prepend } from './environment.ts';
import { entriesUnder, isExecutable, namesIn, realPath, statOf } from './files.ts';
import { isCode, isLibrary, isSharedTool, isSource } from './kinds.ts';
import { isProjectProgram } from './programs.ts';
import { namesOf, placesOf, searchPath, type Script } from './scripts.ts';
import { isFresh, isSystemFolder, type Territory } from './territory.ts';
import { absolutePaths } from './words.ts';

// No variable diverts `cp app ~/.local/bin` or a Makefile's fixed prefix. So after a side's setup,
// before the other's can overwrite it, the side takes its own copy of what was put there.

/** Files are stamped from a clock that lags ours by up to one kernel tick. */
export const CLOCK_TICK_MS = 20;
const PACKAGE_MANAGERS = /\b(apt|apt-get|apk|dnf|brew|conda|(micro)?mamba|gem|asdf|mise) /;
const EXACTLY = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };

const isRunnable = (path: string) => isExecutable(path) || (isCode(path) && existsSync(path));

/** `scripts` are those of the commands that will be measured. */
export async function keepingInstalls<T>(
  territory: Territory,
  { scripts, setup }: { scripts: Script[]; setup: string },
  setUp: () => Promise<T>,
): Promise<T> {
  const folders = outside(territory, searchPath(territory.env));
  const named = scripts.flatMap((script) => [
    ...namesOf(territory, script).flatMap((name) => placesOf(name, folders, script.cwd)),
    ...absolutePaths(territory, script.text).map(({ path }) => path),
  ]);
  const watched = outside(territory, named).filter((path) => !isSharedTool(path));
  const backups = new Map(watched.filter(isRunnable).map((path) => backUp(territory, path)));

  const begunAt = Date.now();
  await delay(CLOCK_TICK_MS);
  const isNew = (path: string) =>
    isFresh(territory, path) &&
    Math.max(lstatSync(path).ctimeMs, statOf(path)?.ctimeMs ?? 0) >= begunAt;
  try {
    return await setUp();
  } finally {
    const bins = folders.filter((bin) => !isSystemFolder(bin) && basename(bin) !== 'shims');
    const programs = new Set([
      ...bins.flatMap(pathsIn).filter(isNew).filter(isExecutable),
      ...watched,
    ]);
    // What a package manager installed is a shared tool, and must stay where its records say.
    const managed = PACKAGE_MANAGERS.test(setup);
    for (const path of [...programs].filter(isNew).filter(isRunnable)) {
      // A source file that `setup` does not name was more likely saved by the user meanwhile.
      const isNamed = absolutePaths(territory, setup).some((named) => isInside(named.path, path));
      if (isSource(path) && backups.has(path) && !isNamed) continue;
      if (managed && !(await isProjectProgram(territory, path, []))) continue;
      if (folders.includes(dirname(path))) {
        territory.standIns.set(path, keep(path, join(territory.prefix, 'bin', basename(path))));
      } else keepWithNeighbours(territory, path, isNew);
      if (watched.includes(path)) restore(path, backups.get(path));
    }
    keepLibraries(territory, bins, isNew);
  }
}

function outside({ home }: Territory, paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => isAbsolute(path) && !isInside(home, path));
}

function keepLibraries(territory: Territory, bins: string[], isNew: (path: string) => boolean) {
  const own = join(territory.prefix, 'lib');
  const searched = territory.env[LIBRARY_PATH]?.split(delimiter) ?? [];
  const folders = outside(territory, [...bins.map((bin) => join(bin, '../lib')), ...searched]);
  for (const path of folders.flatMap(pathsIn).filter(isLibrary).filter(isNew)) {
    if (!statOf(path)?.isFile()) continue;
    cpSync(realPath(path), join(own, basename(path)));
    prepend(territory, LIBRARY_PATH, own);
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
  const [shared, own] = [dirname(path), join(territory.home, `out${territory.standIns.size}`)];
  territory.standIns.set(path, keep(path, join(own, basename(path))));
  // A temporary or home folder holds much that has nothing to do with it.
  const crowded = [territory.home, territory.workspace, homedir(), '/tmp'];
  if (crowded.some((folder) => isInside(shared, folder)) || isSystemFolder(shared)) return;
  for (const { path: entry } of entriesUnder(shared, '.')) {
    const file = join(shared, entry);
    if (isNew(file) && statOf(file)?.isFile()) keep(file, join(own, entry));
  }
}
