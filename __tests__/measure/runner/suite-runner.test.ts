import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { temporaryFolder, writeFiles } from '../../support/repository.ts';
import { runnerFor } from '../../support/runner.ts';

const rows = (value: number, ...names: string[]) =>
  JSON.stringify(names.map((name) => ({ name, unit: 'ms', value })));

describe('a command timed as a whole', () => {
  test('is named after its suite, else after the command', async () => {
    const named = await runnerFor({ name: 'start', format: 'time' });
    expect(await named.keys('base')).toEqual(['start']);
    const [bare] = await (await runnerFor({ command: 'sleep 0.02', format: 'time' })).run('head');
    expect(bare!.name).toBe('sleep 0.02');
    expect(
      bare!.metrics
        .slice(0, 4)
        .map(({ name }) => name)
        .join(),
    ).toBe('time,user,system,cpu');
    expect(bare!.metrics[0].value).toBeGreaterThan(15e6);
  });

  test('runs after prepare, in the working directory, knowing its side and padded', async () => {
    const { runner, log } = await runnerFor(
      {
        command: 'echo "$PERF_GATE_SIDE $(cat here) ${#PERF_GATE_PADDING}" >> "$LOG"',
        prepare: 'echo prepare >> "$LOG"',
        workingDirectory: 'sub',
        format: 'time',
      },
      { 'sub/here': 'sub' },
    );
    await runner.run('head', { padding: 7 });
    expect(log()).toEqual(['prepare', 'head sub 7']);
    expect(runner.canRunTogether!()).toBe(false);
  });

  test('waits out the pause before it starts', async () => {
    const { run } = await runnerFor({ pauseMs: 200, format: 'time' });
    const startedAt = performance.now();
    await run('base');
    expect(performance.now() - startedAt).toBeGreaterThan(190);
  });

  test('lets the pause end by itself, since stopping a command takes a second', async () => {
    const bin = temporaryFolder();
    writeFiles(bin, { sleep: '#!/bin/sh\n/bin/sleep 0.1; echo "slept $1" >> "$LOG"' });
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const { run, log } = await runnerFor({ pauseMs: 1, format: 'time' }, {}, {}, env);
    await run('base');
    expect(log()).toEqual(['slept 0.001']);
  });

  test('runs both sides at once for lockstep', async () => {
    const command = 'echo x >> "$LOG"; until [ "$(wc -l < "$LOG")" -eq 2 ]; do sleep 0.01; done';
    const { runner } = await runnerFor({ name: 'both', command, format: 'time' });
    const { base, head } = await runner.runTogether!({ padding: 0 });
    expect([base[0]!.name, head[0]!.name]).toEqual(['both', 'both']);
  });
});

describe('a failure', () => {
  test.each([
    [{ command: 'echo oops >&2; exit 3' }, /command on head exited with status 3[^]*oops/],
    [{ prepare: 'exit 4', name: 'db' }, /`prepare` command of suite db on head exited/],
    [{ command: 'sleep 30', timeoutMs: 100 }, /on head ran past the timeout/],
    [{ workingDirectory: 'gone' }, /gone does not exist on head/],
    [{ command: 'echo hello', format: 'json' }, /on head gave no usable results[^]*hello/],
  ])('of %j names the side and the cause', async (suite, message) => {
    await expect((await runnerFor(suite)).run('head')).rejects.toMatchObject({
      code: 'run-failed',
      message: expect.stringMatching(message),
    });
  });
});

describe('format auto', () => {
  test('chooses wall time for a quiet command, says so, and adds no run', async () => {
    const { runner, run, log } = await runnerFor({ command: 'echo $PERF_GATE_SIDE >> "$LOG"' });
    for (const side of ['head', 'base', 'base', 'head'] as const) await run(side);
    expect(log()).toEqual(['head', 'base', 'base', 'head']);
    expect(runner.describe().format).toBe('time');
    expect(runner.notes()).toMatchObject([{ code: 'wall-time', level: 'info' }]);
  });

  test('never times a side that prints nothing when the other is a harness', async () => {
    const { run, keys, runner } = await runnerFor(
      { command: 'cat out' },
      { out: '' },
      { out: rows(1, 'a') },
    );
    await expect(run('base')).rejects.toThrow(/on base gave no usable results/);
    expect(await keys('head')).toEqual(['a']);
    expect(runner.notes()).toEqual([]);
  });

  test('advises `copy` for a base without benchmarks', async () => {
    const { run } = await runnerFor({ command: 'true', format: 'go' });
    await expect(run('base')).rejects.toThrow('list their files in `copy`');
    await expect(run('head')).rejects.toThrow('Check its filter');
  });

  test('finds results after more output than it first keeps', async () => {
    const command = `node -e "console.log('chatter\\n'.repeat(7e5))"; cat out`;
    const { keys } = await runnerFor({ command }, { out: rows(1, 'a') });
    expect(await keys('base')).toEqual(['a']);
  });

  test('times a command that only prints a great deal', async () => {
    const command = `node -e "console.log('chatter\\n'.repeat(7e5))"`;
    const { keys } = await runnerFor({ name: 'loud', command });
    expect(await keys('base')).toEqual(['loud']);
  });

  test('gives one identity to names that hold the path of the checkout', async () => {
    const script = `console.log(JSON.stringify([{name: process.cwd() + '/in', unit: 'ms', value: 1}]))`;
    const { keys } = await runnerFor({ command: 'node b.cjs' }, { 'b.cjs': script });
    expect([await keys('base'), await keys('head')]).toEqual([['./in'], ['./in']]);
  });
});

