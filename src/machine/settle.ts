import { execute } from '../process/exec.ts';

const FLUSH_TIMEOUT_MS = 60_000;

/**
 * Writes to disk what the checkouts and builds left in memory. Otherwise the kernel does it up to
 * 30 s later, during the pairs, and first for the side that was made first.
 */
export async function settle(folders: string[], signal: AbortSignal): Promise<void> {
  if (process.platform === 'win32') return;
  const args = process.platform === 'linux' ? ['-f', ...folders] : [];
  await execute('sync', args, { signal, timeoutMs: FLUSH_TIMEOUT_MS });
}
