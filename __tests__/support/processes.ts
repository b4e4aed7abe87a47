import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something that must happen; the test's own timeout ends a wait in vain. */
export async function eventually(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(20);
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container with no init, a killed orphan stays a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** The pid that a command writes to a file. */
export async function pidIn(file: string): Promise<number> {
  await eventually(() => existsSync(file) && readFileSync(file, 'utf8').endsWith('\n'));
  return Number(readFileSync(file, 'utf8'));
}