describe('PERF_GATE_ONLY', () => {
  const harness = (filtered: string) => ({
    'b.cjs': `const fs = require('fs'), path = process.env.PERF_GATE_ONLY;
      const names = path ? ${filtered} : ['a b', '$(c)', 'd'];
      fs.appendFileSync(process.env.LOG, (path?.length ?? 0) + '\\n');
      console.log(JSON.stringify(names.map((name) => ({ name, unit: 'ms', value: 1 }))));`,
  });

  test('lists the wanted names, at paths of equal length', async () => {
    const files = harness(`fs.readFileSync(path, 'utf8').trim().split('\\n')`);
    const { keys, log } = await runnerFor({ command: 'node b.cjs' }, files);
    await keys('base');
    await keys('head');
    expect(await keys('base', ['a b', '$(c)'])).toEqual(['$(c)', 'a b']);
    expect(await keys('head', ['a b', '$(c)'])).toEqual(['$(c)', 'a b']);
    expect(log()).toEqual(['0', '0', log()[2], log()[2]]);
  });

  test('is given up on both sides when the harness answers it wrongly', async () => {
    const { keys, log, runner } = await runnerFor({ command: 'node b.cjs' }, harness(`['d']`));
    await keys('base');
    await keys('head');
    expect(await keys('base', ['a b'])).toContain('a b');
    expect(await keys('head', ['a b'])).toContain('a b');
    expect(log().filter((length) => length !== '0')).toHaveLength(1);
    expect(runner.notes()).toMatchObject([{ code: 'not-narrowed' }]);
  });
});

describe('results-file', () => {
  test.each(['out.json', '*.json'])('%s is never read from a commit', async (resultsFile) => {
    const { run } = await runnerFor({ resultsFile }, { 'out.json': rows(1, 'old') });
    await expect(run('head')).rejects.toThrow(/wrote no new benchmark/);
  });

  test('is never read from an earlier run', async () => {
    const command = '[ -e done ] || cp new out.json; touch done';
    const { run, keys } = await runnerFor(
      { command, resultsFile: '*.json' },
      { new: rows(1, 'a') },
    );
    expect(await keys('head')).toEqual(['a']);
    await expect(run('head')).rejects.toThrow(/wrote no new benchmark/);
  });

  test('as a glob joins the new files, and leaves the others alone', async () => {
    const { keys, sides } = await runnerFor(
      { command: 'cp a a.json; cp b b.json', resultsFile: '*.json' },
      { a: rows(1, 'a'), b: rows(1, 'b'), 'package.json': '{}' },
    );
    expect(await keys('head')).toEqual(['a', 'b']);
    expect(existsSync(join(sides.head.root, 'package.json'))).toBe(true);
  });

  test('outside the checkout is kept, and only what a run appends is read', async () => {
    const outside = temporaryFolder();
    writeFiles(outside, { 'out.txt': 'BenchmarkOld 1 5 ns/op\n' });
    const command = 'echo "Benchmark_$PERF_GATE_SIDE 1 5 ns/op" >> link/out.txt';
    const { keys, sides } = await runnerFor({ command, resultsFile: 'link/out.txt' });
    for (const { root } of Object.values(sides))
      symlinkSync(outside, join(root, 'link'), 'junction');
    expect(await keys('base')).toEqual(['Benchmark_base']);
    expect(await keys('head')).toEqual(['Benchmark_head']);
    expect(readFileSync(join(outside, 'out.txt'), 'utf8')).toContain('BenchmarkOld');
  });
});
