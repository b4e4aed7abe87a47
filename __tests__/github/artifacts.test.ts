import { expect, test } from '@jest/globals';
import { artifactName } from '../../src/github/artifacts.ts';

test('ids that differ only in characters that a name cannot hold get different names', () => {
  const names = ['a/b', 'a:b', 'a-b', 'a b'].map((id) => artifactName('result', id));
  expect(new Set(names).size).toBe(4);
  expect(names.join('')).not.toMatch(/["<>:|*?\\/\r\n]/);
});
