// Live gates on identical code. Every option has its default, but for the budget.
import { parseArgs } from 'node:util';
import { gate } from './support/gate.ts';
import { besideBurstyLoad } from './support/load.ts';
import { printHardware, printTable } from './support/table.ts';
import { ALLOCATING, COMPUTE, identicalCode } from './support/workloads.ts';
import { LAUNCHING, LOADING, READING } from './support/workloads.ts';

const { values } = parseArgs({
  options: {
    // For each workload, quiet and again under load.
    runs: { type: 'string', default: '10' },
    budget: { type: 'string', default: '6s' },
  },
});

const VERDICTS = ['pass', 'inconclusive', 'regression', 'error'];
const tally = (verdicts: string[]) => [
  verdicts.length,
  ...VERDICTS.map((verdict) => verdicts.filter((found) => found === verdict).length),
];

async function verdictsOf(root: string, flags: string[]): Promise<string[]> {
  const verdicts = [];
  for (let count = 0; count < Number(values.runs); count++) {
    const { result } = await gate(root, ['run', ...flags, '--budget', values.budget]);
    verdicts.push(result.verdict);
  }
  return verdicts;
}

const rows = [];
const all = [];
for (const workload of [COMPUTE, READING, ALLOCATING, LOADING, LAUNCHING]) {
  const root = identicalCode(workload);
  const quiet = await verdictsOf(root, workload.flags);
  const loaded = await besideBurstyLoad(() => verdictsOf(root, workload.flags));
  rows.push([workload.name, 'none', ...tally(quiet)], [workload.name, 'bursts', ...tally(loaded)]);
  all.push(...quiet, ...loaded);
}

printHardware();
console.log(`Budget ${values.budget}\n`);
printTable(
  ['Workload', 'Load', 'Gates', 'Passed', 'Inconclusive', 'Failed', 'Errors'],
  [...rows, ['All', '', ...tally(all)]],
);
