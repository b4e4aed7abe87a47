import { expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { takeMachineLock } from '../../src/machine/lock.ts';
import { COUNTING, scenario, slowerChange } from '../support/action-cases.ts';
import { runAction } from '../support/action.ts';
import { startCli } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { pullRequest } from '../support/events.ts';
import { onPath } from '../support/own-code.ts';
import { eventually } from '../support/processes.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

/** A PATH on which the first `rm` waits until `resume` is called, as if it had much to remove. */
function slowRemoval() {
  const bin = temporaryFolder();
  const wait = `if mkdir '${bin}/first'; then while [ -e '${bin}/hold' ]; do sleep 0.05; done; fi`;
  writeFiles(bin, { hold: '', rm: `#!/bin/sh\n${wait}\nexec '${which.sync('rm')}' "$@"` });
  return { PATH: onPath(bin), resume: () => writeFiles(bin, { hold: null }) };
}

test('the verdict comes before the checkouts are removed, and the next gate after', async () => {
  const { root } = createRepository({ cost: '100' }, { cost: '150' });
  const { PATH, resume } = slowRemoval();
  const env = { PATH, TMPDIR: temporaryFolder(), PERF_GATE_LOCK: join(temporaryFolder(), 'lock') };
  const { printed, finished } = startCli(root, ['run', '--command', counting()], env);
  await eventually(() => printed.stdout.includes('+50.0%'));
  expect(readdirSync(env.TMPDIR)).toHaveLength(1);

  const { signal } = new AbortController();
  const release = await takeMachineLock({ holder: 'next', env, signal, onWait: resume });
  expect(readdirSync(env.TMPDIR)).toEqual([]);
  await release();
  expect((await finished).status).toBe(1);
});

scenario('the checkouts are gone when the action ends', async (github) => {
  const { PATH, resume } = slowRemoval();
  const env = { PATH, RUNNER_TEMP: temporaryFolder() };
  const step = await runAction(github, pullRequest(slowerChange()), { inputs: COUNTING, env });
  const left = readdirSync(env.RUNNER_TEMP);
  resume();
  expect(step.outputs.verdict).toBe('regression');
  expect(left.filter((name) => name.startsWith('perfgate-'))).toEqual([]);
});
