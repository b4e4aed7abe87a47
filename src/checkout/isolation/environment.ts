import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { execute } from '../../process/exec.ts';
import { findBash } from '../../process/find-bash.ts';
import { isInside } from '../paths.ts';
import { statOf, textOf } from './files.ts';
import { pathVariable, searchPath } from './scripts.ts';
import { destination, inWorkspace, type Territory } from './territory.ts';
import { absolutePaths, redirectPaths } from './words.ts';

/** Variables that say where the user and their tools live, even when that is in the workspace. */
const SETTLED = /^(HOME|TMPDIR|TE?MP|_|RUNNER_.*|(CARGO|RUSTUP)_HOME|PERF_GATE_.*|GIT_.*)$/;
const CARGO_FOLDERS = ['CARGO_TARGET_DIR', 'CARGO_BUILD_TARGET_DIR'];
/** Each ends just before a folder that a command builds or installs into. */
export const BUILDS_INTO = String.raw`--target-dir[= ]|CARGO_TARGET_DIR=|\bcmake\b[^;&|\n]*\s-B ?|\b(?:javac|kotlinc|scalac)\b[^;&|\n]*\s-d +`;
const INSTALLS_INTO = String.raw`\bpip[\d.]* +install\b[^;&|\n]*\s(?:--target[= ]|-t +)|\b(?:venv|virtualenv) +(?:(?:-p|--python) +\S+ +|-\S+ +)*(?!-)`;
const INSTALLS_PACKAGE =
  /\bnpm +(link|ln)\b|\bnpm\b(?=[^;&|\n]* (i|install|add)\b)[^;&|\n]* (-g|--global|--location=global)\b/;
export const LIBRARY_PATH = process.platform === 'darwin' ? 'DYLD_LIBRARY_PATH' : 'LD_LIBRARY_PATH';

export function prepend({ env }: Territory, name: string, folder: string): void {
  const others = env[name]?.split(delimiter).filter((entry) => entry !== folder) ?? [];
  env[name] = [folder, ...others].join(delimiter);
}

/** Points the variables that name the workspace's code at the side's. */
export function rebaseVariables(territory: Territory): void {
  const { env } = territory;
  const path = pathVariable(env);
  for (const [name, value] of Object.entries(env)) {
    if (SETTLED.test(name) || name === path) continue;
    const entries = value.split(delimiter);
    if (entries.every((entry) => entry === '' || isAbsolute(entry))) {
      env[name] = entries.map((entry) => entry && destination(territory, entry)).join(delimiter);
    } else if (value.includes(territory.workspace)) env[name] = redirectPaths(territory, value);
  }
  // The workspace's folders stay, for the tools in them. The side's own programs come first.
  const folders = searchPath(env).flatMap((folder) => {
    const inner = isAbsolute(folder) ? inWorkspace(territory, folder) : undefined;
    const own = inner === undefined ? destination(territory, folder) : join(territory.root, inner);
    return own === folder ? [folder] : [own, folder];
  });
  env[path] = [join(territory.prefix, 'bin'), ...folders].join(delimiter);
}

/** The folders outside the side that follow `lead` in the commands. */
export function sharedFolders(territory: Territory, commands: string, lead: string): string[] {
  return [...commands.matchAll(new RegExp(String.raw`(?:${lead})"?([^\s;&|"]+)`, 'g'))]
    .filter(([, word = '']) => !word.includes('PERF_GATE_SIDE'))
    .flatMap(([, word = '']) => absolutePaths(territory, word)[0]?.path ?? [])
    .filter((path) => !isInside(territory.home, path) && !statOf(path)?.isFile());
}

/** Gives the side its own folder for each one that a command names to build into. */
export function divertOutputFolders(territory: Territory, commands: string): void {
  for (const shared of sharedFolders(territory, commands, `${BUILDS_INTO}|${INSTALLS_INTO}`)) {
    if (territory.standIns.has(shared)) continue;
    const inner = inWorkspace(territory, shared);
    const spare = join(territory.home, `out${territory.standIns.size}`);
    territory.standIns.set(shared, inner ? join(territory.root, inner) : spare);
  }
}

