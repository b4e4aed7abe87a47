import type { Files } from '../../__tests__/support/repository.ts';
import { scratchRepository } from './scratch.ts';

export interface Workload {
  name: string;
  files: Files;
  /** Flags of `perf-gate run`. */
  flags: string[];
}

const many = (count: number, file: (index: number) => [string, string]): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));

const WRITE_DATA = 'for n in 1 2 3 4; do head -c 32000000 /dev/zero > big$n; done';

export const COMPUTE: Workload = {
  name: 'CPU: gzip',
  files: { text: Array.from({ length: 100_000 }, (_, n) => (n * n) % 99_991).join(' ') },
  flags: ['--command', 'gzip -c text > /dev/null'],
};

export const READING: Workload = {
  name: 'I/O: read 128 MB and 1,000 files',
  files: many(1000, (n) => [`small/${n}`, `${n} `.repeat(1000)]),
  flags: ['--setup', WRITE_DATA, '--command', 'cat big? small/* > /dev/null'],
};

export const READING_RANDOM: Workload = {
  name: 'I/O: read 128 MB that differ between the sides',
  files: { README: '' },
  flags: ['--setup', WRITE_DATA.replace('zero', 'urandom'), '--command', 'cat big? > /dev/null'],
};

/** Needs GNU dd. */
export const COLD_READING: Workload = {
  name: 'I/O: read 128 MB from disk',
  files: { README: '' },
  flags: [
    ...['--setup', WRITE_DATA],
    ...['--prepare', 'for file in big?; do dd if=$file iflag=nocache count=0 status=none; done'],
    ...['--command', 'cat big? > /dev/null'],
  ],
};

export const ALLOCATING: Workload = {
  name: 'Allocation: Node objects',
  files: {
    'allocate.js': `const kept = new Map();
for (let n = 0; n < 200000; n++) kept.set(n % 50000, { n, list: [n, String(n)] });`,
  },
  flags: ['--command', 'node allocate.js'],
};

export const LOADING: Workload = {
  name: 'Start-up: 300 Node modules',
  files: {
    ...many(300, (n) => [`modules/${n}.js`, `exports.value = () => ${n};`]),
    'main.js': 'for (let n = 0; n < 300; n++) require(`./modules/${n}`);',
  },
  flags: ['--command', 'node main.js'],
};

export const LAUNCHING: Workload = {
  name: 'Start-up: a large program that setup wrote',
  files: { README: '' },
  flags: ['--setup', `cp '${process.execPath}' app`, '--command', './app --version'],
};

/** A repository whose head differs from its base in the README alone. */
export const identicalCode = ({ files }: Workload) =>
  scratchRepository(files, { 'README.md': 'A change of docs.' }).root;
