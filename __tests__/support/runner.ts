import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import type { Side } from '../../src/checkout/side.ts';
import { createSuiteRunner } from '../../src/measure/runner/suite-runner.ts';
import { keyOf } from '../../src/measurement.ts';
import { openShell } from '../../src/process/bash.ts';
import type { Shell } from '../../src/process/shell.ts';
import type { SideName } from '../../src/result.ts';
import type { Suite } from '../../src/settings.ts';
import { createRepository, temporaryFolder, writeFiles, type Files } from './repository.ts';

const shells: Shell[] = [];
afterEach(() => Promise.all(shells.splice(0).map((shell) => shell.close())));

export function sideWith(name: SideName, files: Files, env = {}): Side {
  const home = temporaryFolder();
  const root = join(home, 'repo');
  writeFiles(root, { README: '' });
  const sha = createRepository(files, undefined, root).git('rev-parse', 'HEAD');
  return { name, sha, root, home, env: { ...(process.env as Side['env']), ...env } };
}

/** A real runner on two checkouts. Its commands may append lines to `$LOG`. */
export async function runnerFor(
  { isWanted, ...given }: Partial<Suite> & { isWanted?: (benchmark: { name: string }) => boolean },
  base: Files = {},
  head: Files = {},
  env = {},
) {
  const scratch = temporaryFolder();
  writeFiles(scratch, { log: '' });
  const LOG = join(scratch, 'log');
  const sides = {
    base: sideWith('base', base, { LOG, ...env }),
    head: sideWith('head', { ...base, ...head }, { LOG, ...env }),
  };
  const shell = await openShell(scratch, new AbortController().signal);
  shells.push(shell);
  const suite: Suite = {
    ...{ name: '', command: 'true', format: 'auto', workingDirectory: '.', shorten: true },
    ...{ pauseMs: 0, warmup: 1, threshold: 0.05, timeoutMs: 500_000, lockstep: false },
    ...given,
  };
  const runner = createSuiteRunner({ suite, sides, shell, isWanted });
  const run = (side: SideName, wanted?: string[]) => runner.run(side, { wanted, padding: 0 });
  return {
    runner,
    sides,
    shell,
    run,
    keys: async (side: SideName, wanted?: string[]) => (await run(side, wanted)).map(keyOf).sort(),
    commands: () => runner.describe().commands.join('\n'),
    log: () => readFileSync(LOG, 'utf8').split('\n').slice(0, -1),
  };
}
