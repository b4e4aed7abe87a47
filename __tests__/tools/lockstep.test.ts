import { expect, test } from '@jest/globals';
import { sample } from '../../src/measure/loop.ts';
import type { Source } from '../../src/measure/source.ts';
import type { Suite } from '../../src/settings.ts';
import { createRandom } from '../../src/stats/random.ts';
import { runnerFor } from '../support/runner.ts';

// Real processes that share a real core. Needs Linux with taskset.

const busy = (rounds: number) => `for ((n = 0; n < ${rounds}; n++)); do :; done`;

/**
 * The ordinary pairs are made up, as those of a noisy machine on which head takes `change` times as
 * long. Real ones would rule lockstep out whenever the machine that runs the test is busy.
 */
async function gated(scripts: [string, string], change: number, suite: Partial<Suite> = {}) {
  const { runner } = await runnerFor(
    { command: 'bash -e app.sh', format: 'time', lockstep: true, maxPairs: 200, ...suite },
    { 'app.sh': scripts[0] },
    { 'app.sh': scripts[1] },
  );
  const [real] = await runner.run('base', { padding: 0 });
  const random = createRandom(1);
  const source: Source = {
    ...runner,
    async run(side) {
      const value = 1e8 * (side === 'head' ? change : 1) * Math.exp(3 * random());
      const [first, ...others] = real!.metrics.map((metric) => ({ ...metric, value }));
      return [{ ...real!, metrics: [first!, ...others] }];
    },
  };
  const { rows, notes } = await sample(
    [source],
    {
      alpha: 0.01,
      budgetMs: Infinity,
      seed: 1,
      policyFor: () => ({ wanted: true, threshold: 0.2 }),
    },
    {
      now: () => performance.now(),
      signal: new AbortController().signal,
      onProgress: () => undefined,
    },
  );
  return { row: rows[0]!, codes: notes.map(({ code }) => code) };
}

test('the CPU times of runs on one core settle what ordinary pairs cannot', async () => {
  const { row } = await gated([busy(30_000), busy(30_000)], 1);
  expect(row).toMatchObject({ verdict: 'pass', lockstep: true });
  expect(row.head.value).toBeGreaterThan(5e6);
});

test('they do not pass a head that does twice the work', async () => {
  expect((await gated([busy(30_000), busy(60_000)], 2)).row.verdict).toBe('regression');
});

/** Fails if a twin turns up within a second. */
const ALONE = 'mkdir "$LOG.held"; sleep 1; rmdir "$LOG.held"';

test('a command that collides with its twin is measured the ordinary way', async () => {
  const { row, codes } = await gated([ALONE, ALONE], 1);
  expect(codes).toContain('lockstep-failed');
  expect(row.verdict).not.toBe('error');
  expect(row.lockstep).toBeUndefined();
});

test.each([{ prepare: 'true' }, { pauseMs: 1 }])(
  'with %j, no twin is ever started',
  async (suite) => {
    expect((await gated([ALONE, ALONE], 1, suite)).codes).not.toContain('lockstep-failed');
  },
);
