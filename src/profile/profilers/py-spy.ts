import { join } from 'node:path';
import { quote } from 'shell-quote';
import { readFoldedFiles } from './folded.ts';
import { samplingRate, type Profiler } from './profiler.ts';
import { inBash, requireTool } from './tools.ts';

export const pySpy: Profiler = {
  name: 'py-spy',
  optional: true,

  async wrap(job) {
    await requireTool(job, 'py-spy');
    const record = [
      ...['py-spy', 'record', '--format', 'raw', '--output', join(job.folder, 'py-spy.folded')],
      ...['--rate', String(samplingRate(job, 250)), '--full-filenames', '--subprocesses'],
      // Without this a sleep would not show.
      '--idle',
    ];
    return { command: `${quote(record)} -- ${inBash(job.command)}`, env: job.env };
  },

  read: readFoldedFiles,
};
