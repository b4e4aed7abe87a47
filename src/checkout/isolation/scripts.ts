import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import { fromRoot, isInside } from '../paths.ts';
import { isExecutable, textOf } from './files.ts';
import { isDependency, isFixture, isScript, isSharedTool } from './kinds.ts';
import { isSystemFolder, type Territory } from './territory.ts';
import { absolutePaths, programNames, relativePaths, spawnedNames } from './words.ts';

/** A command, or something that it calls. */
export interface Script {
  text: string;
  isShell: boolean;
  cwd: string;
  /** Whether a package manager puts `node_modules/.bin` on its PATH. */
  viaNpm?: boolean;
}

const PACKAGE_MANAGER = /\b(np[mx]|pnpm|yarn|bunx?)\s/;
const MOST_SCRIPTS = 100;
const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

/** The command, then the side's scripts, package scripts and make recipes that it leads to. */
export function scriptsOf(territory: Territory, command: string, cwd: string): Script[] {
  const scripts: Script[] = [{ text: joinLines(command), isShell: true, cwd }];
  for (const script of scripts) {
    if (!script.isShell || scripts.length > MOST_SCRIPTS) continue;
    script.viaNpm ||= PACKAGE_MANAGER.test(script.text);
    const called = [
      ...filesCalledBy(territory, script),
      ...packageScripts(territory, script),
      ...makeRecipes(territory, script),
    ].map((found) => ({ ...script, ...found, text: joinLines(found.text) }));
    scripts.push(...called.filter(({ text }) => !scripts.some((seen) => seen.text === text)));
  }
  return scripts;
}

/** Puts a statement that a backslash continues on one line, where the patterns look for it. */
export const joinLines = (text: string) => text.replace(/\\\r?\n/g, ' ');

/** The folders that a script's relative paths may start from. */
function foldersOf(territory: Territory, { text, cwd }: Script): string[] {
  const entered = [...text.matchAll(/(?:\bcd|\s-C)\s+"?([^\s;&]+)/g)];
  const folders = entered.map(
    ([, word = '']) => absolutePaths(territory, word)[0]?.path ?? word.replaceAll('"', ''),
  );
  const places = folders.map((folder) => resolve(cwd, folder));
  return [cwd, ...places.filter((place) => place !== dirname(territory.home))];
}

/** The files that a script names by their path. Relative ones count only where they exist. */
export function pathsOf(territory: Territory, script: Script): { path: string; runs: boolean }[] {
  const words = script.isShell ? relativePaths(script.text) : [];
  const nearby = foldersOf(territory, script).flatMap((cwd) =>
    words.map((word) => resolve(cwd, word)),
  );
  return [
    ...absolutePaths(territory, script.text),
    ...nearby.filter((path) => existsSync(path)).map((path) => ({ path, runs: false })),
  ];
}

/** The programs that a script names without a path. */
export function namesOf(territory: Territory, script: Script): string[] {
  const exists = (name: string) => findProgram(territory, name, script) !== undefined;
  return script.isShell ? programNames(script.text, exists) : spawnedNames(script.text);
}

export function findProgram(
  { env }: Territory,
  name: string,
  from: Pick<Script, 'cwd' | 'viaNpm'>,
) {
  const folders = [...(from.viaNpm ? ['node_modules/.bin'] : []), ...searchPath(env)];
  return placesOf(name, folders, from.cwd).find(isExecutable);
}

export function placesOf(name: string, folders: string[], cwd: string): string[] {
  return folders.flatMap((folder) => SUFFIXES.map((end) => resolve(cwd, folder, name + end)));
}

/** Windows spells it `Path`. */
export const pathVariable = (env: Territory['env']) =>
  Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';

export const searchPath = (env: Territory['env']) =>
  env[pathVariable(env)]?.split(delimiter).filter(Boolean) ?? [];

function filesCalledBy(territory: Territory, script: Script): Script[] {
  const programs = namesOf(territory, script).map((name) => findProgram(territory, name, script));
  const paths = [...pathsOf(territory, script).map(({ path }) => path), ...programs];
  return paths.flatMap((path) => {
    if (!path || isSharedTool(path) || isSystemFolder(dirname(path))) return [];
    const isOwn = isInside(territory.home, path);
    const inner = isOwn ? fromRoot(territory.home, path) : basename(path);
    if (isDependency(inner) || isFixture(inner)) return [];
    const text = isScript(path) || isExecutable(path) ? textOf(path) : undefined;
    if (text === undefined) return [];
    // A shared launcher is read for the paths in it, and followed no further.
    const isShell = isOwn && (/\.(ba)?sh$/.test(path) || /^#!.*\b(ba|z|da)?sh\b/.test(text));
    return [{ text: text.replace(/^\s*(#(?!!)|\/\/).*/gm, ''), isShell, cwd: script.cwd }];
  });
}

function packageScripts(territory: Territory, script: Script): Script[] {
  if (!/\b(npm|pnpm|yarn|bun)\s/.test(script.text)) return [];
  const words = script.text.split(/[\s;&|'"]+/);
  return foldersOf(territory, script).flatMap((cwd) =>
    Object.entries(readPackage(cwd).scripts ?? {})
      .filter(([name]) => words.includes(name) || words.includes(name.replace(/^pre|^post/, '')))
      .map(([, text]) => ({ text: String(text), isShell: true, cwd })),
  );
}

interface Package {
  name?: unknown;
  bin?: unknown;
  scripts?: Record<string, unknown>;
}

/** A broken manifest is for the user's own tools to report. */
export function readPackage(folder: string): Package {
  try {
    return { ...(JSON.parse(textOf(join(folder, 'package.json')) ?? '') as Package) };
  } catch {
    return {};
  }
}

function makeRecipes(territory: Territory, script: Script): Script[] {
  const goals = [...script.text.matchAll(/\bmake\b([^;&|\n]*)/g)].map(([, words = '']) => words);
  if (goals.length === 0) return [];
  return foldersOf(territory, script).flatMap((cwd) => {
    const makefile = textOf(join(cwd, 'Makefile')) ?? '';
    const targets = new Set(relativePaths(goals.join(' ')));
    const recipes = [];
    for (const target of targets) {
      const rule = new RegExp(`^${escapeRegExp(target)}\\s*:(?!=)(.*)((?:\\r?\\n\\t.*)*)`, 'm');
      const [, prerequisites = '', text] = rule.exec(makefile) ?? [];
      if (text) recipes.push({ text, isShell: true, cwd });
      if (targets.size < MOST_SCRIPTS) relativePaths(prerequisites).forEach((p) => targets.add(p));
    }
    return recipes;
  });
}
