import { Writable } from 'node:stream';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createProgressView } from '../../src/report/live.ts';
import type { Row } from '../../src/result.ts';
import { row } from './results.ts';

beforeEach(() => void jest.useFakeTimers({ now: 0 }));
afterEach(() => void jest.useRealTimers());

function watch(isTTY: boolean) {
  const writes: string[] = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      writes.push(String(chunk));
      done();
    },
  });
  const view = createProgressView(Object.assign(stream, { isTTY, columns: 80, rows: 24 }), {
    now: Date.now,
  });
  const pairAfter = (ms: number, rows: () => Row[]) => {
    jest.advanceTimersByTime(ms);
    view.onProgress({ kind: 'pair', elapsedMs: Date.now(), budgetMs: 600_000, rows });
  };
  return { ...view, writes, pairAfter };
}

const open = () => [row('Done', 'pass'), row('Parse', 'inconclusive', 0.02)];

test('a log gets each step, and a plain line now and then while measuring', () => {
  const view = watch(false);
  view.onProgress({ kind: 'step', text: '::error::Measuring\x1b[2J\n##[x]' });
  for (let pair = 0; pair < 200; pair++) view.pairAfter(100, open);
  view.close();
  expect(view.writes).toEqual([
    '\\::error::Measuring\\u{1b}[2J ## [x]\n',
    '  1 of 2 decided in 15s of a 10m budget; Parse +2.0% (−3.5% … +7.5%) after 6 pairs\n',
  ]);
});

test('a log gives no interval after the first few pairs', () => {
  const view = watch(false);
  view.pairAfter(0, () => [row('Parse', 'inconclusive', 0.02, { pairs: 2 })]);
  expect(view.writes[0]).toContain('Parse +2.0% after 2 pairs');
});

test('a log names the unit of a rate', () => {
  const view = watch(false);
  view.pairAfter(0, () => [row('A', 'inconclusive', -0.9, { unit: 'ops/s', better: 'higher' })]);
  expect(view.writes[0]).toContain('A ops/s −90.0%');
});

test('a log says what to do when the budget cannot hold', () => {
  const view = watch(false);
  view.onProgress({ kind: 'overrun', leastMs: 960_000, budgetMs: 600_000 });
  expect(view.writes[0]).toMatch(/about 16m, and the budget is 10m.*`only`/);
});

test('a first pair that is too long for the budget says so before it ends', () => {
  const view = watch(false);
  view.onProgress({ kind: 'step', text: 'Measuring', fitsMs: 90_000 });
  jest.advanceTimersByTime(125_000);
  expect(view.writes.slice(1)).toEqual(['Measuring (60s)\n', expect.stringMatching(/2m.*`only`/)]);
});

test('a log tells of a step once, however often it is taken', () => {
  const view = watch(false);
  for (const text of ['Measuring', 'a1 is slow', 'Measuring', 'b2 is fast'])
    view.onProgress({ kind: 'step', text });
  expect(view.writes).toEqual(['Measuring\n', 'a1 is slow\n', 'b2 is fast\n']);
});

test('an untimed step gives signs of life, and no timer outlives it', () => {
  const view = watch(false);
  view.onProgress({ kind: 'step', text: 'Running setup', untimed: true });
  jest.advanceTimersByTime(125_000);
  expect(view.writes).toEqual(['Running setup\n', 'Running setup (60s)\n', 'Running setup (2m)\n']);
  view.close();
  expect(jest.getTimerCount()).toBe(0);
});

test.each([false, true])('only a pair of over a minute is disturbed (terminal: %s)', (isTTY) => {
  const view = watch(isTTY);
  view.onProgress({ kind: 'step', text: 'Measuring' });
  for (let pair = 0; pair < 3; pair++) view.pairAfter(59_000, open);
  expect(view.writes.join()).not.toContain('This pair');
  jest.advanceTimersByTime(125_000);
  expect(view.writes.at(-1)).toContain('This pair has run for 2m');
});

test('a terminal is redrawn in place with the undecided rows, and wiped at the end', () => {
  const view = watch(true);
  const decided = Array.from({ length: 500 }, (_, index) => row(`b${index}`, 'pass'));
  view.pairAfter(0, () => [...decided, ...open()]);
  expect(view.writes[0]).toMatch(/\? Parse .*−3\.5% … \+7\.5%.*●/);
  expect(view.writes[0].split('\n').length).toBeLessThan(14);
  view.close();
  expect(view.writes[1]).toContain('\x1b[2K');
  expect(view.writes[1]).not.toContain('Parse');
});

test('rows are computed only for a frame, and less often when that is slow', () => {
  const frames = (costMs: number) => {
    const view = watch(true);
    const rows = jest.fn(() => (jest.advanceTimersByTime(costMs), open()));
    for (let pair = 0; pair < 500; pair++) view.pairAfter(4, rows);
    return rows.mock.calls.length;
  };
  expect(frames(0)).toBe(20);
  expect(frames(20)).toBe(2);
});
