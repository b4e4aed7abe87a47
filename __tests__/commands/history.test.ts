import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { cli } from '../support/cli.ts';
import { temporaryFolder } from '../support/repository.ts';

const sample = readFileSync(new URL('../fixtures/history/version-1.json', import.meta.url));

function show(name: string, content: Uint8Array, ...flags: string[]) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), content);
  return cli(folder, ['history', name, '--json', '-', ...flags]);
}

test('a downloaded artifact shows its trends outside any repository', async () => {
  const { status, stdout } = await show('a.zip', zipSync({ 'history.json': sample }));
  expect(status).toBe(0);
  expect(JSON.parse(stdout).benchmarks.map(({ name, creep }) => [name, creep])).toEqual([
    ['parse', true],
    ['render', false],
    ['read', false],
  ]);
});

test('the wrong artifact is named as such', async () => {
  const { status, stderr } = await show('a.zip', zipSync({ 'result.json': sample }));
  expect([status, stderr]).toEqual([2, expect.stringContaining('perf-gate-history')]);
});

test('a missing file is an error, not an empty history', async () => {
  const { status, stderr } = await cli(temporaryFolder(), ['history', 'none.json']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('There is no file')]);
});
