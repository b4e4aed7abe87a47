import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fromRoot, isInside } from '../paths.ts';
import { entriesUnder, isExecutable, realPath } from './files.ts';
import { isDependency, isLibrary } from './kinds.ts';
import { refusal, type Inspection } from './own-code.ts';
import { changedModules, locateModules, wasInstalledFromFolder } from './python-project.ts';
import { pathsOf } from './scripts.ts';
import { inWorkspace, isFresh, type Territory } from './territory.ts';

const INSTALL_IT = 'Install the project in `setup`, without sudo: pip install .';

/** Asks the side's interpreters where they find the project, and throws if that is not its own. */
export async function refuseSharedModules(inspection: Inspection): Promise<void> {
  const { territory, cwd, scripts, changedFiles } = inspection;
  const { python, root } = territory;
  if (!python) return;
  const virtualenvs = scripts
    .flatMap((script) => pathsOf(territory, script))
    .map(({ path }) => join(dirname(path), basename(python.interpreter)))
    .filter((path) => existsSync(join(path, '../../pyvenv.cfg')) && isExecutable(path));
  const installed = new Map(python.modules.map((module) => [module.name, module]));
  const names = [...new Set([...installed.keys(), ...changedModules(root, changedFiles)])];

  for (const interpreter of new Set(virtualenvs.length > 0 ? virtualenvs : [python.interpreter])) {
    for (const [name, place] of await locateModules(territory, interpreter, names, cwd)) {
      const file = realPath(place);
      if (isShared(territory, name, file, installed.has(name))) {
        const shown = isInside(root, file) ? fromRoot(root, file) : file;
        throw refusal(`Python imports \`${name}\` from ${shown}`, INSTALL_IT);
      }
      if (installed.get(name)?.native && !hasExtension(territory, file)) {
        throw refusal(`the only build of \`${name}\` is the one from before the gate`, INSTALL_IT);
      }
    }
  }
}

function isShared(territory: Territory, name: string, file: string, isProject: boolean): boolean {
  const { root, home } = territory;
  if (isInside(home, file)) {
    const wasCopied = isDependency(fromRoot(home, file)) && !isFresh(territory, file);
    return isInside(root, file) && wasCopied && wasInstalledFromFolder(file, name);
  }
  const inner = inWorkspace(territory, file);
  if (isProject || (inner !== undefined && !isDependency(inner))) return true;
  return isFresh(territory, file) || wasInstalledFromFolder(file, name);
}

function hasExtension({ root }: Territory, module: string): boolean {
  if (!isInside(root, module) || isLibrary(module)) return true;
  return entriesUnder(root, fromRoot(root, dirname(module))).some(({ path }) => isLibrary(path));
}
