import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { COUNTING, slowerChange } from '../support/action-cases.ts';

test('a whole workflow under act turns a slower pull request red', () => {
  const script = fileURLToPath(new URL('under-act.ts', import.meta.url));
  const inputs = Object.entries(COUNTING).map((input) => input.join('='));
  const args = ['--import', 'tsx', script, slowerChange().root, 'change', ...inputs];
  const run = JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', env: process.env }),
  );
  expect(run).toMatchObject({
    status: 1,
    outputs: { verdict: 'regression', regressions: '1' },
    summary: expect.stringContaining('+50.0%'),
    errors: [expect.stringContaining('parse')],
    warnings: [],
    comments: [expect.stringContaining('+50.0%')],
    checks: [['perf-gate: bench (linux)', 'failure', expect.stringContaining('parse +50.0%')]],
    artifacts: [expect.stringMatching(/^perf-gate-result-bench-linux/)],
    log: expect.arrayContaining(['result-file read']),
  });
});
