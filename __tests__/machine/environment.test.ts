import { expect, test } from '@jest/globals';
import { machineNotes, stealBetween, watchMachine } from '../../src/machine/environment.ts';
import { onPath } from '../support/own-code.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

async function environmentOf(files: Record<string, string>, command: string, extra = {}) {
  const root = temporaryFolder();
  writeFiles(root, files);
  const env = { PATH: onPath(root), ...extra };
  const watch = await watchMachine({ root, env, commands: [command] });
  return (await watch.finish()).environment;
}

test('only the toolchains that the repository or a command uses are recorded', async () => {
  expect((await environmentOf({}, './app')).toolchains).toEqual({});
  const node = { node: process.versions.node };
  expect((await environmentOf({ 'package.json': '{}' }, './app')).toolchains).toEqual(node);
  expect((await environmentOf({}, 'cd x && npm test')).toolchains).toEqual(node);
});

test('a toolchain is asked from the checkout, where version managers look', async () => {
  const files = { go: '#!/bin/sh\ncat version', version: 'go version go1.22.3 linux/amd64' };
  expect((await environmentOf(files, 'go test')).toolchains).toEqual({ go: '1.22.3' });
});

test('the image of a hosted runner is recorded', async () => {
  const image = { ImageOS: 'ubuntu24', ImageVersion: '20250101.1' };
  expect((await environmentOf({}, 'true', image)).image).toBe('ubuntu24 20250101.1');
});

test('steal is a share of the time that had work, and unknown after a few ticks', () => {
  const before = 'cpu  100 0 100 5000 0 0 0 10 0 0\ncpu0 1 2 3';
  expect(stealBetween(before, 'cpu  220 0 130 9000 0 0 0 60 0 0\ncpu0 1 2 3')).toBe(0.25);
  expect(stealBetween(before, 'cpu  101 0 100 5001 0 0 0 11 0 0')).toBeUndefined();
});

test('high steal and load get a note, and a benchmark that fills the cores does not', () => {
  expect(machineNotes({ cores: 4, load: 4.5, steal: 0.01 })).toEqual([]);
  expect(machineNotes({ cores: 2, load: 9, steal: 0.2 }).map((note) => note.message)).toEqual([
    expect.stringContaining('gave 20% of'),
    expect.stringContaining('about 9 tasks wanted its 2 cores'),
  ]);
});
