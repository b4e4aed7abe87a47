import { expect, test } from '@jest/globals';
import { appendFileSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { settle } from '../../src/machine/settle.ts';
import { SIDES } from '../../src/result.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

const LARGE = 'x'.repeat(100_000);

/** Two checkouts after one run each, which read every file but `unread` and wrote to `written`. */
async function afterFirstPair() {
  const sides = { base: { home: temporaryFolder() }, head: { home: temporaryFolder() } };
  const path = (side: 'base' | 'head', name: string) => join(sides[side].home, name);
  for (const side of SIDES) {
    const files = { equal: LARGE, unread: LARGE, written: LARGE, differing: LARGE + side };
    writeFiles(sides[side].home, files);
  }
  const settled = await settle(sides, new AbortController().signal);
  for (const side of SIDES) {
    // As a read does, where the file system keeps access times.
    for (const name of ['equal', 'differing']) utimesSync(path(side, name), new Date(), 1e9);
    utimesSync(path(side, 'written'), new Date(), new Date(Date.now() + 1000));
    await settled.afterRun('', side);
  }
  const isShared = (name: string) =>
    statSync(path('base', name)).ino === statSync(path('head', name)).ino;
  return { settled, path, isShared };
}

test('the sides share a large file only when it is equal and both merely read it', async () => {
  const { isShared } = await afterFirstPair();
  expect(['equal', 'unread', 'written', 'differing'].filter(isShared)).toEqual(['equal']);
});

test.each([
  ['base', 'head'],
  ['head', 'base'],
] as const)('what %s later writes to a shared file never reaches %s', async (writer, reader) => {
  const { settled, path } = await afterFirstPair();
  appendFileSync(path(writer, 'equal'), '!');
  await settled.afterRun('', writer);
  expect(readFileSync(path(writer, 'equal'), 'utf8')).toBe(`${LARGE}!`);
  expect(readFileSync(path(reader, 'equal'), 'utf8')).toBe(LARGE);
});
