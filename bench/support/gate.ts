import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Result } from '../../src/result.ts';
import { scratchFolder } from './scratch.ts';

export const CLI = resolve(
  process.env.PERF_GATE_CLI ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url)),
);

/** Runs a program to its end, and times it from start to exit. */
export async function timed(cwd: string, file: string, args: string[], env?: NodeJS.ProcessEnv) {
  const started = performance.now();
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (printed.stderr += text));
  const [status] = (await once(child, 'close')) as [number | null];
  return { status, seconds: (performance.now() - started) / 1000, ...printed };
}

/** Runs the bundled CLI, and reads its result. */
export async function gate(cwd: string, args: string[], env?: NodeJS.ProcessEnv) {
  const file = join(scratchFolder(), 'result.json');
  const finished = await timed(cwd, process.execPath, [CLI, ...args, '--json', file], env);
  return { ...finished, result: JSON.parse(readFileSync(file, 'utf8')) as Result };
}

/** Throws when the script fails. */
export async function bash(cwd: string, script: string, env?: NodeJS.ProcessEnv) {
  const finished = await timed(cwd, 'bash', ['-ec', script], env);
  if (finished.status !== 0) throw new Error(`${script} failed:\n${finished.stderr}`);
  return finished;
}
