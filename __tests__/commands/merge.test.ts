import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { merge, mergeFiles } from '../../src/commands/merge.ts';
import { errorResult } from '../../src/outcome.ts';
import { row, shardResult } from '../support/action-cases.ts';
import { cliResult } from '../support/cli.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

const first = shardResult(1, 2, [row('a', 0)]);
const second = shardResult(2, 2, [row('b', 0)]);

test('the command gives the worst verdict of all the shards, and its exit status', async () => {
  const folder = temporaryFolder();
  const slower = shardResult(2, 2, [row('b', 0.2)]);
  writeFiles(folder, {
    '1.json': `\uFEFF${JSON.stringify(first)}`,
    '2.json': JSON.stringify(slower),
  });
  const { status, result } = await cliResult(folder, ['merge', '2.json', '1.json']);
  expect(status).toBe(1);
  expect(result.benchmarks.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(result.method?.shard).toBeUndefined();
});

test.each([
  ['is missing', [first], 'Shard 2/2 is missing'],
  ['is there twice', [first, first, second], 'Shard 1/2 has two results'],
  ['is of another commit', [first, { ...second, head: { sha: 'c' } }], 'different commits as head'],
  ['had another base', [first, { ...second, base: { sha: 'c' } }], 'different commits as base'],
  ['is of another split', [first, shardResult(2, 3, [])], 'disagree on their number'],
  ['is a whole run', [{ ...first, method: undefined }], 'Only shards'],
  ['failed early', [first, errorResult('run', new Error('No disk left.'))], 'No disk left.'],
])('it is an error when a shard %s', (_case, shards, message) => {
  const { verdict, notes } = merge(shards);
  expect(verdict).toBe('error');
  expect(notes[0].message).toContain(message);
});

test('an empty shard does not count, and only shards that all skipped make a skipped run', () => {
  const empty = (index: number) => shardResult(index, 2, [], { skipped: 'Nothing to do.' });
  expect(merge([first, empty(2)])).toMatchObject({ verdict: 'pass', skipped: undefined });
  expect(merge([empty(1), empty(2)])).toMatchObject({ verdict: 'pass', skipped: 'Nothing to do.' });
  expect(merge([empty(1)]).verdict).toBe('error');
});

test('a note of every shard is kept once, and equal names from two shards are told apart', () => {
  const notes = [{ code: 'x', level: 'warning', message: 'Busy.' }];
  const shard = (index: number, key: string) =>
    shardResult(index, 2, [row('Parse', 0, { key })], { notes });
  const merged = merge([shard(1, 'Parse [json]'), shard(2, 'Parse [yaml]')]);
  expect(merged.notes).toEqual(notes);
  expect(merged.benchmarks.map(({ name }) => name)).toEqual(['Parse [json]', 'Parse [yaml]']);
});

test.each([
  ['cut.json', 'not whole JSON'],
  ['other.json', 'not a result of this version'],
  ['absent.json', 'cannot be read'],
])('%s is refused by name', async (name, reason) => {
  const folder = temporaryFolder();
  writeFiles(folder, { 'cut.json': '{"version": 1', 'other.json': '{"version": 2}' });
  await expect(mergeFiles([join(folder, name)])).rejects.toThrow(new RegExp(`${name}.*${reason}`));
});
