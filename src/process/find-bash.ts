import { resolve } from 'node:path';
import which from 'which';
import { GateError } from '../errors.ts';
import { execute } from './exec.ts';

export async function findBash(): Promise<string> {
  // On Windows, the `bash` on PATH may be WSL's. Git Bash sits at a fixed place in Git's folder.
  const name =
    process.platform === 'win32'
      ? resolve((await execute('git', ['--exec-path'])).stdout.trim(), '../../../bin/bash.exe')
      : 'bash';
  const bash = await which(name, { nothrow: true });
  if (bash === null) {
    throw new GateError('no-bash', 'Commands run under bash, which was not found. Install it.');
  }
  return bash;
}
