import { expect, test } from '@jest/globals';
import { matchesPaths } from '../../src/config/paths.ts';
import { policies, suitesMatchingOnly } from '../../src/config/policy.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { temporaryFolder } from '../support/repository.ts';

const plain = await loadSettings({ command: 'x' }, temporaryFolder(), 'flag');

test('later rules win key by key, and * crosses slashes', () => {
  const rules = [
    { match: 'parser/*Network*', threshold: 0.2, floor: 3 },
    { match: '*/large', threshold: 0.3 },
    { match: 'nothing*' },
  ];
  const { policyFor, unusedRules } = policies({ ...plain, rules });
  expect(policyFor('parser', { name: 'BenchmarkGet/Network/large-8' })).toMatchObject({
    threshold: 0.3,
    floor: 3,
  });
  expect(policyFor('other', { name: 'Network' })).toMatchObject({ threshold: 0.05, wanted: true });
  expect(unusedRules()).toMatchObject([{ message: expect.stringContaining('nothing*') }]);
});

test('brackets and dots in a glob are text', () => {
  const { policyFor } = policies({ ...plain, only: ['a.py::test[1]'] });
  const wanted = ['a.py::test[1]', 'a.py::test1', 'axpy::test[1]'].map(
    (name) => policyFor('', { name }).wanted,
  );
  expect(wanted).toEqual([true, false, false]);
});

test('every benchmark belongs to exactly one shard, and the shards are even', () => {
  const names = Array.from({ length: 3000 }, (_, index) => `Benchmark${index}`);
  const shares = [1, 2, 3].map((index) => {
    const { policyFor } = policies({ ...plain, shard: { index, count: 3 } });
    return names.filter((name) => policyFor('', { name }).wanted);
  });
  expect(shares.flat().sort()).toEqual([...names].sort());
  for (const share of shares) expect(share.length).toBeGreaterThan(900);
});

test('a suite is left out only when every glob names another', () => {
  const suites = ['a', 'b'].map((name) => ({ ...plain.suites[0], name }));
  const kept = (only) => suitesMatchingOnly({ ...plain, suites, only }).map(({ name }) => name);
  expect([kept(['a/*']), kept(['b']), kept(['a/x', '*y'])]).toEqual([['a'], ['b'], ['a', 'b']]);
});

test.each([
  [['src'], 'src/deep/.a.js', true],
  [['src/*.js'], 'src/deep/a.js', false],
  [['**.js'], 'src/deep/a.js', true],
  [['src/**', '!src/docs/**'], 'src/docs/a.md', false],
  [['!docs/**'], 'src/a.js', true],
  [['vendor/lib/src/**'], 'vendor/lib', true],
  [['vendor/**', '!vendor/lib/docs/**'], 'vendor/lib', true],
])('the paths %j and the file %s: %s', (globs, file, expected) => {
  expect(matchesPaths(globs, [file])).toBe(expected);
});
