import { expect, test } from '@jest/globals';
import { cliResult } from '../support/cli.ts';
import { createRepository } from '../support/repository.ts';

const reporting = (value: string) =>
  `echo "[{\\"name\\":\\"a\\",\\"unit\\":\\"ns\\",\\"value\\":${value}}]"`;
const calibrate = (script: string) =>
  cliResult(createRepository({ 'bench.sh': script }).root, [
    ...['calibrate', '--command', 'bash bench.sh', '--max-pairs', '8'],
  ]);

test('it measures two separate checkouts of one revision', async () => {
  // Each checkout counts its own runs, so equal samples show that they share no files.
  const { status, result, stdout } = await calibrate(
    `echo >> runs\n${reporting('$((10000 + $(wc -l < runs)))')}`,
  );
  expect(status).toBe(0);
  expect(result).toMatchObject({ command: 'calibrate', verdict: 'pass', base: result.head });
  const [row] = result.benchmarks;
  expect(row!.head.samples).toEqual(row!.base.samples);
  expect(row).toMatchObject({ pairs: 8, calibration: { biased: false, threshold: 0.05 } });
  expect(stdout).toContain('threshold: 5%');
});

test('a bias beyond the threshold is a finding, not a failure', async () => {
  const script = `[ $PERF_GATE_SIDE = head ] && value=1200 || value=1000\n${reporting('$value')}`;
  const { status, result } = await calibrate(script);
  expect(status).toBe(0);
  expect(result.benchmarks[0]!.calibration).toMatchObject({ biased: true, threshold: 0.5 });
});

test('a command that fails is an error', async () => {
  const { status, result } = await calibrate('exit 3');
  expect([status, result.verdict]).toEqual([2, 'error']);
});
