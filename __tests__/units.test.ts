import { expect, test } from '@jest/globals';
import { directionOf, nanosecondsIn } from '../src/units.ts';

test.each([
  ['ps', 1e-3],
  ['ns/op', 1],
  ['µs', 1e3],
  ['μs/iter', 1e3],
  ['Milliseconds', 1e6],
  ['ms per call', 1e6],
  ['s', 1e9],
  ['min', 6e10],
  ['ns/byte', undefined],
  ['ops/s', undefined],
  ['', undefined],
])('one "%s" is %s ns', (unit, nanoseconds) => {
  expect(nanosecondsIn(unit)).toBe(nanoseconds);
});

test.each([
  'MB/s',
  'ops/ms',
  'req/sec',
  'Requests per second',
  'fps',
  'Mbps',
  'GFLOPS',
  'kHz',
  'ops/day',
])('more %s is better', (unit) => expect(directionOf(unit)).toBe('higher'));

test.each(['ns', 'B/op', 'allocs/op', 'ms/s', 'bytes', 'ns/byte', 'steps', '%', 'flops/op'])(
  'less %s is better',
  (unit) => expect(directionOf(unit)).toBe('lower'),
);
