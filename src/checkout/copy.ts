import { constants, existsSync } from 'node:fs';
import { cp, mkdir, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { GateError } from '../errors.ts';
import { realPath } from './isolation/files.ts';
import { isBuildOutput, isDependency } from './isolation/kinds.ts';
import { isInside } from './paths.ts';

/** The paths that each entry of `copy` or `keep` stands for, from `root`. */
export async function expandPaths(root: string, entry: string): Promise<string[]> {
  if (existsSync(join(root, entry))) return [entry];
  const options = { cwd: root, dot: true, onlyFiles: false, expandDirectories: false };
  const found = await glob(entry, {
    ...options,
    followSymbolicLinks: false,
    ignore: ['**/.git/**'],
  });
  return found.map((path) => path.replace(/\/$/, '')).sort();
}

/** Replaces `path` in the checkout by the workspace's, so that both sides hold the same. */
export async function copyInto(
  checkout: string,
  workspace: string,
  path: string,
  signal: AbortSignal,
): Promise<void> {
  if (path === '.' || /^\.git(\/|$)/i.test(path)) {
    throw new GateError(
      'bad-copy',
      `\`copy\` cannot take "${path}": both sides would be the same revision. Name the fixtures or caches.`,
    );
  }
  const target = join(checkout, path);
  let parent = dirname(target);
  while (!existsSync(parent)) parent = dirname(parent);
  if (!isInside(checkout, await realpath(parent))) {
    throw new GateError(
      'bad-copy',
      `\`copy\` cannot take "${path}": a link leads it out of the checkout.`,
    );
  }
  await rm(target, { recursive: true, force: true });
  await mkdir(dirname(target), { recursive: true });
  // Through a link to another disk, both sides would build or install in the user's one folder.
  const real = realPath(join(workspace, path));
  const follows = (isBuildOutput(path) || isDependency(path)) && !isInside(workspace, real);
  // Old timestamps make build tools see the freshly checked-out sources as newer than a cache.
  await cp(follows ? real : join(workspace, path), target, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: constants.COPYFILE_FICLONE,
    filter: () => !signal.aborted,
  });
  signal.throwIfAborted();
}
