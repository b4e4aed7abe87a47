import { expect, test } from '@jest/globals';
import { thin } from '../../src/history/thin.ts';
import { trendsOf } from '../../src/history/trends.ts';
import { commitAt } from '../support/history-simulation.ts';
import { merged, noisyHistory, runOf } from '../support/history.ts';

const limits = { entries: 80, readings: 1000 };
const trends = (history) => trendsOf(history, () => 0.05);
const size = ({ entries }) => entries.reduce((sum, { readings }) => sum + readings.size, 0);

test('a history within the limits is left as it is', () => {
  const history = noisyHistory(80, 3);
  expect(thin(history, limits)).toBe(history);
});

test.each([
  ['entries', 800, 3],
  ['readings', 70, 30],
])('too many %s are thinned, and the trends end where they did', (_limit, commits, benchmarks) => {
  const history = noisyHistory(commits, benchmarks);
  const thinned = thin(history, limits);
  expect(thinned.entries.length).toBeLessThanOrEqual(limits.entries);
  expect(size(thinned)).toBeLessThanOrEqual(limits.readings);
  expect(thinned.entries.slice(-10)).toEqual(history.entries.slice(-10));
  const before = trends(history);
  for (const [index, { change, points }] of trends(thinned).entries()) {
    expect(change).toBeCloseTo(before[index].change, 3);
    expect(points[0].sha).toBe(commitAt(0).sha);
  }
});

test('a history that is thinned again and again keeps its total and its step', () => {
  let history = merged();
  for (let at = 0; at < 400; at++) {
    const a = at === 33 ? { ratio: 1.5, verdict: 'regression' } : 1.001;
    history = thin(merged(history, runOf(at, at + 1, { a, [`only-in-${at}`]: 1 })), limits);
  }
  const [trend] = trends(history);
  expect(history.entries.length).toBeLessThanOrEqual(limits.entries);
  expect(trend.change).toBeCloseTo(1.5 * 1.001 ** 399 - 1, 2);
  expect(trend.points.filter(({ step }) => step).map(({ sha }) => sha)).toEqual([commitAt(34).sha]);
});

test('merging with a copy from before the thinning brings back nothing, and loses nothing new', () => {
  const history = noisyHistory(100, 2);
  const thinned = thin(history, limits);
  const next = runOf(100, 101, { a: 1 });
  expect(merged(merged(history, next), thinned).entries).toEqual([
    ...thinned.entries,
    ...next.entries,
  ]);
});
