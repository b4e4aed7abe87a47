import { delimiter } from 'node:path';
import { expect, test } from '@jest/globals';
import { perf } from '../../src/profile/profilers/perf.ts';
import { pprof } from '../../src/profile/profilers/pprof.ts';
import type { Job } from '../../src/profile/profilers/profiler.ts';
import { python } from '../../src/profile/profilers/python.ts';
import { temporaryFolder, writeFiles, type Files } from '../support/repository.ts';

/** A job whose folder holds these files, and comes first on the PATH. */
function jobWith(files: Files, command = 'true'): Job {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return {
    ...{ command, folder, cwd: folder, metric: 'time', operationNs: 1e6, timedAsWhole: false },
    overflows: 0,
    env: { PATH: [folder, process.env.PATH].join(delimiter) },
    signal: new AbortController().signal,
  };
}

test('perf outlives a write to an addr2line that has exited', async () => {
  const script = String.raw`#!/bin/sh
kill -PIPE $$
printf ' 7 1.5: 1000 cpu-clock: \n\t 11a9 work (/src/app)\n'`;
  const { samples } = await perf.read(jobWith({ perf: script }));
  expect(samples).toMatchObject([{ stack: [{ name: 'work' }], cost: 1000 }]);
});

test.each([
  "./a.test '-test.bench=^A$/^x&y;z$|^B$'",
  'cd parser && go test -bench="A|B" 2>&1',
  'GOGC=off go test \\\n  -bench=.\n',
])("Go's profiling flags are added to %j", async (command) => {
  expect((await pprof.wrap(jobWith({}, command))).command).toContain(`${command.trim()} -test.`);
});

test.each([
  'go test -bench=. | tee out.txt',
  'go test -bench=. # all',
  'go test -bench=.; ls',
  "sh -c 'go test -bench=.'",
])("Go's profiling flags would go astray after %j", (command) =>
  expect(() => pprof.wrap(jobWith({}, command))).toThrow('Make `go test` the whole'),
);

test("only the standard library's queue.py is a wait for another thread", async () => {
  const stacks = 'get (/usr/lib/python3.12/queue.py:171) 5\npush (/code/jobs/queue.py:9) 3\n';
  const { samples } = await python.read(jobWith({ '1.folded': stacks }));
  expect(samples).toMatchObject([{ stack: [{ name: 'push' }], count: 3 }]);
});
