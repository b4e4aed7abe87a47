import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';
import { perf } from '../../src/profile/profilers/perf.ts';
import { profileChange } from './sides.ts';

const library = (extra = '') => `function spin(count) {
  let sum = 0;
  for (let i = 0; i < count; i++) sum = (sum * 31 + i) % 1000003;
  return sum;
}

function tidy(text) {
  ${extra}
  return text.trim();
}

module.exports = { spin, tidy };
`;
const SLEEP = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);';
const work = (extra = '') => `const { spin, tidy } = require('./library.js');
function main() {
  ${extra}
  spin(5e6);
  tidy(' text ');
}
main();
`;
const base = { 'package.json': '{}', 'library.js': library(), 'work.js': work() };
const head = {
  'library.js': `// Lines move.\n\n${library(SLEEP)}`,
  'work.js': work('const unused = 1;'),
};
const guilty = { function: 'tidy', file: 'library.js', line: 10, inDiff: true };

test('V8 names the changed line, in a process that a script starts', async () => {
  const found = await profileChange({
    base: { ...base, 'run.sh': 'node work.js' },
    head,
    command: 'bash run.sh',
  });
  expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  expect(found.profile?.some(({ stack }) => stack.includes('tidy'))).toBe(true);
  expect(found.files?.base.concat(found.files.head).map(existsSync)).toEqual([true, true]);
});

test('V8 reaches a worker that is terminated', async () => {
  const found = await profileChange({
    base: {
      ...base,
      'worker.js': `require('./work.js');
        setInterval(() => require('worker_threads').parentPort.postMessage('done'), 500);`,
      'main.js': `const worker = new (require('worker_threads').Worker)('./worker.js');
        worker.on('message', () => worker.terminate());`,
    },
    head,
    command: 'node main.js',
    perOperation: { base: 100, head: 125 },
  });
  expect(found).toMatchObject({ causes: [guilty], sentences: [] });
});

test.each(['src/library.js', 'webpack://@scope/app/./src/library.js'])(
  'minified code is followed back through a source map that names %s',
  async (sourcefile) => {
    const built = (source: string) => ({
      'src/library.js': source,
      'library.js': transformSync(source, {
        minify: true,
        format: 'cjs',
        sourcemap: 'inline',
        sourcefile,
      }).code,
    });
    const found = await profileChange({
      base: { ...base, ...built(library()) },
      head: built(library(SLEEP)),
      command: 'node work.js',
    });
    expect(found).toMatchObject({
      causes: [{ ...guilty, file: 'src/library.js', line: 8 }],
      sentences: [],
    });
  },
);

test('`prepare` runs before every profiled run', async () => {
  const found = await profileChange({
    base,
    head,
    command: 'rm ready && node work.js',
    suite: { prepare: 'touch ready', pauseMs: 0, timeoutMs: 60_000 },
  });
  expect(found).toMatchObject({ causes: [guilty], sentences: [] });
});

test('a command that fails under the profiler gives one line and no cause', async () => {
  const found = await profileChange({ base, head, command: 'node work.js; echo broken; exit 3' });
  expect(found).toEqual({
    sentences: ['Under V8, the command on head exited with status 3. broken'],
  });
});

test('a missing profiler gives a one-line hint', async () => {
  const found = await profileChange({
    base,
    head,
    command: 'true',
    profilers: [perf],
    env: { PATH: '' },
  });
  expect(found).toEqual({ sentences: [expect.stringMatching(/^Install perf.*$|needs Linux/)] });
});

test('an interrupt ends profiling', async () => {
  const command = 'node -e "setInterval(() => {}, 1000)"';
  const signal = AbortSignal.timeout(1500);
  await expect(profileChange({ base, head, command, signal })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});
