// How long the action takes from its launch to its first git command, when the job's work begins.
//
//   npx tsx bench/action.ts [--runs 40]
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { median, quantile } from 'simple-statistics';
import { writeFiles } from '../__tests__/support/repository.ts';
import { CLI, timed } from './support/gate.ts';
import { scratchFolder } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const { values } = parseArgs({ options: { runs: { type: 'string', default: '40' } } });
const folder = scratchFolder();
// This git notes the time and fails, so the action goes no further and calls no API.
writeFiles(folder, { git: '#!/usr/bin/env bash\necho "$EPOCHREALTIME" > started\nexit 1\n' });
const NOWHERE = 'http://127.0.0.1:9';
const env = {
  PATH: `${folder}${delimiter}${process.env.PATH ?? ''}`,
  LC_ALL: 'C',
  INPUT_COMMAND: 'true',
  RUNNER_TEMP: folder,
  GITHUB_WORKSPACE: folder,
  GITHUB_SERVER_URL: NOWHERE,
  GITHUB_API_URL: NOWHERE,
};
const programs = {
  'The action': [join(dirname(CLI), 'action.js')],
  'Node alone': ['-e', 'child_process.spawnSync("git")'],
};

const rows = [];
for (const [name, args] of Object.entries(programs)) {
  const times = [];
  for (let run = 0; run < Number(values.runs); run++) {
    writeFiles(folder, { started: 'never' });
    const launched = performance.timeOrigin + performance.now();
    await timed(folder, process.execPath, args, env);
    times.push(Number(readFileSync(join(folder, 'started'), 'utf8')) * 1000 - launched);
  }
  rows.push([name, times.length, median(times).toFixed(0), quantile(times, 0.9).toFixed(0)]);
}
printHardware();
printTable(['Launch to first git command', 'Runs', 'Median ms', '90th percentile ms'], rows);
