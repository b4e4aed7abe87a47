import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fileStore } from '../../src/history/file-store.ts';
import { runOf } from '../support/history.ts';
import { temporaryFolder } from '../support/repository.ts';

const newPath = () => join(temporaryFolder(), 'history.json');

test('runs that write at the same moment lose no entry', async () => {
  const path = join(temporaryFolder(), 'new', 'history.json');
  await Promise.all([0, 1, 2, 3].map((at) => fileStore(path).add(runOf(at, at + 1, { a: 1 }))));
  expect((await fileStore(path).load()).entries).toHaveLength(4);
});

test('what another run added since the reading is kept', async () => {
  const path = newPath();
  const store = fileStore(path);
  await store.add(runOf(0, 1, { a: 1 }));
  await store.load();
  await fileStore(path).add(runOf(1, 2, { a: 1 }));
  expect((await store.add(runOf(1, 3, { a: 1 }))).entries).toHaveLength(3);
});

test.each([
  ['{"format":"perf-gate-history","version":1,"entr', /damaged/],
  ['{"format":"perf-gate-history","version":2}', /Upgrade/],
])('the file %s is refused and left as it is', async (text, reason) => {
  const path = newPath();
  writeFileSync(path, text);
  await expect(fileStore(path).add(runOf(0, 1, { a: 1 }))).rejects.toThrow(reason);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('an empty file starts a history, and a huge one is refused unread', async () => {
  const path = newPath();
  writeFileSync(path, '');
  expect((await fileStore(path).add(runOf(0, 1, { a: 1 }))).entries).toHaveLength(1);
  truncateSync(path, 161 * 2 ** 20);
  await expect(fileStore(path).load()).rejects.toThrow(/over 160 MB/);
});
