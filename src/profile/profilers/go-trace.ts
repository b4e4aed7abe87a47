import { join } from 'node:path';
import { withGoFlag } from './pprof.ts';
import type { Frame, Profiler, Sample } from './profiler.ts';
import { outputOf } from './tools.ts';
import { trackWaits } from './waits.ts';

const RUN_NS = 0.3e9;
const FILE = 'trace.out';
const TRANSITION = /StateTransition Time=(\d+) .*?GoID=(\d+) \w+->(\w+)/;

function stackIn(event: string): Frame[] {
  const [, frames = ''] = /^TransitionStack=\n((?:\t.*\n?)*)/m.exec(event) ?? [];
  return [...frames.matchAll(/^\t(\S.*) @ 0x\w+\n\t\t(.*):(\d+)$/gm)]
    .map(([, name = '', file, line]) => ({ name, file, line: Number(line) }))
    .reverse();
}

/** The waits in the output of `go tool trace -d=parsed`, and the rest of the time as one sample. */
function readGoTrace(text: string): Sample[] {
  const nsPerSample = 1e6;
  const waits = trackWaits(nsPerSample);
  let first: number | undefined;
  let last = 0;
  for (const event of text.split(/^(?=M=)/m)) {
    const [, time, goroutine, state] = TRANSITION.exec(event) ?? [];
    if (!goroutine) continue;
    last = Number(time);
    first ??= last;
    if (state === 'Running' || state === 'Runnable') waits.runs(goroutine, last);
    else waits.blocks(goroutine, last, [...stackIn(event), { name: '(waiting)' }]);
  }
  const cost = waits.samples.reduce((rest, wait) => rest - wait.cost, last - (first ?? 0));
  return [...waits.samples, { stack: [], cost, count: cost / nsPerSample }];
}

/** Sees what pprof cannot: a goroutine that sleeps or blocks. */
export const goTrace: Profiler = {
  name: "Go's tracer",
  fixesWork: true,

  wrap: (job) => withGoFlag(job, RUN_NS, 'trace', FILE),

  async read(job) {
    const file = join(job.folder, FILE);
    const text = await outputOf(job, ['go', 'tool', 'trace', '-d=parsed', file]);
    return { samples: readGoTrace(text), files: [file] };
  },
};
