import { basename, dirname, join } from 'node:path';
import { GateError } from '../../errors.ts';
import { fromRoot, isInside } from '../paths.ts';
import { isExecutable, realPath, statOf, textOf } from './files.ts';
import { isCode, isDependency, isFixture, isSharedTool, isUnder } from './kinds.ts';
import { nodePath, packagesIn } from './links.ts';
import { copyOfChangeIn, isProjectProgram, twinsOf } from './programs.ts';
import { findProgram, namesOf, pathsOf, type Script } from './scripts.ts';
import { inWorkspace, isFresh, isProjectPath, isSystemFolder } from './territory.ts';
import type { Territory } from './territory.ts';
import { relativePaths } from './words.ts';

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
const NAME_IT =
  'Name it by a relative path or from $GITHUB_WORKSPACE, and make links to it in `setup` from the checkout: each side runs in its own.';
const CHANGES_PATH = /\bPATH=|\/activate\b/;

/** A script named after a tool, such as bin/bundle, is only its launcher. */
const isBinary = (path: string) => isExecutable(path) && textOf(path) === undefined;

export function refusal(cause: string, fix: string): GateError {
  return new GateError('shared-code', `Base and head would run the same code: ${cause}.\n${fix}`);
}

/** Throws when code under test resolves into the workspace, the other side or a shared install. */
export async function refuseSharedCode(inspection: Inspection): Promise<void> {
  const { territory } = inspection;
  const searched = nodePath(territory, inspection.scripts);
  const files = filesUsed(inspection).filter(({ path }) => !searched.includes(path));
  const uses = [...files, ...packagesUsed(inspection)];
  for (const use of uses) {
    if (!isInside(territory.home, realPath(use.path))) await refuseUse(inspection, use);
  }
}

export function filesUsed({ territory, scripts }: Inspection): Use[] {
  const findsItsOwn = scripts.some(({ text }) => CHANGES_PATH.test(text));
  return scripts.flatMap((script) => [
    ...pathsOf(territory, script).map(({ path, runs }) => {
      const label = isInside(territory.root, path) ? fromRoot(territory.root, path) : path;
      return { path, runs, label };
    }),
    ...namesOf(territory, script).flatMap((label) => {
      const path = findProgram(territory, label, script);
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

function packagesUsed({ territory, cwd, scripts }: Inspection): Use[] {
  const folders = [cwd, territory.root, territory.home].map((top) => join(top, 'node_modules'));
  const found = new Map<string, Use>();
  for (const folder of [...folders, ...nodePath(territory, scripts)]) {
    for (const label of packagesIn(folder).filter((name) => !found.has(name))) {
      const path = join(folder, label);
      if (isCode(path) || statOf(path)?.isDirectory())
        found.set(label, { path, label, runs: true });
    }
  }
  return [...found.values()];
}

async function refuseUse(inspection: Inspection, use: Use): Promise<void> {
  const { territory, changedFiles } = inspection;
  const own = territory.standIns.get(use.path);
  if (own && isInside(territory.home, own) && isExecutable(own) && !isSharedTool(use.path)) {
    const isConsoleScript =
      territory.python && dirname(own) === dirname(territory.python.interpreter);
    if (!isConsoleScript)
      throw refusal(`a script names ${use.path}, which both setups write`, BUILD_IT);
  }
  const real = realPath(use.path);
  const stats = statOf(real);
  const scratch = dirname(territory.home);
  // The folder of both checkouts is where a `../..` leads that was meant from a subfolder.
  if (real === scratch || /^\/dev\/(std|fd)/.test(use.path)) return;
  if (!stats?.isFile() && !stats?.isDirectory()) return;
  const subject = real === use.label ? real : `\`${use.label}\` is ${real}, which`;
  const isProgram = isExecutable(real);
  const inner = inWorkspace(territory, real);

  if (isInside(scratch, real) && (isProgram || !isFixture(fromRoot(scratch, real)))) {
    throw refusal(`\`${use.label}\` leads into the other side's checkout`, BUILD_IT);
  }
  if (inner !== undefined) {
    // What the change edits is under test, even in a folder named `vendor` or `env`.
    if (isDependency(inner) && !changedFiles.some((file) => isUnder(inner, file))) return;
    const isProject = isProjectPath(territory, inner, use.runs);
    if (isProject) throw refusal(`${subject} is in the workspace`, NAME_IT);
  }

  if (isSharedTool(use.path) || (!use.runs && isFixture(inner ?? basename(real)))) return;
  if (stats.isFile() && !isProgram && !isCode(real)) return;
  const folders = stats.isFile() ? [dirname(real), join(real, '../..')] : [real];
  const copy = inner === undefined && copyOfChangeIn(territory, folders, changedFiles);
  if (copy) throw refusal(`both reach the one copy of a changed file, ${copy}`, BUILD_IT);
  if (stats.isDirectory()) return;
  const built = use.runs && twinsOf(territory.root, use.path).find(isBinary);
  // A tool such as cargo finds the side's code by itself.
  const callsTool = (script: Script) => namesOf(territory, script).some(isSharedTool);
  if (built && !inspection.scripts.some(callsTool) && !namesOwnCode(inspection)) {
    const fix = `Run each side's own, by its path: ./${fromRoot(inspection.cwd, built)}`;
    throw refusal(`${subject} was not built by this side`, fix);
  }
  const fresh = isFresh(territory, real);
  if (!fresh && isSystemFolder(dirname(use.path))) return;
  const isUnexplained = (fresh || inner !== undefined) && !namesOwnCode(inspection);
  const isInstalledScript = fresh && !isProgram;
  if (
    isUnexplained ||
    isInstalledScript ||
    (await isProjectProgram(territory, use.path, changedFiles))
  ) {
    const origin = fresh
      ? 'was put there by `setup`, for both sides'
      : 'was built or installed before the gate began';
    throw refusal(`${subject} ${origin}`, BUILD_IT);
  }
}

/** An unknown program is taken for a tool when the command has the side's own code to give it. */
function namesOwnCode({ territory, scripts }: Inspection): boolean {
  const named = scripts.flatMap((script) => {
    // A bare `app` is not the ./app beside it.
    const bare = namesOf(territory, script).map((name) => join(script.cwd, name));
    return [
      ...pathsOf(territory, script).flatMap(({ path }) => (bare.includes(path) ? [] : path)),
      ...relativePaths(script.text).flatMap((word) => findProgram(territory, word, script) ?? []),
    ];
  });
  return named
    .map(realPath)
    .filter(
      (path) => isInside(territory.home, path) && !isDependency(fromRoot(territory.home, path)),
    )
    .some((path) => isCode(path) || isExecutable(path));
}
