import { expect, test } from '@jest/globals';
import { defaultId } from '../../src/github/inputs.ts';

const idOf = (matrix: object | null, settings = {}, env = {}) =>
  defaultId(
    { mode: 'run', ...settings },
    { GITHUB_JOB: 'bench', INPUT_MATRIX: JSON.stringify(matrix, null, 2), ...env },
  );

test('the default id tells apart matrix legs, and two uses in one job', () => {
  expect(idOf(null)).toBe('bench');
  expect(idOf({ os: 'linux', tool: { name: 'go', version: 1 } })).toBe('bench (linux, go, 1)');
  expect(idOf(null, {}, { GITHUB_ACTION: '__org_perf-gate_2' })).toBe('bench_2');
});

test('shards and the job that merges them get the same default id', () => {
  const shard = { index: 2, count: 3 };
  const merging = idOf({ os: 'linux' }, { mode: 'merge' }, { GITHUB_JOB: 'verdict' });
  expect(idOf({ os: 'linux', part: '2/3' }, { shard })).toBe(merging);
  expect(idOf({ shard: 1, os: 'linux' }, { shard })).toBe(merging);
  expect(idOf({ python: 2, shard: 2 }, { shard })).toBe('shards (2)');
});
