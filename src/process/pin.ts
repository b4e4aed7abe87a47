import { readFile } from 'node:fs/promises';
import which from 'which';

/** The arguments that pin a command to the last core we may use, where the system can. */
export async function pinningPrefix(): Promise<string[] | undefined> {
  const taskset = await which('taskset', { nothrow: true });
  if (process.platform !== 'linux' || taskset === null) return undefined;
  const status = await readFile('/proc/self/status', 'utf8');
  const core = /^Cpus_allowed_list:.*?(\d+)$/m.exec(status)?.[1];
  return core === undefined ? undefined : [taskset, '-c', core];
}
