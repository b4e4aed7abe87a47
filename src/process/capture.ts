import { stripVTControlCharacters } from 'node:util';

const TAIL_BYTES = 4096;
const TAIL_LINES = 20;
const NEWLINE = 0x0a;

type StreamName = 'stdout' | 'stderr';

/** Keeps the start of a command's output up to a limit, and always its end. */
export class Capture {
  overflowed = false;
  #room: number;
  #chunks: { stream: StreamName; bytes: Buffer }[] = [];
  #end = Buffer.alloc(0);

  constructor(keepBytes: number) {
    this.#room = keepBytes;
  }

  add(stream: StreamName, bytes: Buffer): void {
    this.#end = Buffer.concat([this.#end, bytes.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    if (bytes.length > this.#room) this.overflowed = true;
    if (this.#room === 0) return;
    // A copy, since the reader uses its buffer again.
    const kept = Buffer.from(bytes.subarray(0, this.#room));
    this.#chunks.push({ stream, bytes: kept });
    this.#room -= kept.length;
  }

  stdout(): string {
    const own = this.#chunks.filter(({ stream }) => stream === 'stdout');
    return Buffer.concat(own.map(({ bytes }) => bytes)).toString();
  }

  /** Both streams, joined so that neither cuts into a line of the other. */
  output(): string {
    const lines: Buffer[] = [];
    const unfinished: Record<StreamName, Buffer[]> = { stdout: [], stderr: [] };
    for (const { stream, bytes } of this.#chunks) {
      const cut = bytes.lastIndexOf(NEWLINE) + 1;
      if (cut > 0) {
        lines.push(Buffer.concat([...unfinished[stream], bytes.subarray(0, cut)]));
        unfinished[stream] = [];
      }
      if (cut < bytes.length) unfinished[stream].push(bytes.subarray(cut));
    }
    const between = unfinished.stdout.length && unfinished.stderr.length ? '\n' : '';
    const rest = [...unfinished.stdout, Buffer.from(between), ...unfinished.stderr];
    return Buffer.concat([...lines, ...rest]).toString();
  }

  tail(): string {
    return stripVTControlCharacters(this.#end.toString())
      .split(/[\r\n]+/)
      .filter((line) => line.trim() !== '')
      .slice(-TAIL_LINES)
      .join('\n');
  }
}
