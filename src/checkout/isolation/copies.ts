import { existsSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { git, records } from '../git.ts';
import { entriesUnder, isExecutable, realPath, statOf, textOf } from './files.ts';
import { isBuildOutput, isCode, isDependency, isFixture } from './kinds.ts';
import { destination, inWorkspace, rebaseText, type Territory } from './territory.ts';

/** The files in which build tools and installers write down absolute paths. */
const NAMES_PATHS = new RegExp(
  String.raw`(^|/)(Makefile2?|CMakeCache\.txt|link\.txt|config\.status|pyvenv\.cfg|` +
    String.raw`__editable__.*\.py|(\.?bin|Scripts)/[^/]+)$|` +
    String.raw`\.(cmake|make|ninja|d|internal|pth|egg-link)$`,
);
const SURELY_OLDER_MS = 60_000;

/** Cuts what `copy` brought loose from the workspace, as if it had been made in this side. */
export function adoptCopies(territory: Territory): void {
  const { root, copied, startedAt } = territory;
  for (const { path, isLink } of copied.flatMap((top) => entriesUnder(root, top))) {
    const file = join(root, path);
    if (isLink) relink(territory, path);
    else if (!isFixture(path) || NAMES_PATHS.test(path)) {
      const text = NAMES_PATHS.test(path) ? textOf(file) : undefined;
      const rebased = text && rebaseText(territory, text);
      if (rebased === text && isDependency(path)) continue;
      const { atime, mtime } = statSync(file);
      if (rebased && rebased !== text) writeFileSync(file, rebased);
      else if (mtime.getTime() < startedAt) continue;
      // Output that looks newer than the checked-out sources would not be rebuilt.
      const older = mtime.getTime() < startedAt ? mtime : new Date(startedAt - SURELY_OLDER_MS);
      utimesSync(file, atime, older);
    }
  }
}

function relink(territory: Territory, path: string): void {
  const link = join(territory.root, path);
  const original = realPath(join(territory.workspace, path));
  const target = destination(territory, original, isDependency(path));
  if (inWorkspace(territory, original) === undefined && existsSync(link)) return;
  if (target === link || target === realPath(link)) return;
  rmSync(link);
  symlinkSync(target, link, statOf(original)?.isDirectory() ? 'junction' : 'file');
}

/** The files and folders of the workspace that no checkout has, each folder as a whole. */
export async function untrackedIn(workspace: string): Promise<string[]> {
  const listed = await git(workspace, ['ls-files', '-z', '--others', '--directory']);
  return records(listed).map((path) => path.replace(/\/$/, ''));
}

/** A script that builds paths on GITHUB_WORKSPACE still finds the fixtures that only it has. */
export async function linkFixtures(territory: Territory, text: string): Promise<void> {
  if (!text.includes('GITHUB_WORKSPACE')) return;
  const { root, workspace } = territory;
  for (const path of await untrackedIn(workspace)) {
    if (!text.includes(basename(path)) || isBuildOutput(path) || isDependency(path)) continue;
    const contents = isFixture(path) ? [] : entriesUnder(workspace, path).map(({ path }) => path);
    if (contents.some((file) => isCode(file) || isExecutable(join(workspace, file)))) continue;
    const link = join(root, path);
    if (lstatSync(link, { throwIfNoEntry: false })) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(workspace, path), link, 'junction');
  }
}
