import { expect, test } from '@jest/globals';
import { mean } from 'simple-statistics';
import { historyOf } from '../../src/history/reading.ts';
import {
  commitAt,
  creeping,
  flat,
  gaussian,
  simulateGate,
  simulateHistory,
  timeAt,
  worldOf,
} from '../support/history-simulation.ts';

function hosted(seed: number) {
  const world = worldOf(seed);
  return { ...world, machine: () => Math.exp(0.18 * gaussian(world.random)) };
}

test('ten steps of +2% are found in at least nine histories of ten', async () => {
  let found = 0;
  for (let seed = 0; seed < 30; seed++) {
    const { trends } = await simulateHistory(hosted(seed), creeping(5));
    found += Number(trends[0].creep);
  }
  expect(found).toBeGreaterThanOrEqual(27);
});

test('unchanged histories of 200 commits raise nothing', async () => {
  for (let seed = 0; seed < 5; seed++) {
    const { trends, warned } = await simulateHistory(hosted(seed), flat(200));
    expect([warned, trends[0].creep]).toEqual([false, false]);
  }
});

test("early stopping biases the gate's own estimate, and not the chain's links", async () => {
  const world = worldOf(1, { noise: 0.04 });
  const run = { kind: 'commit', base: commitAt(0), head: commitAt(1), time: timeAt(1) } as const;
  const readings = [];
  for (let gate = 0; gate < 1500; gate++) {
    const rows = await simulateGate(world, new Map([['a', { base: 1, head: 1 }]]));
    readings.push(...historyOf(run, rows).entries[0].readings.values());
  }
  // The standard error of either mean is under 0.08%.
  expect(mean(readings.map(({ ratio }) => Math.log(ratio)))).toBeLessThan(-0.004);
  expect(Math.abs(mean(readings.map(({ link }) => link)))).toBeLessThan(0.002);
});
