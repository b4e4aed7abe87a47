import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { recordedBase, timelineOf } from '../../src/history/timeline.ts';
import { commitAt, timeAt } from '../support/history-simulation.ts';
import { merged, runOf } from '../support/history.ts';

const runs = Array.from({ length: 6 }, (_, at) => runOf(at, at + 1, { a: 1 + at / 100 }));
const order = (history) =>
  timelineOf(history).map(({ commit }) => parseInt(commit.sha.slice(0, 8), 16));

test('copies that overlap in any way merge into every entry, once', () => {
  fc.assert(
    fc.property(
      fc.array(fc.shuffledSubarray(runs)),
      fc.shuffledSubarray(runs, { minLength: 6 }),
      (copies, all) => {
        const whole = merged(...copies.map((copy) => merged(...copy)), ...all);
        expect(whole.entries).toEqual(runs.flatMap(({ entries }) => entries));
      },
    ),
    { seed: 1 },
  );
});

test('a repeated run replaces the readings that it took again, and leaves the others', () => {
  const again = runOf(0, 1, { a: 1.02 }, { time: timeAt(9) });
  const { entries } = merged(again, runOf(0, 1, { a: 1.01, b: 1.03 }));
  expect(entries).toHaveLength(1);
  expect([...entries[0].readings.values()].map(({ ratio }) => ratio)).toEqual([1.02, 1.03]);
});

test('an old commit that is run late takes its place among the commits', () => {
  const late = runOf(0, 1, { a: 1 }, { time: timeAt(9) });
  expect(order(merged(runOf(0, 2, { a: 1 }), runOf(2, 3, { a: 1 }), late))).toEqual([0, 1, 2, 3]);
});

test('commits of one second are ordered by their bases, however they were run', () => {
  const at = (index: number) => ({ ...commitAt(index), time: timeAt(0) });
  const backwards = [2, 1, 0].map((from) =>
    runOf(from, from + 1, { a: 1 }, { base: at(from), head: at(from + 1), time: timeAt(9 - from) }),
  );
  expect(order(merged(...backwards))).toEqual([0, 1, 2, 3]);
});

test.each([
  ["the event's base where that is recorded", 9, 4, 4],
  ['the last recorded commit after a cancelled run', 9, 8, 6],
  ['the last recorded commit where the event has no base', 9, undefined, 6],
  ['the same base again for a repeated run', 3, undefined, 2],
])('a run measures against %s', (_name, head, eventBase, expected) => {
  const given = eventBase === undefined ? undefined : commitAt(eventBase).sha;
  expect(recordedBase(timelineOf(merged(...runs)), commitAt(head), given)).toBe(
    commitAt(expected).sha,
  );
});
