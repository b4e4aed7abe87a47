import { expect, test } from '@jest/globals';
import { cliResult } from '../support/cli.ts';
import { createRepository } from '../support/repository.ts';

// Real processes on one real core. Needs Linux with taskset.

/** Keeps a core busy. Unpinned, how much it does varies, so that ordinary pairs are the noisier. */
const BUSY = `
rounds=6000
[ "$(nproc)" = 1 ] || rounds=$((3000 + RANDOM % 6000))
for ((n = 0; n < rounds; n++)); do :; done`;

async function gated(base: string, head: string, flags: string[] = []) {
  const { root } = createRepository({ 'app.sh': base }, { 'app.sh': head, README: 'Changed' });
  const { result } = await cliResult(root, [
    ...['run', '--command', 'bash app.sh', '--format', 'time', '--lockstep', '--no-explain'],
    ...['--max-pairs', '40', ...flags],
  ]);
  return { ...result, row: result.benchmarks[0]!, codes: result.notes.map(({ code }) => code) };
}

test('a head that sleeps is caught, by ordinary pairs', async () => {
  const { verdict, row } = await gated(BUSY, `${BUSY}\nsleep 1`);
  expect(verdict).toBe('regression');
  expect(row.lockstep).toBeUndefined();
});

test('with `prepare`, two copies never run at once', async () => {
  const alone = `mkdir "$HELD"\n${BUSY}\nrmdir "$HELD"`.replaceAll(
    '$HELD',
    `${process.env.TEST_SCRATCH}/held`,
  );
  const { verdict, codes } = await gated(`set -e\n${alone}`, `set -e\n${alone}`, [
    '--prepare',
    'true',
    '--threshold',
    '1%',
  ]);
  expect(verdict).not.toBe('error');
  expect(codes).not.toContain('lockstep-failed');
});
