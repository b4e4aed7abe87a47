import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isInside } from '../paths.ts';
import { namesIn, realPath } from './files.ts';
import { isDependency } from './kinds.ts';
import { findProgram, namesOf, type Script } from './scripts.ts';
import { inWorkspace, type Territory } from './territory.ts';
import { absolutePaths } from './words.ts';

/** The packages in a `node_modules`, by the name that imports them. */
export function packagesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      name.startsWith('@') ? namesIn(join(folder, name)).map((part) => `${name}/${part}`) : name,
    );
}

/** The folders of NODE_PATH, from the environment and from the scripts that set it. */
export function nodePath(territory: Territory, scripts: Script[]): string[] {
  const { env, root } = territory;
  const assigned = scripts.flatMap(({ text }) => text.match(/\bNODE_PATH=.*/g) ?? []).join('\n');
  const folders = [
    ...(env.NODE_PATH?.split(delimiter).filter((folder) => isAbsolute(folder)) ?? []),
    ...absolutePaths(territory, assigned).map(({ path }) => path),
  ];
  const node = assigned.includes('npm root -g') && findProgram(territory, 'node', { cwd: root });
  if (!node) return folders;
  const prefix = env.npm_config_prefix ?? env.NPM_CONFIG_PREFIX ?? join(realPath(node), '../..');
  return [...folders, join(prefix, 'lib/node_modules')];
}

/**
 * An earlier `npm link` or `ln -s` leaves links to the workspace on PATH and NODE_PATH. The side
 * gets links of the same names to its own code, in places that are searched first.
 */
export function shadowLinks(territory: Territory, scripts: Script[]): void {
  const { home, prefix, root } = territory;
  function shadow(shared: string, own: string): void {
    const target = realPath(shared);
    const inner = target === shared ? undefined : inWorkspace(territory, target);
    if (inner === undefined || isDependency(inner) || existsSync(own)) return;
    mkdirSync(dirname(own), { recursive: true });
    rmSync(own, { force: true });
    symlinkSync(join(root, inner), own, 'junction');
  }
  for (const folder of nodePath(territory, scripts)) {
    for (const name of packagesIn(folder)) {
      shadow(join(folder, name), join(home, 'node_modules', name));
    }
  }
  for (const script of scripts) {
    for (const name of namesOf(territory, script)) {
      const program = findProgram(territory, name, script);
      if (program && !isInside(home, program)) shadow(program, join(prefix, 'bin', name));
    }
  }
}
