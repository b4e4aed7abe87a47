import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { GateError, messageOf } from '../errors.ts';

// The lock is the kernel's, on an open file, so it ends with its holder however that one ends.

interface LockRequest {
  /** What a gate that waits is told about this one. */
  holder: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  onWait: (holder: string) => void;
}

const { O_CREAT, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
/** Where `open` itself can lock: O_EXLOCK of macOS, and UV_FS_O_EXLOCK of libuv on Windows. */
const LOCK_ON_OPEN = { darwin: 0x20, win32: 0x10000000 }[process.platform as string];
const RETRY_MS = 250;
const HOLDER_BYTES = 400;

/** Waits until no other gate holds the lock. Returns the function that releases it. */
export async function takeMachineLock(request: LockRequest): Promise<() => Promise<void>> {
  const path = lockPath(request.env);
  const lock = await acquire(path, request).catch((error: unknown) => {
    request.signal.throwIfAborted();
    throw new GateError(
      'lock-failed',
      `Could not take the machine's lock, ${path}: ${messageOf(error)}\n` +
        'Set PERF_GATE_LOCK to a file that every gate on this machine can create and read.',
    );
  });
  await signAs(path, request.holder);
  return () => lock.close();
}

/** Not under TMPDIR, which differs between users and between runners. */
function lockPath(env: NodeJS.ProcessEnv): string {
  const folder = process.platform === 'win32' ? (env.ProgramData ?? 'C:\\ProgramData') : '/tmp';
  return resolve(folder, env.PERF_GATE_LOCK || 'perf-gate.lock');
}

async function acquire(path: string, { signal, onWait }: LockRequest): Promise<FileHandle> {
  let lock = await tryLock(path, false, signal);
  if (!lock) onWait(await holderOf(path));
  while (!lock) lock = await tryLock(path, true, signal);
  return lock;
}

async function tryLock(path: string, patient: boolean, signal: AbortSignal) {
  signal.throwIfAborted();
  if (LOCK_ON_OPEN) {
    if (patient) await delay(RETRY_MS, undefined, { signal });
    return openForEveryone(path, O_RDONLY | LOCK_ON_OPEN).catch(unless('EAGAIN', 'EBUSY'));
  }
  const file = await openForEveryone(path, O_RDONLY);
  let status;
  try {
    // The lock belongs to the open file that we share with `flock`, so it outlives that process.
    const flock = spawn('flock', patient ? ['3'] : ['-n', '3'], {
      stdio: ['ignore', 'ignore', 'ignore', file.fd],
      signal,
    });
    [status] = (await once(flock, 'exit')) as [number | null];
  } finally {
    if (status !== 0) await file.close();
  }
  if (status && patient) throw new Error(`flock ended with status ${status}`);
  return status === 0 ? file : undefined;
}

/** Linux refuses O_CREAT on another user's file in /tmp, so creating is a step of its own. */
async function openForEveryone(path: string, flags: number): Promise<FileHandle> {
  const created = await open(path, O_CREAT | O_EXCL | O_RDWR).catch(unless('EEXIST'));
  // A file system without modes has no users to keep out either.
  await created?.chmod(0o666).catch(() => undefined);
  await created?.close();
  return open(path, flags | O_NOFOLLOW | O_NONBLOCK);
}

function unless(...codes: string[]) {
  return (error: unknown): undefined => {
    if (!codes.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  };
}

/** The name is a courtesy: a gate that cannot write or read it still locks and waits. */
async function signAs(path: string, holder: string): Promise<void> {
  const since = new Date().toISOString().slice(11, 19);
  const file = await openForEveryone(`${path}.holder`, O_RDWR).catch(() => undefined);
  await file
    ?.truncate()
    .then(() => file.write(`${holder} (process ${process.pid}, since ${since} UTC)`))
    .catch(() => undefined);
  await file?.close();
}

async function holderOf(path: string): Promise<string> {
  // A gate that has only just taken the lock has yet to sign.
  await delay(RETRY_MS);
  const file = await openForEveryone(`${path}.holder`, O_RDONLY).catch(() => undefined);
  const read = await file?.read({ buffer: Buffer.alloc(HOLDER_BYTES) }).catch(() => undefined);
  await file?.close();
  const holder = read?.buffer.toString('utf8', 0, read.bytesRead).replace(/\p{Cc}+/gu, ' ');
  return holder || 'another gate';
}
