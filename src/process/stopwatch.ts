import { readFileSync, writeFileSync } from 'node:fs';
import { execute } from './exec.ts';

// Node's cost of starting a process grows with its memory, and it reports no child's CPU time.
// So the shell does the timing, around a subshell that an `exec` or a `trap` cannot break out of.
// One line, so that bash numbers the command's own lines from 1 in its messages.
const SCRIPT = [
  `IFS= read -r -d '' __command <"$1.sh"`,
  '{ time { __start=$EPOCHREALTIME',
  '(set -eo pipefail --; eval "$__command") 2>&3 3>&-',
  '__status=$? __end=$EPOCHREALTIME TIMEFORMAT=%P; }',
  '{ echo "$__start $__end"; times; } >&2; } 3>&2 2>"$1.times"',
  'exit $__status',
].join('; ');

const MILLISECOND_NS = 1e6;

/** GNU time counts in KiB; the BSD one on macOS, in bytes. */
const MEMORY_METER =
  process.platform === 'darwin'
    ? { flags: ['-l'], bytesPerUnit: 1 }
    : { flags: ['-f', '%M maximum resident'], bytesPerUnit: 1024 };

export interface Reading {
  /** False when the shell was killed, or could not write its figures. */
  recorded: boolean;
  /** Unset before bash 5. It is the time of day, so it can jump. */
  insideNs?: number;
  userNs: number;
  systemNs: number;
  /** Their sum, to better than their step of a millisecond. Unset before bash 5. */
  cpuNs?: number;
  peakBytes?: number;
}

export interface Stopwatch {
  /** The arguments that run `command`, leaving its figures in files that start with `prefix`. */
  arm(command: string, prefix: string): string[];
  read(prefix: string): Reading;
}

export async function createStopwatch(bash: string): Promise<Stopwatch> {
  const meter = (file: string) => ['/usr/bin/time', ...MEMORY_METER.flags, '-o', file] as const;
  const [time, ...probe] = [...meter('/dev/null'), 'true'];
  const metered = (await execute(time, probe)).status === 0;
  return {
    arm(command, prefix) {
      writeFileSync(`${prefix}.sh`, command);
      writeFileSync(`${prefix}.times`, '');
      const shell = [bash, '--noprofile', '--norc', '-c', SCRIPT, 'bash', prefix];
      return metered ? [...meter(`${prefix}.memory`), ...shell] : shell;
    },
    read: (prefix) => ({
      ...readTimes(readFileSync(`${prefix}.times`, 'utf8')),
      peakBytes: metered ? readPeak(readFileSync(`${prefix}.memory`, 'utf8')) : undefined,
    }),
  };
}

/** The percentage of a CPU used, the clock's two readings, the shell's CPU times, then its children's. */
function readTimes(text: string): Reading {
  const [percent = '', clock = '', , children = ''] = text.split('\n').slice(-5);
  // The locale chooses the decimal mark.
  const digits = (figure: string) => Number(figure.replace(/\D/g, ''));
  const [start, end] = clock.split(' ').map(digits);
  const [userNs = 0, systemNs = 0] = [...children.matchAll(/(\d+)m(\d+)\D+(\d+)s/g)].map(
    ([, minutes, seconds = '', fraction = '']) =>
      Math.round((Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1e9),
  );
  const insideNs = start && end ? (end - start) * 1000 : undefined;
  const cpuNs =
    insideNs && withinRounding((insideNs * digits(percent)) / 10_000, userNs + systemNs);
  return { recorded: children !== '', insideNs, userNs, systemNs, cpuNs };
}

/**
 * Bash rounds CPU times to milliseconds, but works out their percentage from microseconds. That is
 * a percentage of its own clock readings, which a preemption or a jump can move away from ours.
 */
function withinRounding(fineNs: number, roundedNs: number): number {
  const [least, most] = [roundedNs - MILLISECOND_NS, roundedNs + 2 * MILLISECOND_NS];
  return Math.round(Math.min(most, Math.max(least, fineNs)));
}

function readPeak(text: string): number | undefined {
  const units = /(\d+)\s+maximum resident/.exec(text)?.[1];
  return units === undefined ? undefined : Number(units) * MEMORY_METER.bytesPerUnit;
}
