import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { quote, SimpleCommand } from '../../../src/harnesses/drivers/command.ts';
import { batches, exactly, pacedBatches } from '../../../src/harnesses/drivers/filters.ts';

const parse = (text: string) => SimpleCommand.parse(text, { NAME: 'a b' });

test.each([
  'go test | tee out',
  'make && ./bench',
  './a; ./b',
  './a\n./b',
  './a > out',
  './a -j$(nproc)',
  './a `b`',
  './a # note',
  './a "unclosed',
])('%j is opaque', (text) => expect(parse(text)).toBeUndefined());

test('a command keeps its folder, variables and spelling when it gets more arguments', () => {
  const command = parse(`# why\ncd 'a b' && X="1 2" go test -run='^$' \\\n  "$NAME" -o x 2>&1\n`)!;
  expect(command.words).toEqual(['go', 'test', '-run=^$', 'a b', '-o', 'x']);
  expect(command.without('-o').with(['$(x)'])).toBe(
    `cd 'a b' && X="1 2" go test -run='^$' "$NAME" '$(x)'`,
  );
});

test('any name stays one word in the shell, and matches only itself in a filter', () => {
  const name = fc.string({ minLength: 1 });
  fc.assert(
    fc.property(name, name, (one, other) => {
      expect(parse(quote(['run', one]))!.words).toEqual(['run', one]);
      expect(new RegExp(exactly([one])).test(one)).toBe(true);
      expect(new RegExp(exactly([one])).test(other)).toBe(one === other);
    }),
    { seed: 1 },
  );
});

test('thousands of names are split to fit the shortest limit on a command line', () => {
  const names = Array.from({ length: 5000 }, (_, index) => `BM_Sort<int>/${index}`);
  const lists = batches(names);
  expect(lists.flat()).toEqual(names);
  expect(Math.max(...lists.map((list) => exactly(list).length))).toBeLessThan(32_000);
});

test.each([
  [{ ns: 1e3, allocates: false }, 25],
  [{ ns: 1e3, allocates: true }, 100],
  [{ ns: 1e6, allocates: false }, 100],
  [{ ns: 1e7, allocates: false }, 300],
  [{ ns: 1e8, allocates: false }, undefined],
  [undefined, undefined],
])('after a first iteration of %j, a run is shortened to %s ms', (once, ms) => {
  expect(pacedBatches([{ name: 'a', once }], true)).toEqual([{ ms, names: ['a'] }]);
});
