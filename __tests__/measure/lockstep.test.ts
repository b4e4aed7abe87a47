import { expect, test } from '@jest/globals';
import { createRandom } from '../../src/stats/random.ts';
import { normal } from '../support/noise.ts';
import { simulate, time, type SimulatedSuite } from '../support/simulation.ts';

interface Command {
  /** Head's CPU time over base's: alone, and when they share a core. */
  cpu?: number;
  cpuTogether?: number;
  /** Wall time over CPU time. */
  stretch?: { base: number; head: number };
  noise?: number;
  noiseTogether?: number;
  /** The CPU time of whichever side starts first, over the other's. */
  headStart?: number;
}

/** A command of 100 ms, gated at 1% within 30 s. */
async function gated(
  command: Command,
  seed = 1,
  suite: Partial<SimulatedSuite> = {},
  calibrating = false,
) {
  const { cpu = 1, cpuTogether = cpu, noise = 0.03, noiseTogether = 0.005 } = command;
  const { stretch = { base: 1, head: 1 }, headStart = 1 } = command;
  const random = createRandom(seed);
  const draw = (factor: number, deviation: number) =>
    1e8 * factor * Math.exp(deviation * normal(random));
  const cpuTime = (value: number) => ({
    ...time(1e6 * Math.round(value / 1e6), 'cpu'),
    resolution: 1e6,
  });
  const app = (side: 'base' | 'head') => {
    const used = draw(side === 'head' ? cpu : 1, noise);
    return [time(used * stretch[side] + 2e5 * random()), cpuTime(used)];
  };
  let sharedRuns = 0;
  const together = (side: string) => {
    const first = Math.floor(sharedRuns++ / 2) % 2 ? 'base' : 'head';
    const factor = (side === 'head' ? cpuTogether : 1) * (side === first ? headStart : 1);
    return [cpuTime(draw(factor, noiseTogether))];
  };
  const result = await simulate(
    [{ benchmarks: { app }, together, lockstep: true, launchMs: 100, ...suite }],
    { seed, budgetMs: 30_000, policy: { threshold: 0.01 }, calibrating },
  );
  const shared = result.launches.filter(({ side }) => side === 'both').length;
  return { ...result, row: result.rows[0]!, shared, codes: result.notes.map(({ code }) => code) };
}

const twenty = (command: Command, suite?: Partial<SimulatedSuite>) =>
  Promise.all(Array.from({ length: 20 }, (_, seed) => gated(command, seed, suite)));
type Runs = Awaited<ReturnType<typeof twenty>>;
const count = (runs: Runs, verdict: string) =>
  runs.filter(({ row }) => row.verdict === verdict).length;
const seconds = (runs: Runs) => runs.reduce((sum, run) => sum + run.measuredSeconds, 0);

test('it passes unchanged code in far less time, and the row says that it was used', async () => {
  const runs = await twenty({});
  expect(count(runs, 'pass')).toBe(20);
  expect(runs.filter(({ row }) => row.lockstep).length).toBeGreaterThan(15);
  expect(seconds(runs)).toBeLessThan(0.6 * seconds(await twenty({}, { lockstep: false })));
});

test('it catches a slowdown of 2%', async () => {
  expect(count(await twenty({ cpu: 1.02 }), 'regression')).toBeGreaterThanOrEqual(18);
});

test('what it costs to start first is not taken for noise', async () => {
  const runs = await twenty({ headStart: 1.03 });
  expect(count(runs, 'pass')).toBe(20);
  expect(seconds(runs)).toBeLessThan(1.5 * seconds(await twenty({})));
});

test('a slowdown that it suspects may take up to twice the budget to bear out', async () => {
  const runs = await twenty({ cpu: 1.025, noise: 0.15 });
  const longest = Math.max(...runs.map(({ measuredSeconds }) => measuredSeconds));
  expect(longest).toBeGreaterThan(35);
  expect(longest).toBeLessThan(61);
  expect(count(runs, 'pass')).toBe(0);
});

test('ordinary pairs go on as a control', async () => {
  const { launches } = await gated({ noise: 0.06, noiseTogether: 0.02, cpu: 1.005 });
  const kinds = launches.map(({ side }) => (side === 'both' ? 'L' : 'o')).join('');
  expect(kinds).toMatch(/^o{12,}L+o+L/);
});

test.each<[string, Command]>([
  ['ordinary pairs settle the question', { noise: 0.001 }],
  ['ordinary pairs soon show a large slowdown', { cpu: 1.5 }],
  ['the command mostly waits', { stretch: { base: 3, head: 3 } }],
  ['the command uses two cores', { stretch: { base: 0.5, head: 0.5 } }],
])('it is not used when %s', async (_, command) => {
  expect((await gated(command)).shared).toBe(0);
});

test('it is not used without the option', async () => {
  expect((await gated({}, 1, { lockstep: false })).shared).toBe(0);
});

test('it is given up when it proves no quieter', async () => {
  const { row, shared } = await gated({ noiseTogether: 0.1 });
  expect(row.lockstep).toBeUndefined();
  expect(shared).toBeLessThan(20);
});

test.each<[string, Command]>([
  ['sleeps or waits on I/O', { stretch: { base: 1, head: 1.04 } }],
  ['loses its parallelism', { stretch: { base: 0.9, head: 1 } }],
])('a head that %s is still caught', async (_, command) => {
  expect(count(await twenty(command), 'regression')).toBe(20);
});

test('a head that spends more CPU time in parallel, but no more wall time, does not fail', async () => {
  expect(count(await twenty({ cpu: 1.1, stretch: { base: 1, head: 1 / 1.1 } }), 'regression')).toBe(
    0,
  );
});

test.each<[string, Command]>([
  ['doubles', { cpu: 1.005, cpuTogether: 1.01 }],
  ['invents', { cpu: 1, cpuTogether: 1.2 }],
])('a change that a shared cache %s does not fail', async (_, command) => {
  expect(count(await twenty(command), 'regression')).toBe(0);
});

test('where the two kinds disagree, the ordinary pairs give the figure', async () => {
  const { row } = await gated({ cpu: 1.03, cpuTogether: 1.2 }, 2);
  expect(row.verdict).toBe('regression');
  expect(row.lockstep).toBeUndefined();
  expect(row.change).toBeLessThan(0.06);
});

test('a command that fails only beside its twin is measured the ordinary way, with a note', async () => {
  const together = () => {
    throw new Error('Address already in use');
  };
  const { row, shared, notes } = await gated({ cpu: 1.03 }, 2, { together });
  expect(row.verdict).toBe('regression');
  expect(shared).toBe(1);
  expect(notes).toMatchObject([
    {
      code: 'lockstep-failed',
      level: 'warning',
      message: expect.stringContaining('already in use'),
    },
  ]);
});

test('an inconclusive result and a calibration suggest it, but only where it could help', async () => {
  const off = { lockstep: false, maxPairs: 10 };
  const noisy = { noise: 0.08, cpu: 1.01 };
  expect((await gated(noisy, 2, off)).codes).toEqual(['try-lockstep']);
  expect((await gated({}, 1, { lockstep: false }, true)).codes).toEqual(['try-lockstep']);
  expect((await gated({ noise: 0.001 }, 1, { lockstep: false }, true)).codes).toEqual([]);
  expect((await gated({ ...noisy, stretch: { base: 3, head: 3 } }, 2, off)).codes).toEqual([]);
  expect((await gated(noisy, 2, { ...off, together: undefined })).codes).toEqual([]);
});
