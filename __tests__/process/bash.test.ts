import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { openShell } from '../../src/process/bash.ts';
import { describeFailure } from '../../src/process/failure.ts';
import { eventually, isRunning, pidIn } from '../support/processes.ts';
import { temporaryFolder } from '../support/repository.ts';

const onPosix = process.platform === 'win32' ? test.skip : test;
const cwd = temporaryFolder();
const launch = (command, more = {}) => ({
  command,
  cwd,
  env: process.env,
  timeoutMs: 120_000,
  keepBytes: 1e6,
  ...more,
});
let shell;
const run = (command, more?) => shell.run(launch(command, more));

beforeAll(async () => {
  shell = await openShell(temporaryFolder(), new AbortController().signal);
});
afterAll(() => shell.close());

test('a command stops at its first failure, in a pipeline too', async () => {
  expect(await run('echo one\nfalse\necho two')).toMatchObject({ status: 1, stdout: 'one\n' });
  expect((await run('(exit 7) | cat')).status).toBe(7);
});

test('a command gets no arguments and no input', async () => {
  expect((await run('cat; echo "$#"')).stdout).toBe('0\n');
});

test('a command that replaces the shell or sets a trap is still timed', async () => {
  for (const command of ['exec sleep 0.1', 'trap "echo bye" EXIT; sleep 0.1']) {
    const { status, wallNs } = await run(command);
    expect(status).toBe(0);
    expect(wallNs).toBeGreaterThan(90e6);
  }
});

onPosix('the standard streams can be opened by name', async () => {
  const finished = await run('echo out >/dev/stdout; echo err >/dev/stderr');
  expect(finished).toMatchObject({ status: 0, stdout: 'out\n' });
  expect(finished.output.split('\n').sort()).toEqual(['', 'err', 'out']);
});

onPosix('CPU time counts the work of children, not their sleep', async () => {
  const spin = 'while (process.cpuUsage().user < 2e5) for (let i = 0; i < 1e6; i++);';
  expect((await run(`node -e '${spin}'`)).userNs).toBeGreaterThan(180e6);
  const asleep = await run('sleep 0.3');
  expect(asleep.userNs + asleep.systemNs).toBeLessThan(asleep.wallNs / 2);
});

onPosix('the fine CPU time lies between the steps of the rounded one, and near it', async () => {
  const runs = [];
  while (runs.length < 5) runs.push(await run('for n in {1..20000}; do :; done; echo said >&2'));
  for (const { cpuNs, userNs, systemNs, output } of runs) {
    expect(Math.abs(cpuNs - userNs - systemNs)).toBeLessThanOrEqual(2e6);
    expect(output).toBe('said\n');
  }
  expect(runs.some(({ cpuNs }) => cpuNs % 1e6 !== 0)).toBe(true);
});

test('a clock that the shell reads wrongly does not reach the figure', async () => {
  const startup = join(cwd, 'jump.sh');
  await run(
    `echo 'unset EPOCHREALTIME; EPOCHREALTIME=1.000000; trap "EPOCHREALTIME=\\$((SECONDS + ++jumps * 3600)).000000" DEBUG' >jump.sh`,
  );
  const { wallNs } = await run('sleep 0.2', { env: { ...process.env, BASH_ENV: startup } });
  expect(wallNs).toBeGreaterThan(100e6);
  expect(wallNs).toBeLessThan(120e9);
});

test('output past the limit is dropped, and its end is kept', async () => {
  const finished = await run('seq 1 200000', { keepBytes: 10 });
  expect(finished).toMatchObject({ overflowed: true, stdout: '1\n2\n3\n4\n5\n' });
  expect(finished.tail.split('\n')).toHaveLength(20);
  expect(finished.tail).toMatch(/\n200000$/);
});

onPosix(
  'a daemon that holds the pipes neither hangs the run nor writes into the next',
  async () => {
    const { status } = await run(
      'set -m; (while :; do echo noise; sleep 0.01; done) & echo $! >daemon',
    );
    expect(status).toBe(0);
    expect((await run('sleep 0.1; echo mine')).output).toBe('mine\n');
    process.kill(await pidIn(join(cwd, 'daemon')), 'SIGKILL');
  },
);

onPosix('background processes end with the run, unless they are to be kept', async () => {
  const own = await openShell(temporaryFolder(), new AbortController().signal);
  await own.run(launch('sleep 600 & echo $! >server', { keepBackground: true }));
  await own.run(launch('sleep 600 & echo $! >stray'));
  const [server, stray] = [await pidIn(join(cwd, 'server')), await pidIn(join(cwd, 'stray'))];
  await eventually(() => !isRunning(stray));
  expect(isRunning(server)).toBe(true);
  await own.close();
  await eventually(() => !isRunning(server));
});

test('a timeout ends a command that ignores SIGTERM', async () => {
  const finished = await run('trap "" TERM; sleep 600', { timeoutMs: 300 });
  expect(finished.timedOut).toBe(true);
  expect(describeFailure(finished, 300)).toMatch(/timeout of 0.3 s/);
});

onPosix('an interrupt ends the whole group and rejects with its reason', async () => {
  const controller = new AbortController();
  const own = await openShell(temporaryFolder(), controller.signal);
  const running = own.run(launch('sleep 600 & echo $! >child; wait'));
  const child = await pidIn(join(cwd, 'child'));
  controller.abort(new Error('stop'));
  await expect(running).rejects.toThrow('stop');
  await eventually(() => !isRunning(child));
});

onPosix('a failure names the missing program or the signal', async () => {
  expect(describeFailure(await run('no-such-program'), 0)).toMatch(/not found[^]*no-such-program/);
  expect(describeFailure(await run(`bash -c 'kill -SEGV $$'`), 0)).toMatch(/killed by SIGSEGV/);
});
