import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import { fromRoot, isInside, withSlashes } from '../paths.ts';
import type { Env, Side } from '../side.ts';
import { realPath, statOf } from './files.ts';
import { isBuildOutput, isCode, isDependency, isFixture } from './kinds.ts';

/** What belongs to one side, and which shared places it has its own stand-ins for. */
export interface Territory {
  root: string;
  home: string;
  workspace: string;
  /** When the gate began. Whatever was written before, no `setup` wrote. */
  startedAt: number;
  /** The user's environment, and the side's. */
  inherited: Env;
  env: Env;
  /** The side's install prefix, with `bin` and `lib`. */
  prefix: string;
  /** A shared file or folder, and the side's own that takes its place. */
  standIns: Map<string, string>;
  /** Paths from the root that `copy` brought. */
  copied: string[];
  python?: { interpreter: string; modules: { name: string; native: boolean }[] };
}

export function territoryOf(side: Side, workspace: string, startedAt: number): Territory {
  const { root, home, env } = side;
  const own = { prefix: join(home, 'own'), standIns: new Map<string, string>(), copied: [] };
  return { root, home, workspace, startedAt, inherited: env, env: { ...env }, ...own };
}

/** Whether a file's content dates from this run. An unpacked or copied file keeps an older time. */
export function isFresh({ startedAt }: Territory, path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && Math.min(stats.mtimeMs, stats.ctimeMs) >= startedAt;
}

export const isSystemFolder = (folder: string) =>
  /^(\/usr)?\/(s?bin|lib(64)?)$|^[a-z]:\\windows\b/i.test(folder);

/** The path from the workspace's root, for a path that is in it or leads there by a link. */
export function inWorkspace({ workspace }: Territory, path: string): string | undefined {
  const found = [resolve(path), realPath(path)].find((place) => isInside(workspace, place));
  return found && fromRoot(workspace, found);
}

/**
 * Whether a path of the workspace stands for the project itself, of which each side has its own.
 * Fixtures, installed dependencies and downloaded tools are rightly shared.
 */
export function isProjectPath(territory: Territory, path: string, runs = false): boolean {
  if (isFixture(path) && !runs) {
    // A data file that is not there yet is an output, and belongs in the side.
    const isOutput = /^[^*?[{]*\.\w+$/.test(path) && !existsSync(join(territory.workspace, path));
    return isOutput && existsSync(join(territory.root, dirname(path)));
  }
  const own = join(territory.root, path);
  const isLinkedFixture = isInside(territory.workspace, realPath(own)) && !isCode(path);
  if (existsSync(own) && !isLinkedFixture) return true;
  if (!existsSync(join(territory.workspace, path))) return true;
  return !isDependency(path) && (isBuildOutput(path) || isCode(path));
}

/** Where an absolute path should lead on this side. `runs` says that it is run, not read. */
export function destination(territory: Territory, path: string, runs = false): string {
  // What /dev/stdout or /proc/self leads to depends on who asks.
  if (isInside(territory.home, path) || /^\/(dev\/(std|fd)|proc\/)/.test(path)) return path;
  for (const [shared, own] of territory.standIns) {
    if (isInside(shared, path)) return join(own, relative(shared, path));
  }
  const inner = inWorkspace(territory, path);
  if (inner !== undefined && isProjectPath(territory, inner, runs)) {
    return join(territory.root, inner);
  }
  const folder = dirname(path);
  if (basename(folder) !== 'bin' || isSystemFolder(folder)) return path;
  const installed = join(territory.prefix, 'bin', basename(path));
  const diverted = /[/\\](go|\.cargo)$/.test(dirname(folder)) && divertsInstalls(territory);
  return existsSync(installed) || (diverted && !existsSync(path)) ? installed : path;
}

function divertsInstalls({ env, prefix }: Territory): boolean {
  return env.GOBIN === join(prefix, 'bin') || env.CARGO_INSTALL_ROOT === prefix;
}

/** A generated file's text, with the workspace's paths in it leading where they should. */
export function rebaseText(territory: Territory, text: string): string {
  const spellings = [territory.workspace, withSlashes(territory.workspace)].map(escapeRegExp);
  const path = new RegExp(`(?<![\\w.]{2})(${spellings.join('|')})(?![\\w.-])[^\\s'";:,()<>]*`, 'g');
  return text.replace(path, (found, workspace: string) => {
    const inner = inWorkspace(territory, found);
    const moves = inner !== undefined && (isBuildOutput(inner) || isProjectPath(territory, inner));
    return moves ? withSlashes(territory.root) + found.slice(workspace.length) : found;
  });
}
