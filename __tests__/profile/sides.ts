import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { git } from '../../src/checkout/git.ts';
import { openShell } from '../../src/process/bash.ts';
import { investigate } from '../../src/profile/investigate.ts';
import { chooseProfilers } from '../../src/profile/profilers/choose.ts';
import { Change } from '../../src/profile/source/change.ts';
import type { Case } from '../../src/profile/study.ts';
import { createRepository, temporaryFolder, type Files } from '../support/repository.ts';

/** Two checkouts of a new repository, and the change between them. */
export async function checkOutSides(baseFiles: Files, headFiles: Files) {
  const repository = createRepository(baseFiles, headFiles);
  const checkOut = (revision: string) => {
    const home = temporaryFolder();
    const [root, sha] = [join(home, 'code'), repository.git('rev-parse', revision)];
    repository.git('worktree', 'add', '--quiet', '--detach', root, sha);
    return { home, root, sha };
  };
  const sides = { base: checkOut('main'), head: checkOut('change') };
  return { ...sides, change: await Change.between(sides, git) };
}

interface Trial extends Partial<Case> {
  base: Files;
  head: Files;
  command: string;
  setup?: string;
  format?: string;
  env?: Record<string, string>;
}

/** Profiles a change for real, as if the gate had found that it doubles the time. */
export async function profileChange({
  base,
  head,
  command,
  setup,
  format = 'time',
  env,
  ...rest
}: Trial) {
  const { change, ...sides } = await checkOutSides(base, head);
  const fullEnv = { ...(process.env as Record<string, string>), ...env };
  if (setup)
    for (const { root } of Object.values(sides)) execSync(setup, { cwd: root, env: fullEnv });
  const { signal = new AbortController().signal } = rest;
  const scratch = temporaryFolder();
  const shell = await openShell(scratch, signal);
  try {
    return await investigate({
      benchmark: 'work',
      metric: 'time',
      operationNs: 3e8,
      perOperation: { base: 100, head: 200 },
      leastSlowdown: 1,
      timedAsWhole: format === 'time',
      profilers: chooseProfilers(format, command, change.files),
      homes: { base: sides.base.home, head: sides.head.home },
      workingDirectories: { base: sides.base.root, head: sides.head.root },
      suite: { pauseMs: 0, timeoutMs: 120_000 },
      commandOn: (side) => ({ command, cwd: sides[side].root, env: fullEnv }),
      ...{ change, shell, scratch, signal, ...rest },
    });
  } finally {
    await shell.close();
  }
}
