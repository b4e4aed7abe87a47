// Creep, false alarms and the bias of the chain, simulated through the real sampling loop.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import {
  commitAt,
  creeping,
  flat,
  gaussian,
  simulateGate,
  simulateHistory,
  timeAt,
  worldOf,
  type World,
} from '../__tests__/support/history-simulation.ts';
import { historyOf } from '../src/history/reading.ts';
import { printTable } from './support/table.ts';

const { values } = parseArgs({
  options: {
    histories: { type: 'string', default: '200' },
    gates: { type: 'string', default: '20000' },
    // JSON lines, each with the `values` of one benchmark in many CI jobs.
    machines: { type: 'string' },
  },
});
const histories = Number(values.histories);
const recorded = values.machines
  ? readFileSync(values.machines, 'utf8')
      .trim()
      .split('\n')
      .map((line) => (JSON.parse(line) as { values: number[] }).values)
  : undefined;

function hostedWorld(seed: number, runMs: number): World {
  const world = worldOf(seed, { runMs });
  const { random } = world;
  const jobs = recorded?.[seed % recorded.length];
  const machine = jobs
    ? () => (jobs[Math.floor(random() * jobs.length)] ?? NaN) / median(jobs)
    : () => Math.exp(0.18 * gaussian(random));
  return { ...world, machine };
}

const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`;

const cases = [
  { name: 'Ten steps of +2%', costs: creeping(20), benchmarks: 1, runMs: 1000 },
  { name: 'Ten steps of +2%', costs: creeping(20), benchmarks: 1, runMs: 50 },
  { name: 'Ten steps of +2%', costs: creeping(20), benchmarks: 20, runMs: 1000 },
  { name: '200 unchanged commits', costs: flat(200), benchmarks: 1, runMs: 1000 },
  { name: '200 unchanged commits', costs: flat(200), benchmarks: 1, runMs: 50 },
  { name: '200 unchanged commits', costs: flat(200), benchmarks: 5, runMs: 1000 },
];
const rows = [];
for (const [index, { name, costs, benchmarks, runMs }] of cases.entries()) {
  const runs: Awaited<ReturnType<typeof simulateHistory>>[] = [];
  for (let seed = 0; seed < histories; seed++) {
    runs.push(await simulateHistory(hostedWorld(index * 1e6 + seed, runMs), costs, benchmarks));
  }
  const share = (happened: (run: (typeof runs)[number]) => boolean) =>
    percent(runs.filter(happened).length / histories);
  const truth = (costs.at(-1) ?? NaN) - 1;
  rows.push([
    name,
    benchmarks,
    `${runMs} ms`,
    share(({ trends }) => trends.some(({ creep }) => creep)),
    share(
      ({ warned, failed, trends }) =>
        warned || failed || trends.some(({ points }) => points.some(({ step }) => step)),
    ),
    mean(runs.map(({ confirmations }) => confirmations)).toFixed(1),
    share(
      ({ trends: [trend] }) => !!trend && trend.interval[0] <= truth && truth <= trend.interval[1],
    ),
  ]);
}
console.log(
  `${histories} histories a row, 2% noise a run, machine levels ${recorded ? 'as recorded' : 'simulated'}\n`,
);
printTable(
  [
    'History',
    'Benchmarks',
    'A run takes',
    'Ends with creep',
    'Any warning or step',
    'Direct checks',
    'Interval holds the truth',
  ],
  rows,
);

const biases = [];
for (const [noise, change] of [
  [0.02, 0],
  [0.02, 0.02],
  [0.05, 0],
  [0.05, 0.02],
] as const) {
  const world = worldOf(7, { noise });
  const errors = { gate: [] as number[], link: [] as number[] };
  for (let gate = 0; gate < Number(values.gates); gate++) {
    const measured = await simulateGate(world, new Map([['b', { base: 1, head: 1 + change }]]));
    const run = { kind: 'commit', base: commitAt(0), head: commitAt(1), time: timeAt(1) } as const;
    const [reading] = historyOf(run, measured).entries[0]?.readings.values() ?? [];
    errors.gate.push(Math.log(reading?.ratio ?? NaN) - Math.log1p(change));
    errors.link.push((reading?.link ?? NaN) - Math.log1p(change));
  }
  const bias = (all: number[]) =>
    `${percent(mean(all), 3)} ± ${percent((1.96 * sampleStandardDeviation(all)) / Math.sqrt(all.length), 3)}`;
  biases.push([percent(noise, 0), percent(change, 0), bias(errors.gate), bias(errors.link)]);
}
console.log(`Mean error a commit over ${values.gates} gates, with its 95% margin\n`);
printTable(['Noise', 'True change', "The gate's estimate", "The chain's link"], biases);
