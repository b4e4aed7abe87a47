import { createHash } from 'node:crypto';
import { copyFile, mkdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { GateError, messageOf } from '../errors.ts';
import { takeMachineLock } from '../machine/lock.ts';
import { MAX_HISTORY_BYTES, parseHistory, serializeHistory } from './format.ts';
import { emptyHistory, type History } from './history.ts';
import { mergeHistories } from './merge.ts';
import type { HistoryStore } from './store.ts';
import { thin } from './thin.ts';

/** Held only while a file is rewritten, so one lock serves every history on the machine. */
const LOCK = { PERF_GATE_LOCK: 'perf-gate-history.lock' };
const LOCK_WAIT_MS = 120_000;

/** Undefined when there is no such file. */
export async function readHistoryFile(path: string): Promise<Uint8Array | undefined> {
  try {
    if ((await stat(path)).size <= MAX_HISTORY_BYTES) return await readFile(path);
    throw new Error(`it is over ${MAX_HISTORY_BYTES / 2 ** 20} MB, more than a history grows to`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new GateError('history-unreadable', `Cannot read ${path}: ${messageOf(error)}.`);
  }
}

export function fileStore(path: string): HistoryStore {
  const buildPath = `${path}.kept.tgz`;
  let last: { digest: string; history: History } | undefined;
  const load = async () => {
    const bytes = await readHistoryFile(path);
    // `touch` and `mktemp` make empty files. Our own writes are atomic and never do.
    if (!bytes?.length) return emptyHistory();
    // A run reads the file before it measures and again before it writes, but parses it once.
    const digest = createHash('sha256').update(bytes).digest('hex');
    if (last?.digest !== digest) last = { digest, history: parseHistory(bytes, path) };
    return last.history;
  };
  const rewrite = async (news: History) => {
    const history = thin(mergeHistories(await load(), news));
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, serializeHistory(history));
    return history;
  };
  return {
    files: [path, buildPath],
    takesShards: true,
    notes: [],
    load,
    async add(news) {
      const signal = AbortSignal.timeout(LOCK_WAIT_MS);
      const request = { holder: path, env: LOCK, signal, onWait: () => undefined };
      const release = await takeMachineLock(request);
      return rewrite(news).finally(release);
    },
    async saveBuild(archive) {
      await mkdir(dirname(path), { recursive: true });
      await copyFile(archive, buildPath);
      return basename(buildPath);
    },
    loadBuild: (_location, archive) => copyFile(buildPath, archive),
  };
}
