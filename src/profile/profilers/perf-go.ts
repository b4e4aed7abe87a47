import { open } from 'node:fs/promises';
import { perfWith } from './perf.ts';
import type { Frame, Job, Profiler, Sample } from './profiler.ts';
import { outputOf } from './tools.ts';

/** perf gives offsets in the file. The first entry of an ELF's program header turns them into addresses. */
async function loadAddress(binary: string): Promise<number> {
  const file = await open(binary);
  const { buffer } = await file.read().finally(() => file.close());
  const entry = Number(buffer.readBigUInt64LE(32));
  return Number(buffer.readBigUInt64LE(entry + 16) - buffer.readBigUInt64LE(entry + 8));
}

/** perf asks binutils for lines, and binutils cannot read Go's. */
async function addLines(frames: Frame[], binary: string, job: Job) {
  const start = await loadAddress(binary);
  // A caller's address is that of the instruction after its call.
  const offsetsOf = ({ offset = 0, startOffset = 0 }: Frame) => [
    startOffset,
    Math.max(startOffset, offset - 1),
  ];
  const offsets = [...new Set(frames.flatMap(offsetsOf))];
  const input = offsets.map((offset) => `${(start + offset).toString(16)}\n`).join('');
  const answers = (await outputOf(job, ['go', 'tool', 'addr2line', binary], input)).split('\n');
  const found = new Map(
    offsets.map((offset, index) => [
      offset,
      /^(.+\.\w+):(\d+)$/.exec(answers[2 * index + 1] ?? ''),
    ]),
  );
  for (const frame of frames) {
    const [entry, running] = offsetsOf(frame).map((offset) => found.get(offset));
    if (!entry) continue;
    frame.file = entry[1];
    // The running line may belong to a function that was inlined here.
    frame.line = Number((running?.[1] === entry[1] ? running : entry)?.[2]);
  }
}

/**
 * A routine such as memmove keeps no frame pointer, so perf skips its caller. Other samples from
 * the same call site tell who that is. Where they do not, the time is left to nobody.
 */
function withSkippedCallers(samples: readonly Sample[]): Sample[] {
  const isFrameless = (frame?: Frame) => frame?.file?.endsWith('.s') === true;
  const callees = new Map<number | undefined, Map<string, Frame>>();
  for (const { stack } of samples) {
    stack.slice(1).forEach((frame, index) => {
      const site = stack[index]?.offset;
      if (!isFrameless(frame))
        callees.set(site, (callees.get(site) ?? new Map<string, Frame>()).set(frame.name, frame));
    });
  }
  return samples.map((sample) => {
    const leaf = sample.stack.findLastIndex(({ binary }) => binary);
    if (leaf < 1 || !isFrameless(sample.stack[leaf])) return sample;
    const [skipped, rival] = callees.get(sample.stack[leaf - 1]?.offset)?.values() ?? [];
    const stack =
      skipped && !rival ? sample.stack.toSpliced(leaf, 0, skipped) : sample.stack.slice(leaf);
    return { ...sample, stack };
  });
}

const byFramePointers = perfWith('fp', false);

/** For a Go program that is timed as a whole, which has no flag to profile itself. */
export const perfForGo: Profiler = {
  ...byFramePointers,

  async read(job) {
    const recording = await byFramePointers.read(job);
    const frames = recording.samples.flatMap(({ stack }) => stack);
    const programs = frames.flatMap(({ name, binary }) =>
      binary && /^(runtime|main)\.main$/.test(name) ? binary : [],
    );
    for (const binary of new Set(programs)) {
      const inside = frames.filter((frame) => frame.binary === binary);
      await addLines(inside, binary, job);
    }
    return { ...recording, samples: withSkippedCallers(recording.samples) };
  },
};
