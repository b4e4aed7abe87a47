import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { init } from '../../src/commands/init.ts';
import { PROJECTS } from '../support/projects.ts';
import { createRepository } from '../support/repository.ts';

test.each(Object.entries(PROJECTS))('the workflow for %s passes actionlint', async (_, files) => {
  const { root } = createRepository(files);
  await init(root);
  const args = ['.github/workflows/perf-gate.yml'];
  const linted = spawnSync('actionlint', args, { cwd: root, encoding: 'utf8' });
  expect([linted.error, linted.stdout, linted.status]).toEqual([undefined, '', 0]);
});
