import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { cliResult } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const CONFIG = { 'perf-gate.yml': `command: ${JSON.stringify(counting())}\n` };

async function configNotes(root: string, ...flags: string[]) {
  // Some git clients set this for their hooks.
  const env = { GIT_LITERAL_PATHSPECS: '1' };
  const { result } = await cliResult(root, ['run', ...flags], env);
  expect(result.verdict).toBe('regression');
  return result.notes.filter(({ code }) => code.startsWith('config-'));
}

test('a config that base lacks gets a note, and only an edit gets a warning', async () => {
  const { root, write, commit } = createRepository({ cost: '1' }, { cost: '2' });
  write(CONFIG);
  expect(await configNotes(root)).toMatchObject([{ code: 'config-added', level: 'info' }]);
  commit();
  write({ cost: '3' });
  expect(await configNotes(root, '--base', 'HEAD')).toEqual([]);
  write({ 'perf-gate.yml': `${CONFIG['perf-gate.yml']}threshold: 9%` });
  expect(await configNotes(root, '--base', 'HEAD')).toMatchObject([{ level: 'warning' }]);
});

test('a config outside the repository is no part of the change', async () => {
  const folder = temporaryFolder();
  writeFiles(folder, CONFIG);
  const { root } = createRepository({ cost: '1' }, { cost: '2' });
  expect(await configNotes(root, '--config', join(folder, 'perf-gate.yml'))).toEqual([]);
});
