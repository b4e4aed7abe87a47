import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { findBash } from './find-bash.ts';

export interface Scratch {
  path: string;
  /** In a command's environment, this lets even a daemon that left its group be found. */
  marker: Record<string, string>;
  /** Tells which process groups are alive now. */
  watch: (groups: readonly number[]) => void;
  /** The process does not end before this is done, so nobody need wait for it. */
  remove(): Promise<void>;
}

// The janitor acts when its input ends, so it also cleans up after a gate that was killed.
const JANITOR = `
while read -r line; do groups=$line; done
for group in $groups; do kill -KILL -- "-$group"; done
for file in $(grep -lzxF "PERF_GATE_SCRATCH=$1" /proc/[0-9]*/environ); do
  kill -KILL "\${file//[^0-9]/}"
done
rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }`;

/** A temporary folder that disappears, with the processes started for it, however we end. */
export async function createScratch(parent: string): Promise<Scratch> {
  const bash = await findBash();
  // No hyphen: perf reads no symbols from a program whose path starts with /tmp/perf-.
  const path = await realpath(await mkdtemp(join(parent, 'perfgate-')));
  const args = ['--norc', '-c', JANITOR, 'perf-gate-janitor', path];
  const options = { cwd: parent, env: { PATH: process.env.PATH }, windowsHide: true };
  const janitor = spawn(bash, args, {
    ...options,
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const finished = once(janitor, 'exit');
  janitor.stdin.on('error', () => undefined);
  return {
    path,
    marker: { PERF_GATE_SCRATCH: path },
    watch(groups) {
      if (process.platform !== 'win32') janitor.stdin.write(`${groups.join(' ')}\n`);
    },
    async remove() {
      // `process.exit` waits for no child, so a second janitor finishes the work.
      const finishNow = () => spawnSync(bash, args, { ...options, stdio: 'ignore' });
      process.once('exit', finishNow);
      janitor.stdin.end();
      await finished;
      process.off('exit', finishNow);
    },
  };
}
