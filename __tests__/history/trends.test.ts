import { expect, test } from '@jest/globals';
import { suspectCreep } from '../../src/history/creep.ts';
import { trendsOf } from '../../src/history/trends.ts';
import { commitAt } from '../support/history-simulation.ts';
import { merged, runOf } from '../support/history.ts';

const trends = (...runs) => trendsOf(merged(...runs), () => 0.05);
const chain = (ratios: number[]) => ratios.map((ratio, at) => runOf(at, at + 1, { a: ratio }));
const slower = (ratio: number) => ({ ratio, verdict: 'regression' });
const confirmed = (from: number, to: number, ratio: number) =>
  runOf(from, to, { a: slower(ratio) }, { kind: 'creep' });
const suspect = (runs, head: number, thorough = false) =>
  suspectCreep(merged(...runs), commitAt(head).sha, () => 0.05, thorough);

test('a trend follows the ratios, whatever machine each job ran on', () => {
  const [trend] = trends(
    runOf(0, 1, { a: 1 }),
    runOf(1, 2, { a: { ratio: 1, base: 150, head: 150 } }),
  );
  expect(trend.points.map(({ change, value }) => [change, value])).toEqual([
    [0, 100],
    [0, 100],
    [0, 150],
  ]);
  expect(trend.points[2].interval[1]).toBeGreaterThan(0);
});

test('a slowdown that two overlapping runs both measured counts once', () => {
  const [trend] = trends(
    runOf(0, 1, { a: slower(1.2) }),
    runOf(0, 2, { a: slower(1.2) }),
    runOf(2, 3, { a: 1 }),
  );
  expect(trend.change).toBeCloseTo(0.2, 3);
  expect(trend.points.map(({ step }) => !!step)).toEqual([false, true, false, false]);
});

test('a slowdown that a force push took away is gone from the trend', () => {
  const [trend] = trends(runOf(0, 1, { a: slower(1.2) }), runOf(0, 2, { a: 1 }));
  expect(trend.change).toBe(0);
});

test('a benchmark that goes and comes back continues where it was', () => {
  const [a, b] = trends(
    runOf(0, 1, { a: 1.02 }),
    runOf(1, 2, { b: 1 }),
    runOf(2, 3, { a: 1.02, b: 1 }),
  );
  expect(a.change).toBeCloseTo(0.0404, 3);
  expect(b.points[0].sha).toBe(commitAt(1).sha);
});

test('a trend of the latest commits starts from the first of them', () => {
  const [trend] = trendsOf(merged(...chain([1.5, 1.01, 1.01])), () => 0.05, 3);
  expect(trend.points.map(({ change }) => change)).toEqual([0, 0.01, 0.0201]);
});

test('a new toolchain is marked, and a return to a known processor is not', () => {
  const on = (cpu: string, go: string) => ({
    machine: { os: 'Linux', cpu, cores: 2, toolchains: { go } },
  });
  const machines = [on('A', '1.22'), on('B', '1.22'), on('A', '1.22'), on('B', '1.23')];
  const [trend] = trends(...machines.map((machine, at) => runOf(at, at + 1, { a: 1 }, machine)));
  expect(trend.points.slice(2).map((point) => point.environmentChange)).toEqual([
    'the processor went from A to B',
    undefined,
    'go went from 1.22 to 1.23',
  ]);
});

test('the chain alone only suspects creep; a direct measurement confirms it and names the commits', () => {
  const runs = chain([0.98, 1.02, 1.04, 1.01]);
  expect(trends(...runs)[0].creep).toBe(false);
  expect(suspect(runs, 4)?.since).toEqual(commitAt(1));

  runs.push(confirmed(1, 4, 1.07));
  const [trend] = trends(...runs);
  expect(trend.creep).toBe(true);
  expect(trend.contributors?.map(({ sha }) => sha)).toEqual(
    [3, 2, 4].map((at) => commitAt(at).sha),
  );
  expect(suspect([...runs, runOf(4, 5, { a: 1 })], 5)).toBeUndefined();
});

test('a check that found no creep is not repeated, and does not pull the trend down', () => {
  const runs = chain([1.03, 1.03, 1.01, 1.01]);
  const dismissed = [...runs, runOf(0, 4, { a: 1 }, { kind: 'creep' })];
  expect(suspect(runs, 4)).toBeDefined();
  expect(suspect(dismissed, 4)).toBeUndefined();
  expect(trends(...dismissed)).toEqual(trends(...runs));
});

test('creep that was mended is no longer reported', () => {
  expect(trends(...chain([1.03, 1.04, 0.97, 0.97]), confirmed(0, 2, 1.07))[0].creep).toBe(false);
});

test('a rate creeps downwards', () => {
  const asRate = (ratio: number) => {
    const history = merged(...chain([ratio, ratio, ratio]));
    for (const benchmark of history.benchmarks.values()) benchmark.better = 'higher';
    return [history];
  };
  expect(suspect(asRate(0.97), 3)).toBeDefined();
  expect(suspect(asRate(1.03), 3)).toBeUndefined();
});

test('a step that the gate reported is no creep', () => {
  expect(
    suspect([runOf(0, 1, { a: 1 }), runOf(1, 2, { a: slower(1.3) }), runOf(2, 3, { a: 1 })], 3),
  ).toBeUndefined();
});

test('weak evidence is followed up only by a scheduled run', () => {
  const runs = [0, 1].map((at) => runOf(at, at + 1, { a: { ratio: 1.03, error: 0.04 } }));
  expect(suspect(runs, 2)).toBeUndefined();
  expect(suspect(runs, 2, true)?.since).toEqual(commitAt(0));
});

test('an old commit that no longer builds is not tried again', () => {
  const runs = [...chain([1.03, 1.03, 1.03]), runOf(0, 3, {}, { kind: 'creep' })];
  expect(suspect(runs, 3)?.since).toEqual(commitAt(1));
});
