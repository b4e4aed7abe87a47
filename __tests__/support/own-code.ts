import { expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { cliResult, localEnv } from './cli.ts';
import { createRepository, type Files } from './repository.ts';

// Each project here reports a count that is written in its source: 10 on base and 90 on head.
// So a result shows whose code each side ran, however busy the machine is.

export const report = (count: number | string) =>
  `[{"name":"work","unit":"steps","value":${count}}]`;

export const onPath = (...folders: string[]) => [...folders, process.env.PATH].join(delimiter);

/** A repository with `files(10)` on base and `files(90)` on head. */
export function slowerHead(files: (count: number) => Files, root?: string) {
  const repository = createRepository(files(10), files(90), root);
  return {
    ...repository,
    /** An earlier step of the workflow. */
    step: (command: string, env?: NodeJS.ProcessEnv) =>
      execFileSync('bash', ['--norc', '-ec', command], {
        cwd: repository.root,
        env: localEnv(env),
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    gate(options: Record<string, string | string[]>, env?: NodeJS.ProcessEnv) {
      const flags = Object.entries(options).flatMap(([name, values]) =>
        [values].flat().flatMap((value) => [`--${name}`, value]),
      );
      const quick = ['--format', 'json', '--min-pairs', '4', '--warmup', '0', '--no-explain'];
      return cliResult(repository.root, ['run', ...quick, ...flags], env);
    },
  };
}

type Run = ReturnType<typeof cliResult>;

export async function expectCounts(run: Run, base: number, head: number) {
  const { result, status } = await run;
  const [row] = result.benchmarks;
  const errors = result.notes.filter(({ level }) => level === 'error');
  expect({ errors, base: row?.base.value, head: row?.head.value, status }).toEqual({
    errors: [],
    base,
    head,
    status: base === head ? 0 : 1,
  });
  return result;
}

export const expectOwnCode = (run: Run) => expectCounts(run, 10, 90);

export async function expectError(run: Run, code: string, message: RegExp) {
  const { result, status } = await run;
  expect(result.notes).toContainEqual({
    code,
    level: 'error',
    message: expect.stringMatching(message),
  });
  expect(status).toBe(2);
}

export const expectRefusal = (run: Run, message: RegExp) =>
  expectError(run, 'shared-code', message);
