import { describe, expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliResult, startCli } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { eventually, isRunning, pidIn } from '../support/processes.ts';
import { createRepository, repositoryAt, temporaryFolder } from '../support/repository.ts';

const onPosix = process.platform === 'win32' ? test.skip : test;
const gate = (root, args = [], env?) =>
  cliResult(root, ['run', '--command', counting(), ...args], env);
const slower = () => createRepository({ cost: '100' }, { cost: '150' });
const messages = ({ result }) => result.notes.map((note) => note.message).join('\n');

describe('the verdict', () => {
  test('a slower head fails, and the report says by how much', async () => {
    const { root, git } = slower();
    const { status, result, stdout } = await gate(root);
    expect(status).toBe(1);
    expect(result).toMatchObject({
      verdict: 'regression',
      base: { sha: git('rev-parse', 'main'), label: 'main' },
      head: { sha: git('rev-parse', 'HEAD') },
      benchmarks: [
        { name: 'work', verdict: 'regression', base: { value: 100 }, head: { value: 150 } },
      ],
    });
    expect(stdout).toContain('50');
    expect((await gate(root, ['--fail-on', 'never'])).status).toBe(0);
    expect((await gate(root, ['--threshold', '60'])).result.verdict).toBe('pass');
  });

  test('a command timed as a whole fails when it sleeps much longer', async () => {
    const { root } = createRepository({ seconds: '0' }, { seconds: '0.3' });
    const args = ['run', '--command', 'sleep $(cat seconds)', '--no-explain'];
    const { status, result } = await cliResult(root, args);
    expect(status).toBe(1);
    expect(result.benchmarks.map((row) => row.metric)).toEqual(
      expect.arrayContaining(['time', 'user', 'system']),
    );
  });

  test('the printed command repeats the run', async () => {
    const { root } = slower();
    const { result } = await gate(root, ['--threshold', '7%']);
    const { parse } = await import('shell-quote');
    const again = await cliResult(root, parse(result.method.repeat).slice(1));
    expect(again.result.method.seed).toBe(result.method.seed);
    expect(again.result.benchmarks).toEqual(result.benchmarks);
  });

  test('a report on standard output is all that is there', async () => {
    const { stdout } = await cli(slower().root, ['run', '--command', counting(), '--json', '-']);
    expect(JSON.parse(stdout).verdict).toBe('regression');
  });
});

describe('when things go wrong', () => {
  const failOn = (side) =>
    `if [ $PERF_GATE_SIDE = ${side} ]; then echo out of cheese >&2; exit 3; fi`;

  test.each(['--setup', '--prepare'])('%s failing on head is an error', async (flag) => {
    const finished = await gate(slower().root, [flag, failOn('head'), '--fail-on', 'never']);
    expect(finished).toMatchObject({ status: 2, result: { verdict: 'error' } });
    expect(messages(finished)).toMatch(/head[^]*out of cheese/);
  });

  test('setup failing on base alone does not block, unless asked to', async () => {
    const { root } = slower();
    const finished = await gate(root, ['--setup', failOn('base')]);
    expect(finished).toMatchObject({ status: 0, result: { verdict: 'inconclusive' } });
    expect(messages(finished)).toMatch(/base[^]*out of cheese/);
    expect(
      (await gate(root, ['--setup', failOn('base'), '--fail-on', 'inconclusive'])).status,
    ).toBe(1);
  });

  test('a broken base does not hide a broken head', async () => {
    const args = ['run', '--setup', failOn('base'), '--command', 'exit 1'];
    expect((await cli(slower().root, args)).status).toBe(2);
  });

  test('a working directory that the change adds leaves nothing to compare', async () => {
    const { root } = createRepository({ a: '' }, { 'new/cost': '1' });
    expect((await gate(root, ['--working-directory', 'new'])).result.verdict).toBe('inconclusive');
    expect(messages(await gate(root, ['--working-directory', 'nwe']))).toMatch(
      /"nwe" does not exist on head/,
    );
  });

  test.each([
    [['--base', 'mian'], /"mian" was not found/],
    [['--threshold', 'much'], /--threshold: "much"/],
    [['--copy', '.'], /same revision/],
  ])('%j is named, in the result too', async (args, message) => {
    const finished = await gate(slower().root, args);
    expect(finished).toMatchObject({ status: 2, result: { verdict: 'error' } });
    expect(messages(finished)).toMatch(message);
    expect(finished.stdout + finished.stderr).not.toMatch(/\n\s+at /);
  });

  test('a misspelt flag gets a suggestion', async () => {
    const { status, stderr } = await cli(temporaryFolder(), ['run', '--treshold', '5']);
    expect(status).toBe(2);
    expect(stderr).toContain('--threshold');
  });

  test('a folder that is no repository, or has no commit, is named', async () => {
    const folder = temporaryFolder();
    expect(messages(await gate(folder))).toMatch(/not in a git repository/);
    repositoryAt(folder).git('init');
    expect(messages(await gate(folder))).toMatch(/no commit yet/);
  });

  test('a report that cannot be written stops the run before it starts', async () => {
    const { root } = slower();
    const marker = join(temporaryFolder(), 'ran');
    const { status, stderr } = await cli(root, [
      'run',
      '--command',
      `touch '${marker}'`,
      '--json',
      root,
    ]);
    expect([status, existsSync(marker)]).toEqual([2, false]);
    expect(stderr).toContain('it is a folder');
  });
});

