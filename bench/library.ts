// A real library with default options: a planted slowdown, and a change to its README alone.
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { gate } from './support/gate.ts';
import { printHardware, printTable } from './support/table.ts';
import { yamlProject } from './support/yaml-project.ts';

const { values } = parseArgs({
  options: {
    slowdown: { type: 'string', default: '5' },
    readme: { type: 'string', default: '30' },
  },
});

const rows = [];
for (const change of ['slowdown', 'readme'] as const) {
  if (values[change] === '0') continue;
  const { root } = await yamlProject(change);
  const runs: Awaited<ReturnType<typeof gate>>[] = [];
  while (runs.length < Number(values[change]))
    runs.push(await gate(root, ['run', '--command', 'node bench.js']));
  const count = (verdict: string) => runs.filter(({ result }) => result.verdict === verdict).length;
  const changes = runs.map(({ result }) => result.benchmarks[0]?.change ?? NaN);
  rows.push([
    change,
    runs.length,
    ...['regression', 'pass', 'inconclusive', 'error'].map(count),
    `${(median(changes) * 100).toFixed(1)}%`,
    median(runs.map(({ seconds }) => seconds)).toFixed(1),
  ]);
}
printHardware();
printTable(
  [
    'Change',
    'Gates',
    'Failed',
    'Passed',
    'Inconclusive',
    'Errors',
    'Median estimate',
    'Median seconds',
  ],
  rows,
);
