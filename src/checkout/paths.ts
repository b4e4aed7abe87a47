import { isAbsolute, relative, sep } from 'node:path';

/** True for the folder itself too. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

export const withSlashes = (path: string) => path.replaceAll(sep, '/');

/** The path as git spells it. */
export const fromRoot = (root: string, path: string) => withSlashes(relative(root, path));
