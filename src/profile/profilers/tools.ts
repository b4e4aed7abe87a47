import { quote } from 'shell-quote';
import which from 'which';
import { GateError } from '../../errors.ts';
import { execute } from '../../process/exec.ts';
import type { Job } from './profiler.ts';

export const missingTool = (tool: string) =>
  new GateError('no-profiler', `Install ${tool} to see which function got slower.`);

export async function requireTool({ env }: Job, tool: string): Promise<void> {
  const found = await which(tool, { path: env.PATH, nothrow: true });
  if (!found) throw missingTool(tool);
}

/** A command line as the arguments of a profiler that launches it. */
export const inBash = (command: string) => quote(['bash', '-eo', 'pipefail', '-c', command]);

/** What a tool that reads a profile prints. */
export async function outputOf(
  { cwd, env, signal }: Job,
  [tool = '', ...args]: string[],
  input?: string,
) {
  const { status, stdout, stderr } = await execute(tool, args, { cwd, env, signal, input });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** A command line in which every operator that is left is one that the shell obeys. */
export const withoutQuoted = (command: string) =>
  command
    .trim()
    .replace(/\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"/g, (quoted) => quoted.replace(/[;|&()`\n]/g, '_'));
