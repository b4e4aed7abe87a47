import { expect, test } from '@jest/globals';
import { fitLevels } from '../../src/history/levels.ts';

const linksOf = (rows: number[][]) =>
  rows.map(([from, to, logRatio, variance]) => ({ from, to, logRatio, variance }));
const close = (pairs: number[][]) =>
  pairs.map(([level, variance]) => ({
    level: expect.closeTo(level, 8),
    variance: expect.closeTo(variance, 8),
  }));

test('on a plain chain, ratios and variances add up', () => {
  expect(
    fitLevels(
      3,
      linksOf([
        [0, 1, 0.1, 1],
        [1, 2, 0.2, 2],
      ]),
    ),
  ).toEqual(
    close([
      [0, 0],
      [0.1, 1],
      [0.3, 3],
    ]),
  );
});

test('crossing, repeated and backward links give what NumPy gives for the normal equations', () => {
  const links = linksOf([
    [0, 1, 0.1, 1],
    [1, 2, -0.2, 2],
    [2, 3, 0.3, 1],
    [3, 4, 0.1, 3],
    [4, 5, 0, 1],
    [0, 3, 0.5, 0.5],
    [1, 5, 0.1, 0.25],
    [4, 2, -0.2, 1],
    [0, 1, 0.2, 2],
  ]);
  expect(fitLevels(6, links)).toEqual(
    close([
      [0, 0],
      [0.1992576095, 0.5063103192],
      [0.1192279139, 0.7780252413],
      [0.4505567929, 0.4097995546],
      [0.3478841871, 0.8775055679],
      [0.308982925, 0.6688938382],
    ]),
  );
});

test('a point that nothing links to the earlier ones continues from the one before', () => {
  expect(
    fitLevels(
      4,
      linksOf([
        [0, 1, 0.1, 1],
        [2, 3, 0.2, 1],
      ]),
    ),
  ).toEqual(
    close([
      [0, 0],
      [0.1, 1],
      [0.1, 1],
      [0.3, 2],
    ]),
  );
});

test('exact counts have levels without error', () => {
  expect(
    fitLevels(
      3,
      linksOf([
        [0, 1, 0.1, 0],
        [1, 2, 0.1, 0],
        [0, 2, 0.2, 0],
      ]),
    ),
  ).toEqual(
    close([
      [0, 0],
      [0.1, 0],
      [0.2, 0],
    ]),
  );
});
