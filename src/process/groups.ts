import { setTimeout as sleep } from 'node:timers/promises';
import { execute } from './exec.ts';

const GRACE_MS = 1000;
const POLL_MS = 10;

/** Returns whether the group still had a member. Signal 0 only asks. */
export function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  if (process.platform === 'win32') return false;
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

/** Asks a command and all that it started to end, then insists. */
export async function stopGroup(leader: number): Promise<void> {
  if (process.platform === 'win32') {
    await execute('taskkill', ['/T', '/F', '/PID', String(leader)]);
    return;
  }
  signalGroup(leader, 'SIGTERM');
  const deadline = performance.now() + GRACE_MS;
  while (signalGroup(leader, 0) && performance.now() < deadline) await sleep(POLL_MS);
  signalGroup(leader, 'SIGKILL');
  // Programs such as `timeout` start a group of their own, but stay in the leader's session.
  await execute('pkill', ['-KILL', '-s', String(leader)]);
}
