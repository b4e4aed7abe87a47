import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { scratchFolder } from '../support/scratch.ts';

const run = (cwd: string, file: string, ...args: string[]) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

export function fromNpm(spec: string, folder: string): void {
  const scratch = scratchFolder();
  const file = join(scratch, run(scratch, 'npm', 'pack', '--silent', spec));
  mkdirSync(folder, { recursive: true });
  extract({ file, cwd: folder, strip: 1, sync: true });
}

export function fromGoProxy(spec: string, folder: string): void {
  const { Dir } = JSON.parse(run(folder, 'go', 'mod', 'download', '-json', spec)) as {
    Dir: string;
  };
  run(folder, 'cp', '-R', '--no-preserve=mode', `${Dir}/.`, '.');
}

export function fromPyPi(spec: string, folder: string): void {
  run(
    folder,
    'python3',
    '-m',
    'pip',
    'install',
    '--no-deps',
    '--no-compile',
    '--target',
    '.',
    spec,
  );
}

export function fromCratesIo(name: string, version: string, folder: string): void {
  const scratch = scratchFolder();
  writeFiles(scratch, {
    'Cargo.toml': `[package]\nname = "fetch"\nedition = "2021"\n[dependencies]\n${name} = "=${version}"\n`,
    'src/lib.rs': '',
  });
  run(scratch, 'cargo', 'vendor');
  cpSync(join(scratch, 'vendor', name), folder, { recursive: true });
}

/** The `bin` folder of a new virtual environment. */
export function virtualEnvironment(...packages: string[]): string {
  const folder = scratchFolder();
  run(folder, 'python3', '-m', 'venv', '.');
  run(folder, 'bin/pip', 'install', ...packages);
  return join(folder, 'bin');
}
