// How much two checkouts of the same code differ. Each gate makes new checkouts, so the mean over
// gates shows a bias that favours one side, and their spread one that falls to a side by chance.
import { delimiter } from 'node:path';
import { parseArgs } from 'node:util';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { writeFiles } from '../__tests__/support/repository.ts';
import { gate } from './support/gate.ts';
import { scratchFolder } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';
import { ALLOCATING, COLD_READING, identicalCode } from './support/workloads.ts';
import { LAUNCHING, LOADING, READING, READING_RANDOM } from './support/workloads.ts';

const { values } = parseArgs({
  options: {
    gates: { type: 'string', default: '8' },
    pairs: { type: 'string', default: '40' },
    metric: { type: 'string', default: 'time' },
    only: { type: 'string', default: '' },
    // Shows what the gate's levelling of the page cache removes, by hiding the tool it starts from.
    unsettled: { type: 'boolean', default: false },
  },
});

function withoutSettling(): NodeJS.ProcessEnv {
  const folder = scratchFolder();
  writeFiles(folder, { find: '#!/bin/sh\nexit 1' });
  return { PATH: [folder, process.env.PATH].join(delimiter) };
}

const percent = (ratio: number) => `${(ratio * 100).toFixed(1)}%`;
const workloads = [READING, READING_RANDOM, COLD_READING, ALLOCATING, LOADING, LAUNCHING];
const pairs = ['--min-pairs', values.pairs, '--max-pairs', values.pairs, '--no-explain'];
const env = values.unsettled ? withoutSettling() : {};

const rows = [];
for (const workload of workloads.filter(({ name }) => name.includes(values.only))) {
  const root = identicalCode(workload);
  const changes = [];
  const errors = [];
  for (let count = 0; count < Number(values.gates); count++) {
    const { result, stderr } = await gate(root, ['run', ...workload.flags, ...pairs], env);
    const row = result.benchmarks.find(({ metric }) => metric === values.metric);
    if (!row?.interval || row.change === null) throw new Error(`No ${values.metric}:\n${stderr}`);
    changes.push(row.change);
    errors.push((row.interval[1] - row.interval[0]) / 4);
  }
  const spread = sampleStandardDeviation(changes);
  rows.push([
    workload.name,
    `${percent(mean(changes))} ± ${percent(spread / Math.sqrt(changes.length))}`,
    percent(spread),
    percent(mean(errors)),
    percent(Math.max(...changes.map(Math.abs))),
  ]);
}

printHardware();
console.log(`${values.gates} gates of ${values.pairs} pairs each, by ${values.metric}\n`);
printTable(
  ['Workload', 'Mean change ± error', 'Spread between gates', 'Error of one gate', 'Largest'],
  rows,
);
