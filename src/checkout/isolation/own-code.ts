import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { GateError } from '../../errors.ts';
import { isInside } from '../paths.ts';
import { entriesUnder } from './copies.ts';
import { fromRoot, isExecutable, realPath, statOf } from './files.ts';
import { isCode, isDependency, isFixture, isLibrary, isSharedTool } from './kinds.ts';
import { packagesIn } from './links.ts';
import { isProjectProgram } from './programs.ts';
import { changedModules, locateModules, wasInstalledFromFolder } from './python-project.ts';
import { findProgram, namesOf, pathsOf, type Script } from './scripts.ts';
import { inWorkspace, isProjectPath, isSystemFolder, type Territory } from './territory.ts';

/** One side, about to run one suite's command. */
export interface Inspection {
  territory: Territory;
  cwd: string;
  /** The command as it will run on this side, and what it calls. */
  scripts: Script[];
  changedFiles: string[];
}

/** Something that the command loads. */
interface Use {
  path: string;
  /** What the user calls it. */
  label: string;
  runs: boolean;
}

const BUILD_IT = 'Build it in `setup` and run it by a path inside the checkout, such as ./app.';
const CHANGES_PATH = /\bPATH=|\/activate\b/;

export function refusal(cause: string, fix: string): GateError {
  return new GateError('shared-code', `Base and head would run the same code: ${cause}.\n${fix}`);
}

/** Throws when code under test resolves into the workspace, the other side or a shared install. */
export async function refuseSharedCode(inspection: Inspection): Promise<void> {
  const { territory } = inspection;
  const uses = [...filesUsed(inspection), ...packagesUsed(inspection)];
  const isOwn = ({ path }: Use) => isInside(territory.home, realPath(path));
  const runsOwnCode = uses.some(
    (use) => isOwn(use) && !isDependency(use.path) && (isCode(use.path) || isExecutable(use.path)),
  );
  for (const use of uses.filter((use) => !isOwn(use))) {
    await refuseUse(inspection, use, runsOwnCode);
  }
  await refuseSharedModules(inspection);
}

function filesUsed({ territory, scripts }: Inspection): Use[] {
  const findsItsOwn = scripts.some(({ text }) => CHANGES_PATH.test(text));
  return scripts.flatMap((script) => [
    ...pathsOf(territory, script).map(({ path, runs }) => {
      const label = isInside(territory.root, path) ? fromRoot(territory.root, path) : path;
      return { path, runs, label };
    }),
    ...namesOf(territory, script).flatMap((label) => {
      const path = findProgram(territory, label, script.cwd);
      const isShadowed = findsItsOwn && scripts.some((other) => hasOwn(territory, other, label));
      return path && !isShadowed ? [{ path, label, runs: true }] : [];
    }),
  ]);
}

/** Whether a folder that the script may put on PATH holds the side's own program of that name. */
function hasOwn(territory: Territory, script: Script, name: string): boolean {
  return [script.cwd, ...pathsOf(territory, script).map(({ path }) => path)]
    .flatMap((path) => [join(path, name), join(dirname(path), name)])
    .some((path) => isInside(territory.home, path) && isExecutable(path));
}

function packagesUsed({ territory, cwd }: Inspection): Use[] {
  const folders = [cwd, territory.root, territory.home].map((top) => join(top, 'node_modules'));
  const found = new Map<string, Use>();
  for (const folder of [...folders, ...(territory.env.NODE_PATH?.split(delimiter) ?? [])]) {
    for (const label of packagesIn(folder).filter((name) => !found.has(name))) {
      found.set(label, { path: join(folder, label), label, runs: false });
    }
  }
  return [...found.values()].filter(({ path }) => statOf(path)?.isDirectory());
}

async function refuseUse(inspection: Inspection, use: Use, runsOwnCode: boolean): Promise<void> {
  const { territory, changedFiles } = inspection;
  const real = realPath(use.path);
  const stats = statOf(real);
  if (!stats) return;
  const subject = real === use.label ? real : `\`${use.label}\` is ${real}, which`;
  const isProgram = isExecutable(real);
  const inner = inWorkspace(territory, real);

  if (isInside(dirname(territory.home), real) && (isProgram || !isFixture(real))) {
    throw refusal(`\`${use.label}\` leads into the other side's checkout`, BUILD_IT);
  }
  if (inner !== undefined && isDependency(inner)) return;
  if (inner !== undefined && isProjectPath(territory, inner, use.runs)) {
    throw refusal(
      `${subject} is in the workspace`,
      'Name it by a relative path or from $GITHUB_WORKSPACE, and make links to it in `setup` ' +
        'from the checkout: each side runs in its own.',
    );
  }

  const isCodeFile = stats.isFile() && (isProgram || isCode(real));
  if (!isCodeFile || isSharedTool(use.path) || (!use.runs && isFixture(inner ?? real))) return;
  const isFresh = stats.mtimeMs >= territory.startedAt;
  if (!isFresh && isSystemFolder(dirname(use.path))) return;
  const isUnexplained = (isFresh || inner !== undefined) && !runsOwnCode;
  const isInstalledScript = isFresh && !isProgram;
  if (
    isUnexplained ||
    isInstalledScript ||
    (await isProjectProgram(territory, real, changedFiles))
  ) {
    const origin = isFresh
      ? 'was put there by `setup`, for both sides'
      : 'was built or installed before the gate began';
    throw refusal(`${subject} ${origin}`, BUILD_IT);
  }
}

async function refuseSharedModules(inspection: Inspection): Promise<void> {
  const { territory, cwd, scripts, changedFiles } = inspection;
  const { python, home, root, startedAt } = territory;
  if (!python) return;
  const named = scripts
    .flatMap((script) => pathsOf(territory, script))
    .map(({ path }) => join(dirname(path), basename(python.interpreter)))
    .filter((path) => existsSync(join(path, '../../pyvenv.cfg')) && isExecutable(path));
  const installed = new Map(python.modules.map((module) => [module.name, module]));
  const changed = changedModules(root, changedFiles);
  const names = [...new Set([...installed.keys(), ...changed])];

  for (const interpreter of new Set(named.length > 0 ? named : [python.interpreter])) {
    for (const [name, place] of await locateModules(territory, interpreter, names, cwd)) {
      const real = realPath(place);
      const isOld = (statOf(real)?.mtimeMs ?? 0) < startedAt;
      const inner = inWorkspace(territory, real);
      const isShared = isInside(home, real)
        ? isInside(root, real) &&
          isDependency(fromRoot(root, real)) &&
          isOld &&
          wasInstalledFromFolder(real, name)
        : installed.has(name) ||
          isInside(dirname(home), real) ||
          (inner !== undefined && !isDependency(inner)) ||
          wasInstalledFromFolder(real, name);
      const isUnbuilt = installed.get(name)?.native && !hasExtension(territory, real);
      if (!isShared && !isUnbuilt) continue;
      const cause = isShared
        ? `Python imports \`${name}\` from ${isInside(root, real) ? fromRoot(root, real) : real}`
        : `the only build of \`${name}\`'s extension module is the one installed before the gate`;
      throw refusal(cause, 'Install the project in `setup`, without sudo: pip install .');
    }
  }
}

function hasExtension({ root }: Territory, module: string): boolean {
  if (!isInside(root, module) || isLibrary(module)) return true;
  return entriesUnder(root, fromRoot(root, dirname(module))).some(({ path }) => isLibrary(path));
}
