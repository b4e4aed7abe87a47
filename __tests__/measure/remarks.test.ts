import { expect, test } from '@jest/globals';
import { createRandom } from '../../src/stats/random.ts';
import { bimodal, drifting, gaussian, heavyTailed, rounded, type Noise } from '../support/noise.ts';
import { oneInFiveTriples, planted, simulate, type Change } from '../support/simulation.ts';

async function notesOn(noise: Noise, changes: Change[], pairs = 30) {
  const benchmarks = planted(noise, changes, 1);
  return (await simulate([{ benchmarks, minPairs: pairs, maxPairs: pairs }])).notes;
}

test('drift gets a note, which is folded away when the verdict was reached all the same', async () => {
  expect(await notesOn(drifting(0.01), [1.2])).toMatchObject([
    {
      code: 'drift',
      level: 'info',
      message: expect.stringMatching(/b0 ended \d+% slower on both/),
    },
  ]);
});

test('two modes get one note for all the benchmarks that have them', async () => {
  expect(await notesOn(bimodal(0.3), [1, 1, 1, 1, 1])).toMatchObject([
    {
      code: 'two-modes',
      message: expect.stringMatching(/b0, b1, and 3 more are up to 3\d% slower/),
    },
  ]);
});

test('a pattern that cost a verdict is a warning', async () => {
  const notes = await notesOn(bimodal(0.3), new Array(10).fill(1.1), 14);
  expect(notes).toMatchObject([{ code: 'two-modes', level: 'warning' }]);
});

test.each<[string, Noise, Change]>([
  ['Gaussian noise', gaussian(0.03), 1],
  ['heavy tails', heavyTailed(0.02), 1],
  ['rounding', rounded(0.02, 10), 1],
  ['a regression', gaussian(0.02), 1.5],
  ['slow runs on head alone', gaussian(0.02), oneInFiveTriples],
])('%s gets no note in a hundred benchmarks', async (_, noise, change) => {
  expect(await notesOn(noise, new Array(100).fill(change), 20)).toEqual([]);
});

test('a time under a nanosecond gets a warning that names the benchmark', async () => {
  const random = createRandom(1);
  const around = (ns: number) => () => ns * (1 + random() / 100);
  const { notes } = await simulate([{ benchmarks: { empty: around(0.31), real: around(1.27) } }]);
  expect(notes).toEqual([
    { code: 'too-fast', level: 'warning', message: expect.stringMatching(/^empty took/) },
  ]);
});
