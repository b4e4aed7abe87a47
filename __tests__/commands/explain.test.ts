import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run } from '../../src/commands/run.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { localEnv } from '../support/cli.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

/** Reports made-up times, so that the verdict is sure, and really sleeps only under a profiler. */
const bench = (slowdown: number, sleepMs: number) => `function nap() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${sleepMs});
}
if (process.env.NODE_OPTIONS?.includes('--require')) nap();
const noise = () => 1 + (Number(process.hrtime.bigint() % 100n) + 1) / 1e5;
const rows = [1, 2, 3, 4].map((n) => ({ name: 'b' + n, unit: 'ns', value: (1000 + n * ${slowdown}) * noise() }));
console.log(JSON.stringify(rows));
`;

async function gate(head: string, base = bench(0, 20), more = {}) {
  const { root: cwd } = createRepository({ 'bench.cjs': base }, { 'bench.cjs': head });
  const options = { command: 'node bench.cjs', format: 'json', 'min-pairs': '4', ...more };
  const attachments = temporaryFolder();
  const result = await run(await loadSettings(options, cwd, 'flag'), {
    ...{ cwd, attachments, env: localEnv() },
    signal: new AbortController().signal,
    onProgress: () => undefined,
  });
  return { result, attachments };
}

test('the worst three regressions are profiled, and their raw profiles kept', async () => {
  const { result, attachments } = await gate(bench(1000, 150));
  expect(result.verdict).toBe('regression');
  const named = result.benchmarks.map(({ name, causes }) => [name, causes?.[0]?.function]);
  expect(Object.fromEntries(named)).toEqual({ b1: undefined, b2: 'nap', b3: 'nap', b4: 'nap' });
  const profiles = join(attachments, 'profiles');
  expect(readdirSync(profiles)).toEqual(['1-b4', '2-b3', '3-b2']);
  for (const side of ['base', 'head']) {
    expect(readdirSync(join(profiles, '1-b4', side))).toEqual([
      expect.stringMatching(/\.cpuprofile$/),
    ]);
  }
});

test('a run that passes is not profiled', async () => {
  const { result, attachments } = await gate(bench(0, 150));
  expect([result.verdict, readdirSync(attachments)]).toEqual(['pass', []]);
});

test('a worse metric that has no profiler does not take the turn of one that has', async () => {
  const withBytes = (script: string, value: number) =>
    script.replace(
      'stringify(rows)',
      `stringify([...rows, ...rows.map(({ name }) => ({ name, unit: 'B/op', value: ${value} }))])`,
    );
  const { result } = await gate(withBytes(bench(1000, 150), 900), withBytes(bench(0, 20), 9), {
    metrics: ['time', 'B/op'],
  });
  const regressed = result.benchmarks.filter(({ verdict }) => verdict === 'regression');
  expect(regressed).toHaveLength(8);
  expect(regressed.filter(({ causes }) => causes?.[0]?.function === 'nap')).toHaveLength(3);
});