describe('nothing is left behind', () => {
  /** The command starts a daemon, and hangs from its sixth run on. */
  async function stuckRun() {
    const [temp, state] = [temporaryFolder(), temporaryFolder()];
    const command = `echo >>'${state}/runs'
      if [ $(wc -l <'${state}/runs') -gt 6 ]; then sleep 600 & echo $! >'${state}/pid'; wait; fi`;
    const result = join(state, 'result.json');
    const started = startCli(slower().root, ['run', '--command', command, '--json', result], {
      TMPDIR: temp,
    });
    return { ...started, temp, result, pid: await pidIn(join(state, 'pid')) };
  }

  onPosix.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s, and what was measured is reported', async (signal, status) => {
    const { child, finished, temp, pid, result } = await stuckRun();
    child.kill(signal);
    expect((await finished).status).toBe(status);
    expect([readdirSync(temp), isRunning(pid)]).toEqual([[], false]);
    const { verdict, benchmarks } = JSON.parse(readFileSync(result, 'utf8'));
    expect([verdict, benchmarks[0].pairs]).toEqual(['error', 2]);
  });

  onPosix('even after SIGKILL', async () => {
    const { child, temp, pid } = await stuckRun();
    expect(readdirSync(temp)).toHaveLength(1);
    child.kill('SIGKILL');
    await eventually(() => readdirSync(temp).length === 0 && !isRunning(pid));
  });
});

describe('suites and paths', () => {
  const config = (log = 'true') => `setup: ${log}
suites:
  a:
    command: ${JSON.stringify(counting('a/cost'))}
    paths: [a/**]
  b:
    command: ${JSON.stringify(counting('b/cost'))}
    paths: b
`;
  const start = { 'a/cost': '10', 'b/cost': '10', 'perf-gate.yml': config() };
  const suitesRun = async (change) => {
    const finished = await cliResult(createRepository(start, change).root, ['run']);
    return { ...finished, suites: finished.result.benchmarks.map((row) => row.suite) };
  };

  test('only the suites that a change touches run', async () => {
    expect(await suitesRun({ 'b/cost': '20' })).toMatchObject({ status: 1, suites: ['b'] });
    expect(await suitesRun({ 'README.md': 'x' })).toMatchObject({
      status: 0,
      suites: [],
      result: { verdict: 'pass', skipped: expect.stringContaining('paths') },
    });
    expect((await suitesRun({ 'tools/Cargo.lock': 'x' })).suites).toEqual(['a', 'b']);
  });

  test('an edit of the config runs all, is reported, and a common setup runs once a side', async () => {
    const log = join(temporaryFolder(), 'log');
    const finished = await suitesRun({
      'perf-gate.yml': config(`echo $PERF_GATE_SIDE >>'${log}'`),
    });
    expect(finished.suites).toEqual(['a', 'b']);
    expect(messages(finished)).toMatch(/edits `perf-gate.yml`/);
    expect(readFileSync(log, 'utf8').split('\n').sort()).toEqual(['', 'base', 'head']);
  });

  test('paths that match no file at all cannot pass a slowdown', async () => {
    const finished = await gate(slower().root, ['--paths', 'scr/**']);
    expect(finished.status).toBe(1);
    expect(messages(finished)).toMatch(/match no file/);
  });
});
