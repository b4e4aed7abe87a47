import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { GateError } from '../../errors.ts';
import { execute } from '../../process/exec.ts';
import { readPerfScript } from './perf-script.ts';
import { samplingRate, type Job, type Profiler, type Sample } from './profiler.ts';
import { inBash, outputOf, requireTool, withoutQuoted } from './tools.ts';

const MOST_SAMPLES_A_SECOND = 4000;
/** One program with its arguments, which perf can launch without a shell in between. */
const SIMPLE_COMMAND = /^(?!\w+=|(exec|time|source|\.)\s)[^;|&()`\n]+$/;
/**
 * perf starts addr2line even for memory that has no file. That one exits at once, and SIGPIPE
 * would kill perf whenever it writes its question a moment later.
 */
const SCRIPT = `trap '' PIPE; DEBUGINFOD_URLS= exec perf script "$@"`;

const dataFile = (job: Job) => join(job.folder, 'perf.data');

const recordTo = (file: string, unwinding: string) => [
  ...['record', '--quiet', '--output', file, '--max-size', '100M'],
  ...['--no-buildid', '--no-buildid-cache', '--no-bpf-event', '--call-graph', unwinding],
];

/** The most telling events that this user may record. Virtual machines have only the clock. */
async function permittedEvents(job: Job, unwinding: string): Promise<string[]> {
  const { folder, cwd, env, signal } = job;
  const clock = `cpu-clock/freq=${samplingRate(job, MOST_SAMPLES_A_SECOND)}/`;
  // A stack at every switch says where a thread waits, but no sampling rate bounds their number.
  const switches = job.overflows > 0 ? [] : ['-e', 'context-switches/period=1/'];
  const withKernel = ['-e', clock, ...switches, '--switch-events'];
  let refusal = '';
  for (const events of [withKernel, ['-e', `${clock}u`]]) {
    const trial = [...recordTo(join(folder, 'trial.data'), unwinding), ...events, 'true'];
    const { status, stderr } = await execute('perf', trial, { cwd, env, signal });
    if (status === 0) return events;
    refusal = stderr;
  }
  const advice = /paranoid|permission|not permitted/i.test(refusal)
    ? 'perf is not permitted here. Set kernel.perf_event_paranoid to 1'
    : "perf does not work here. Install this kernel's linux-tools package";
  throw new GateError('no-profiler', `${advice} to see which function got slower.`);
}

/**
 * Some versions of perf mistake a program's C library for that of the shell before it, and then
 * lose the callers of everything in it. It happens in about half of such runs.
 */
function lostCallers(samples: readonly Sample[]): boolean {
  const inLibrary = samples
    .map(({ stack }) => stack.filter(({ binary }) => binary))
    .filter((stack) => stack.at(-1)?.binary?.includes('/libc.so'));
  const alone = inLibrary.filter((stack) => stack.length === 1).length;
  return alone > inLibrary.length / 2 && alone > samples.length / 20;
}

export function perfWith(unwinding: string, lines: boolean): Profiler {
  return {
    name: 'perf',
    overflow: /perf size limit reached/,

    async wrap(job) {
      if (process.platform !== 'linux') {
        throw new GateError('no-profiler', 'Native code is profiled with perf, which needs Linux.');
      }
      await requireTool(job, 'perf');
      const events = await permittedEvents(job, unwinding);
      const record = ['perf', ...recordTo(dataFile(job), unwinding), ...events];
      const isSimple = SIMPLE_COMMAND.test(withoutQuoted(job.command));
      const launched = isSimple ? job.command.trim() : inBash(job.command);
      return { command: `${quote(record)} -- ${launched}`, env: job.env };
    },

    async read(job) {
      const text = await outputOf(job, [
        ...['sh', '-c', SCRIPT, 'sh', '--input', dataFile(job), '--ns', '--full-source-path'],
        ...['--show-switch-events', '--show-task-events', lines ? '--inline' : '--no-inline'],
        ...['--fields', `tid,time,period,event,ip,sym,symoff,dso${lines ? ',srcline' : ''}`],
      ]);
      // perf.data holds copies of the stack, and so of the environment. Only its text is kept.
      const file = join(job.folder, 'perf-script.txt');
      await writeFile(file, text);
      const samples = readPerfScript(text, 1e9 / samplingRate(job, MOST_SAMPLES_A_SECOND));
      return { samples, files: [file], spoilt: lostCallers(samples) };
    },
  };
}

/** Optimised C, C++ and Rust keep no frame pointers, so their stacks are copied and unwound. */
export const perf = perfWith('dwarf,16384', true);
