import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../src/result.ts';
import { temporaryFolder } from './repository.ts';

export const bundled = (file: string) => join(process.env.TEST_DIST!, file);

/** The environment of a developer's machine, with a lock that no other test waits for. */
export function localEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const local = Object.entries(process.env).filter(
    ([name]) => !/^(GITHUB_|RUNNER_|ACTIONS_|INPUT_|CI$|FORCE_COLOR$)/.test(name),
  );
  return {
    ...Object.fromEntries(local),
    PERF_GATE_LOCK: join(temporaryFolder(), 'lock'),
    ...extra,
  };
}

export function startCli(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [bundled('cli.js'), ...args], { cwd, env: localEnv(env) });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const finished = once(child, 'close').then(([status, signal]) => ({
    status,
    signal,
    ...printed,
  }));
  return { child, printed, finished };
}

export const cli = (cwd: string, args: string[], env?: NodeJS.ProcessEnv) =>
  startCli(cwd, args, env).finished;

/** Runs a command that writes a result, and reads it back. */
export async function cliResult(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  const file = join(temporaryFolder(), 'result.json');
  const finished = await cli(cwd, [...args, '--json', file], env);
  return { ...finished, result: JSON.parse(readFileSync(file, 'utf8')) as Result };
}
