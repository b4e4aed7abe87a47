import { execFile } from 'node:child_process';

export interface ExecuteOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface Executed {
  /** 127 when the program is missing, as in a shell. */
  status: number;
  stdout: string;
  stderr: string;
}

const MOST_OUTPUT_BYTES = 256 * 2 ** 20;

/** Runs a tool of our own choosing, without a shell. Rejects only when interrupted. */
export async function execute(
  file: string,
  args: readonly string[],
  { input, timeoutMs, ...options }: ExecuteOptions = {},
): Promise<Executed> {
  const executed = await new Promise<Executed>((resolve) => {
    const child = execFile(
      file,
      args,
      { ...options, timeout: timeoutMs, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true },
      (error, stdout, stderr) => {
        if (!error) resolve({ status: 0, stdout, stderr });
        else if (typeof error.code === 'number') resolve({ status: error.code, stdout, stderr });
        else resolve({ status: error.code === 'ENOENT' ? 127 : 1, stdout, stderr: error.message });
      },
    );
    // A tool may exit before it has read its input; its status says what went wrong.
    child.stdin?.on('error', () => undefined).end(input);
  });
  options.signal?.throwIfAborted();
  return executed;
}
