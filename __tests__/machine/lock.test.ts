import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { takeMachineLock } from '../../src/machine/lock.ts';
import { startCli } from '../support/cli.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

function ask(path: string, holder: string, signal = new AbortController().signal) {
  let onWait = (name: string) => void name;
  const waitsFor = new Promise<string>((resolve) => (onWait = resolve));
  const taken = takeMachineLock({ holder, env: { PERF_GATE_LOCK: path }, signal, onWait });
  return { waitsFor, taken };
}

const newLock = () => join(temporaryFolder(), 'lock');

test('the second gate waits, knows for whom, and goes on when the first is done', async () => {
  const path = newLock();
  const release = await ask(path, 'first\n::error::gate').taken;
  const second = ask(path, 'second');
  expect(await second.waitsFor).toMatch(/^first ::error::gate \(process \d+, since/);
  expect(await Promise.race([second.taken, delay(100, 'waiting')])).toBe('waiting');
  await release();
  await (
    await second.taken
  )();
});

test('of many gates, one at a time holds the lock', async () => {
  const path = newLock();
  const events: string[] = [];
  const work = async () => {
    const release = await ask(path, 'gate').taken;
    events.push('in');
    await delay(10);
    events.push('out');
    await release();
  };
  await Promise.all(Array.from({ length: 5 }, work));
  expect(events.join(' ')).toBe(Array(5).fill('in out').join(' '));
});

test('an interrupt ends the wait with its reason', async () => {
  const path = newLock();
  const release = await ask(path, 'first').taken;
  const interrupt = new AbortController();
  const second = ask(path, 'second', interrupt.signal);
  await second.waitsFor;
  interrupt.abort(new Error('interrupted'));
  await expect(second.taken).rejects.toThrow(/^interrupted$/);
  await release();
});

test('a gate that is killed leaves no stale lock, whatever its TMPDIR', async () => {
  const path = newLock();
  const started = join(temporaryFolder(), 'started');
  const { root } = createRepository({ a: '1' }, { a: '2' });
  const args = ['run', '--setup', `touch '${started}'; sleep 100`, '--command', 'true'];
  const { child } = startCli(root, args, { PERF_GATE_LOCK: path, TMPDIR: temporaryFolder() });
  while (!existsSync(started) && child.exitCode === null) await delay(20);

  const second = ask(path, 'second');
  expect(await second.waitsFor).toContain(`${root} (process ${child.pid}`);
  child.kill('SIGKILL');
  await once(child, 'exit');
  await (
    await second.taken
  )();
});

test('every user may open the lock', async () => {
  const path = newLock();
  const release = await ask(path, 'first').taken;
  expect([path, `${path}.holder`].map((file) => statSync(file).mode & 0o777)).toEqual([
    0o666, 0o666,
  ]);
  await release();
});

test('a lock that cannot be made is named, with the variable that moves it', async () => {
  const { taken } = ask(join(newLock(), 'missing'), 'gate');
  await expect(taken).rejects.toThrow(/lock.missing[^]*PERF_GATE_LOCK/);
});
