import { expect, test } from '@jest/globals';
import { readPerfScript } from '../../src/profile/profilers/perf-script.ts';

const blocks = (thread: number, seconds: number, name: string) => `
 ${thread} ${seconds}.0:          1 context-switches/period=1/: 
\t    11a9 ${name} (/src/app)
  /src/app.c:5

 ${thread} ${seconds}.0: PERF_RECORD_SWITCH OUT        `;
const runs = (thread: number, seconds: number) => ` ${thread} ${seconds}.0: PERF_RECORD_SWITCH IN`;
const waits = (...events: string[]) =>
  readPerfScript(events.join('\n'), 1e6).map(({ stack, cost }) => [stack[0]?.name, cost / 1e9]);

test('a wait costs time only while no other thread can run', () => {
  const events = [runs(1, 0), runs(2, 0), blocks(1, 1, 'join'), blocks(2, 3, 'nap'), runs(2, 5)];
  expect(waits(...events, runs(1, 9))).toEqual([['nap', 2]]);
});

test('a thread that was pushed off its core is not waiting', () => {
  const pushedOff = ' 2 2.0: PERF_RECORD_SWITCH OUT preempt';
  expect(waits(runs(1, 0), runs(2, 0), blocks(1, 1, 'join'), pushedOff, runs(1, 5))).toEqual([]);
});
