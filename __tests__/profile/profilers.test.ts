import { delimiter } from 'node:path';
import { expect, test } from '@jest/globals';
import { perf } from '../../src/profile/profilers/perf.ts';
import type { Job } from '../../src/profile/profilers/profiler.ts';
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
