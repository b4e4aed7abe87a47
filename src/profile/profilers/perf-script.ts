import type { Frame, Sample } from './profiler.ts';
import { trackWaits } from './waits.ts';

const EVENT = /^\s*(\d+)\s+(\d+\.\d+):\s+(?:(\d+) +)?(.*)$/;
const FRAME = /^\t\s*([\da-f]+) (.*?)(?:\+(0x[\da-f]+))?(?: \(inlined\)| \(([/[].*)\))?$/;
const SOURCE_LINE = /^ {2}(\S.*):([1-9]\d*)(?: \(.*\))?$/;

interface Event {
  thread: string;
  ns: number;
  period: number;
  kind: string;
  /** Innermost first. */
  frames: Frame[];
}

function* eventsIn(text: string): Generator<Event> {
  let event: Event | undefined;
  for (const [line] of text.matchAll(/.+/g)) {
    const [, address = '', name, inside, binary] = FRAME.exec(line) ?? [];
    if (name !== undefined) {
      const offset = parseInt(address, 16);
      const startOffset = offset - Number(inside ?? 0);
      event?.frames.push({ name: name.replace(/@@?[A-Z].*/, ''), binary, offset, startOffset });
      continue;
    }
    const [, thread, seconds, period, kind = ''] = EVENT.exec(line) ?? [];
    if (thread) {
      if (event) yield event;
      event = { thread, ns: Number(seconds) * 1e9, period: Number(period), kind, frames: [] };
      continue;
    }
    const [, file, number] = SOURCE_LINE.exec(line) ?? [];
    const frame = event?.frames.at(-1);
    if (frame && file) Object.assign(frame, { file, line: Number(number) });
  }
  if (event) yield event;
}

const inKernel = (frame: Frame) => frame.binary?.startsWith('[kernel') === true;

/** The kernel's insides would only crowd the picture. */
function stackOf({ frames }: Event): Frame[] {
  const stack = frames.filter((frame) => !inKernel(frame)).reverse();
  return frames.some(inKernel) ? [...stack, { name: '(kernel)' }] : stack;
}

/** The samples in the output of `perf script`, and the waits between its context switches. */
export function readPerfScript(text: string, nsPerSample: number): Sample[] {
  const samples: Sample[] = [];
  const waits = trackWaits(nsPerSample);
  const leaving = new Map<string, Frame[]>();
  for (const event of eventsIn(text)) {
    const { thread, ns, kind } = event;
    if (/^cpu-clock/.test(kind))
      samples.push({ stack: stackOf(event), cost: event.period, count: 1 });
    else if (/^context-switches/.test(kind)) leaving.set(thread, stackOf(event));
    else if (/SWITCH IN|COMM exec/.test(kind)) waits.runs(thread, ns);
    else if (/SWITCH OUT\s*$|RECORD_EXIT/.test(kind)) {
      waits.blocks(thread, ns, [...(leaving.get(thread) ?? []), { name: '(waiting)' }]);
      leaving.delete(thread);
    }
  }
  return [...samples, ...waits.samples];
}
