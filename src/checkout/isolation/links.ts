import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isInside } from '../paths.ts';
import { namesIn, realPath } from './files.ts';
import { isDependency } from './kinds.ts';
import { findProgram, namesOf, type Script } from './scripts.ts';
import { inWorkspace, type Territory } from './territory.ts';

/** The packages in a `node_modules`, by the name that imports them. */
export function packagesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      name.startsWith('@') ? namesIn(join(folder, name)).map((part) => `${name}/${part}`) : name,
    );
}

/**
 * An earlier `npm link` or `ln -s` leaves links to the workspace on PATH and NODE_PATH. The side
 * gets links of the same names to its own code, in places that are searched first.
 */
export function shadowLinks(territory: Territory, scripts: Script[]): void {
  const { env, home, prefix, root } = territory;
  function shadow(shared: string, own: string): void {
    const target = realPath(shared);
    const inner = target === shared ? undefined : inWorkspace(territory, target);
    if (inner === undefined || isDependency(inner) || existsSync(own)) return;
    mkdirSync(dirname(own), { recursive: true });
    rmSync(own, { force: true });
    symlinkSync(join(root, inner), own, 'junction');
  }
  for (const folder of env.NODE_PATH?.split(delimiter) ?? []) {
    for (const name of packagesIn(folder)) {
      shadow(join(folder, name), join(home, 'node_modules', name));
    }
  }
  for (const script of scripts) {
    for (const name of namesOf(territory, script)) {
      const program = findProgram(territory, name, script.cwd);
      if (program && !isInside(home, program)) shadow(program, join(prefix, 'bin', name));
    }
  }
}