/** Cargo builds where it would by default, so that `target/release/app` is found too. */
export function divertCargo(territory: Territory, cwd: string): void {
  const { env, root } = territory;
  const ancestors = [cwd];
  for (const folder of ancestors) if (dirname(folder) !== folder) ancestors.push(dirname(folder));
  const cargoHome = env.CARGO_HOME ?? join(env.HOME ?? homedir(), '.cargo');
  const configured = (key: string) =>
    [...ancestors.map((folder) => join(folder, '.cargo')), cargoHome].flatMap((folder) => {
      const text = textOf(join(folder, 'config')) ?? textOf(join(folder, 'config.toml')) ?? '';
      const value = new RegExp(`^[^#\\n]*\\b${key}\\s*=\\s*["']([^"']+)`, 'm').exec(text)?.[1];
      return value ? [resolve(dirname(folder), value)] : [];
    });
  const given = (names: string[]) => names.flatMap((name) => env[name] || []);
  const [target] = [...given(CARGO_FOLDERS), ...configured('target-dir')];
  const [build] = [...given(['CARGO_BUILD_BUILD_DIR']), ...configured('build-dir')];
  const isShared = (folder: string) => !isInside(root, resolve(cwd, folder));

  if (target && isShared(target)) {
    const crate = ancestors.findLast(
      (folder) => isInside(root, folder) && existsSync(join(folder, 'Cargo.toml')),
    );
    const inner = inWorkspace(territory, resolve(cwd, target));
    env.CARGO_TARGET_DIR = inner ? join(root, inner) : join(crate ?? cwd, 'target');
    territory.standIns.set(resolve(cwd, target), env.CARGO_TARGET_DIR);
  }
  if (build && isShared(build)) env.CARGO_BUILD_BUILD_DIR = join(territory.home, 'cargo');
}

/**
 * Sends installs to the side's own prefix. Each variable is set only for the installer that is
 * called, since most mean something to other tools too: nvm refuses to work beside PREFIX.
 */
export async function divertInstalls(territory: Territory, text: string): Promise<void> {
  const { env, prefix, home, root } = territory;
  const bin = join(prefix, 'bin');
  mkdirSync(bin, { recursive: true });
  mkdirSync(join(prefix, 'lib'));
  if (/\bgo\)? +install\b/i.test(text)) env.GOBIN = bin;
  if (/\bcargo\b.* install\b.*--path/.test(text)) env.CARGO_INSTALL_ROOT = prefix;
  if (/\buv tool install\b|\bpipx install\b/.test(text)) {
    const tools = join(home, 'tools');
    Object.assign(env, { UV_TOOL_DIR: tools, PIPX_HOME: tools });
    Object.assign(env, { UV_TOOL_BIN_DIR: bin, PIPX_BIN_DIR: bin });
  }
  if (/\b(c?make|ninja)\b[^;&|\n]*\binstall\b/.test(text)) {
    Object.assign(env, { PREFIX: prefix, prefix, CMAKE_INSTALL_PREFIX: prefix });
    prepend(territory, LIBRARY_PATH, join(prefix, 'lib'));
    prepend(territory, 'LIBRARY_PATH', join(prefix, 'lib'));
    prepend(territory, 'CPATH', join(prefix, 'include'));
    prepend(territory, 'PKG_CONFIG_PATH', join(prefix, 'lib/pkgconfig'));
  }
  if (INSTALLS_PACKAGE.test(text)) {
    // npm looks for its global settings, such as the registry, under the prefix.
    const query = ['--norc', '-c', 'npm config get globalconfig'];
    const { stdout } = await execute(await findBash(), query, { cwd: root, env });
    const npmPrefix = process.platform === 'win32' ? bin : prefix;
    if (env.NODE_PATH) prepend(territory, 'NODE_PATH', join(prefix, 'lib/node_modules'));
    delete env.NPM_CONFIG_PREFIX;
    Object.assign(env, { npm_config_prefix: npmPrefix, npm_config_globalconfig: stdout.trim() });
  }
}
