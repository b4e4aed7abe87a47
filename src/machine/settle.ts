import { createHash } from 'node:crypto';
import { createReadStream, statSync, type Stats } from 'node:fs';
import { link, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { execute } from '../process/exec.ts';
import { otherSide, SIDES, type BySide, type SideName } from '../result.ts';

// Two copies of a file lie in different pages of memory and of the disk. Reading one can be far
// slower than reading the other, and stays so for as long as the checkouts last: no number of
// pairs averages it out. So where both sides only read equal files, they are given the same one.

interface Settled {
  /** Call it after every run, outside the timing. */
  afterRun(suite: string, side: SideName): Promise<void>;
}

type Checkouts = BySide<{ home: string }>;

interface Shared {
  paths: BySide<string>;
  stats: Stats;
  /** The copy that gave way. */
  spare: string;
}

const TIMEOUT_MS = 60_000;
const WORTH_FLUSHING_BYTES = 16 * 2 ** 20;
const LARGE_FILES = ['-name', '.git', '-prune', '-o', '-type', 'f', '-size', '+64k', '-print0'];
const MARK_UNREAD = ['-exec', 'touch', '-a', '-t', '200001010000', '{}', '+'];
/** Caches that are made from these files hold only while their times stay the same. */
const DATED = /\.(py|jar)$/;
/** Each is looked at after every run. */
const MOST_SHARED = 500;

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Removes the differences that come from how and when the two checkouts were written. */
export async function settle(sides: Checkouts, signal: AbortSignal): Promise<Settled> {
  if (process.platform === 'win32') return { afterRun: () => Promise.resolve() };
  const run = (file: string, args: string[], cwd?: string) =>
    execute(file, args, { cwd, signal, timeoutMs: TIMEOUT_MS });
  const [found] = await Promise.all(
    SIDES.map((name) => run('find', ['.', ...LARGE_FILES, ...MARK_UNREAD], sides[name].home)),
  );
  const waiting = new Set(found?.stdout.split('\0').filter((path) => path && !DATED.test(path)));
  // Else the kernel writes the builds to disk up to 30 s later, during the pairs.
  const flush = process.platform === 'linux' ? ['-f', sides.head.home] : [];
  const sizes = [...waiting].map((path) => statOf(join(sides.base.home, path))?.size ?? 0);
  if (sizes.reduce((sum, size) => sum + size, 0) > WORTH_FLUSHING_BYTES) await run('sync', flush);
  const settledAt = Date.now();
  const shared = new Set<Shared>();
  const haveRun = new Set<string>();

  async function evenOut(path: string): Promise<void> {
    const paths = { base: join(sides.base.home, path), head: join(sides.head.home, path) };
    const [base, head] = [statOf(paths.base), statOf(paths.head)];
    const wasOnlyRead = (stats: Stats) =>
      stats.atime.getFullYear() > 2000 && stats.mtimeMs < settledAt;
    if (!base || !head || !wasOnlyRead(base) || !wasOnlyRead(head)) return;
    waiting.delete(path);
    if (base.ino === head.ino) return;

    const isProgram = (base.mode & 0o111) > 0;
    const mayBeEqual = base.size === head.size && base.mode === head.mode;
    if (mayBeEqual && (await digest(paths.base)) === (await digest(paths.head))) {
      // For `make`, an input must not become newer, nor a program older.
      const kept = base.mtimeMs > head.mtimeMs === isProgram ? 'base' : 'head';
      const folder = await mkdtemp(join(sides.head.home, 'spare-'));
      const [spare, twin] = [join(folder, 'spare'), join(folder, 'twin')];
      await link(paths[otherSide(kept)], spare);
      await link(paths[kept], twin);
      await rename(twin, paths[otherSide(kept)]);
      shared.add({ paths, spare, stats: { base, head }[kept] });
    } else if (!isProgram && process.platform === 'linux') {
      // Read back from disk, a file fills whole blocks of memory, however it was written.
      for (const name of SIDES) await run('dd', [`if=${paths[name]}`, 'iflag=nocache', 'count=0']);
      for (const name of SIDES) await digest(paths[name]);
    }
  }

  return {
    async afterRun(suite, side) {
      for (const file of shared) if (await partIfWritten(file, side)) shared.delete(file);
      if (haveRun.has(`${side} ${suite}`)) return;
      haveRun.add(`${side} ${suite}`);
      if (!haveRun.has(`${otherSide(side)} ${suite}`)) return;
      for (const path of waiting) {
        signal.throwIfAborted();
        // A file that cannot be linked, as in a read-only folder, stays as it is.
        if (shared.size < MOST_SHARED) await evenOut(path).catch(() => undefined);
      }
    },
  };
}

async function digest(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
  return hash.digest('hex');
}

/** A side that writes to a shared file after all keeps it. The other gets the untouched copy. */
async function partIfWritten({ paths, stats, spare }: Shared, writer: SideName): Promise<boolean> {
  const now = statOf(paths[otherSide(writer)]);
  if (now?.ino !== stats.ino) return true;
  if (now.mtimeMs === stats.mtimeMs && now.size === stats.size) return false;
  await rename(spare, paths[otherSide(writer)]);
  return true;
}
