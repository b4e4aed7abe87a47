import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Side } from '../../checkout/side.ts';
import type { Wanted } from '../../harnesses/drivers/driver.ts';
import { medians, readOutput } from '../../harnesses/index.ts';
import type { Measurement } from '../../measurement.ts';

export interface Reading {
  formats: string[];
  measurements: (Measurement & Pick<Wanted, 'step'>)[];
}

/** Reads a run's output so that nothing in the result depends on where the side is checked out. */
export function readRun(
  text: string,
  format: string,
  { root, home }: Side,
  cwd: string,
): Reading | undefined {
  const read = readOutput(replacePath(replacePath(text, root, '.'), home, '..'), format);
  if (!read) return undefined;
  const files = new Map<string, string | undefined>();
  const measurements = medians(read.measurements).map((measurement) => {
    const { location } = measurement;
    if (!location) return measurement;
    if (!files.has(location.file)) files.set(location.file, fromRoot(location.file, root, cwd));
    const file = files.get(location.file);
    return { ...measurement, location: file === undefined ? undefined : { ...location, file } };
  });
  return { formats: read.formats, measurements };
}

/** On Windows a path may be printed as it is, escaped for JSON, or with forward slashes. */
function replacePath(text: string, path: string, by: string): string {
  const forms = new Set([path, JSON.stringify(path).slice(1, -1), path.replaceAll(sep, '/')]);
  return [...forms].reduce((replaced, form) => replaced.replaceAll(form, by), text);
}

/** Harnesses give files from where they ran, or from a project folder above it. */
function fromRoot(file: string, root: string, folder: string): string | undefined {
  if (isAbsolute(file) || relative(root, folder).startsWith('..')) return undefined;
  const path = resolve(folder, file);
  if (!existsSync(path)) return fromRoot(file, root, resolve(folder, '..'));
  const inside = relative(root, path);
  return inside.startsWith('..') ? undefined : inside.replaceAll(sep, '/');
}
