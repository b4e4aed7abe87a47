import { expect, test } from '@jest/globals';
import { duration, quantity, signedPercent } from '../../src/report/figures.ts';

test.each([
  [0.25, 'ns', '0.250 ns'],
  [999.4, 'ns', '999 ns'],
  [999.6, 'ns', '1.00 µs'],
  [4.49e8, 'ns', '449 ms'],
  [3.6e12, 'ns', '3,600 s'],
  [0, 'B/op', '0 B/op'],
  [5 * 2 ** 20, 'bytes', '5.00 MiB'],
  [2_345_678, 'ops/s', '2.35M ops/s'],
  [12_345.6, 'MB/s', '12,346 MB/s'],
  [-1.5, '', '−1.50'],
])('%d %s reads as %s', (value, unit, text) => expect(quantity(value, unit)).toBe(text));

test('a duration is spelt as an option takes it', () => {
  expect([0.42, 31.2, 150, 600, 9000].map(duration)).toEqual([
    '0.4s',
    '31s',
    '2.5m',
    '10m',
    '2.5h',
  ]);
});

test('an exact count keeps every digit', () => {
  expect(quantity(2_345_678, 'instructions', true)).toBe('2,345,678 instructions');
});

test('a change has a sign unless it rounds to nothing', () => {
  expect([0.124, -0.399, -0.0001, 25].map(signedPercent)).toEqual([
    '+12.4%',
    '−39.9%',
    '0.0%',
    '+2,500%',
  ]);
});
