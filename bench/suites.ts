// A suite with one benchmark 10% slower: the gate against ten runs a side of the harness itself.
// Needs go and benchstat, cargo, and a python3 that has pytest-benchmark.
import { parseArgs } from 'node:util';
import { mean } from 'simple-statistics';
import type { BySide, Result } from '../src/result.ts';
import { PROJECTS, WORK, type Project } from './suites/projects.ts';
import { bash, gate } from './support/gate.ts';
import { besideBurstyLoad } from './support/load.ts';
import { sideAfterSide, slowerByBenchstat } from './support/peers.ts';
import { scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const RUNS = 10;
const { values } = parseArgs({
  options: {
    harness: { type: 'string', multiple: true, default: Object.keys(PROJECTS) },
    load: { type: 'boolean', default: false },
    benchmarks: { type: 'string', default: '30' },
    budget: { type: 'string', default: '10m' },
    gates: { type: 'string', default: '3' },
    // How many of the ten runs a side to make. Fewer are scaled up and give no verdict; 0 leaves them out.
    'default-runs': { type: 'string', default: '1' },
    'short-runs': { type: 'string', default: String(RUNS) },
  },
});
const count = Number(values.benchmarks);
const isPlanted = (name: string) => /work00/i.test(name);

function findings(slower: string[]): string {
  const others = slower.filter((name) => !isPlanted(name)).length;
  return `${slower.some(isPlanted) ? 'caught' : 'missed'}, ${others} false`;
}

const named = ({ benchmarks }: Result, verdict: string) =>
  benchmarks.filter((row) => row.gated && row.verdict === verdict).map(({ name }) => name);

async function baseline(project: Project, roots: BySide<string>, flags: string, runs: number) {
  const isGo = project === PROJECTS.go;
  // Go repeats within one launch, which is its fastest way.
  const script = `${project.command} ${flags} ${isGo ? `-count=${runs}` : ''} ${project.save}`;
  const { outputs, seconds } = await sideAfterSide(roots, script, isGo ? 1 : runs);
  if (runs < RUNS) return { seconds: (seconds * RUNS) / runs, found: `scaled from ${runs} a side` };
  const slower = isGo
    ? await slowerByBenchstat(outputs)
    : named((await gate(outputs, ['compare', 'base', 'head'])).result, 'regression');
  return { seconds, found: findings(slower) };
}

async function measure(name: string): Promise<string[][]> {
  const project = (PROJECTS as Record<string, Project | undefined>)[name];
  if (!project) throw new Error(`--harness takes ${Object.keys(PROJECTS).join(', ')}.`);
  const [base, head] = [project.files(count, WORK), project.files(count, WORK * 1.1)];
  const roots = { base: scratchRepository(base).root, head: scratchRepository(base, head).root };
  let buildSeconds = 0;
  for (const root of Object.values(roots))
    buildSeconds += (await bash(root, project.build)).seconds;

  const setup = project.setup ? ['--setup', project.setup] : [];
  const gates = [];
  for (let trial = 0; trial < Number(values.gates); trial++) {
    gates.push(
      await gate(roots.head, [
        'run',
        '--no-explain',
        '--budget',
        values.budget,
        '--command',
        project.command,
        ...setup,
      ]),
    );
  }
  const total = mean(gates.map(({ seconds }) => seconds));
  const measuring = mean(gates.map(({ result }) => result.method?.measuredSeconds ?? NaN));
  const found = gates.map(
    ({ result }) =>
      `${findings(named(result, 'regression'))}, ${named(result, 'inconclusive').length} inconclusive`,
  );
  const rows = [
    [name, 'perf-gate', total.toFixed(0), measuring.toFixed(0), '', '', found.join('; ')],
  ];
  for (const [way, flags, runs] of [
    ['ten default runs', '', values['default-runs']],
    ['ten shortened runs', project.short, values['short-runs']],
  ] as const) {
    if (runs === '0') continue;
    const { seconds, found } = await baseline(project, roots, flags, Number(runs));
    const times = [seconds + buildSeconds, seconds].map((each) => each.toFixed(0));
    const ratios = [(seconds + buildSeconds) / total, seconds / measuring];
    rows.push([name, way, ...times, ...ratios.map((ratio) => `${ratio.toFixed(1)}×`), found]);
  }
  return rows;
}

async function measureAll(): Promise<string[][]> {
  const rows = [];
  for (const name of values.harness) rows.push(...(await measure(name)));
  return rows;
}

printHardware();
console.log(`${count} benchmarks, ${values.load ? 'beside a bursty load' : 'idle'}\n`);
printTable(
  [
    'Harness',
    'Way',
    'With builds, s',
    'Measuring, s',
    'Against the gate',
    'Measuring only',
    'Found',
  ],
  await (values.load ? besideBurstyLoad(measureAll) : measureAll()),
);
