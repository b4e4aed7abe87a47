import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { Socket, type OnReadOpts } from 'node:net';
import type { Readable } from 'node:stream';
import { GateError } from '../errors.ts';
import { execute } from './exec.ts';

// The "pipes" that Node gives a child are sockets, and Linux refuses to open those as
// /dev/stdout or /dev/stderr. Named pipes behave as the pipes of a shell or a runner do.
const NAMED_PIPES = process.platform === 'linux';

const pipePaths = (prefix: string) => [`${prefix}.out`, `${prefix}.err`];

export async function createPipes(prefix: string): Promise<void> {
  if (!NAMED_PIPES) return;
  const { status, stderr } = await execute('mkfifo', pipePaths(prefix));
  if (status !== 0) throw new GateError('no-pipes', `Could not create a pipe: ${stderr.trim()}`);
}

export interface Piped {
  child: ChildProcess;
  /** Standard output, then standard error. */
  streams: Readable[];
}

const READ_BUFFER = Buffer.alloc(64 * 1024);

/** Every chunk is a view of one buffer, so that a gigabyte of output leaves no garbage. */
function readerOf(fd: number): Socket {
  const onread: OnReadOpts = {
    buffer: READ_BUFFER,
    callback: (length) => {
      socket.emit('data', READ_BUFFER.subarray(0, length));
      return true;
    },
  };
  const options = { fd, writable: false, onread };
  const socket = new Socket(options);
  return socket.resume();
}

export function spawnPiped(prefix: string, argv: readonly string[], options: SpawnOptions): Piped {
  const [file = '', ...args] = argv;
  if (!NAMED_PIPES) {
    const child = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    return { child, streams: [child.stdout, child.stderr] };
  }
  const paths = pipePaths(prefix);
  const readEnds = paths.map((path) => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  const writeEnds = paths.map((path) => openSync(path, constants.O_WRONLY));
  const streams = readEnds.map(readerOf);
  try {
    return { child: spawn(file, args, { ...options, stdio: ['ignore', ...writeEnds] }), streams };
  } finally {
    writeEnds.forEach((fd) => closeSync(fd));
  }
}
