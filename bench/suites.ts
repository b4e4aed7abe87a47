// A suite with one benchmark 10% slower: the gate against ten runs a side of the harness itself.
// Needs go and benchstat, cargo, and a python3 that has pytest-benchmark.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Result } from '../src/result.ts';
import { PROJECTS, WORK, type Project } from './suites/projects.ts';
import { gate, timed } from './support/gate.ts';
import { besideBurstyLoad } from './support/load.ts';
import { scratchFolder, scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const RUNS = 10;
const { values } = parseArgs({
  options: {
    harness: { type: 'string', multiple: true, default: Object.keys(PROJECTS) },
    load: { type: 'boolean', default: false },
    benchmarks: { type: 'string', default: '30' },
    budget: { type: 'string', default: '10m' },
    gates: { type: 'string', default: '3' },
    // How many of the ten runs a side to make. Fewer are scaled up, and give no verdict.
    'default-runs': { type: 'string', default: '1' },
    'short-runs': { type: 'string', default: String(RUNS) },
  },
});
const count = Number(values.benchmarks);
const isPlanted = (name: string) => /work00/i.test(name);

async function bash(cwd: string, script: string, env?: NodeJS.ProcessEnv) {
  const finished = await timed(cwd, 'bash', ['-ec', script], env);
  if (finished.status !== 0) throw new Error(`${script} failed:\n${finished.stderr}`);
  return finished;
}

function findings(slower: string[]): string {
  const others = slower.filter((name) => !isPlanted(name)).length;
  return `${slower.some(isPlanted) ? 'caught' : 'missed'}, ${others} false`;
}

const named = ({ benchmarks }: Result, verdict: string) =>
  benchmarks.filter((row) => row.gated && row.verdict === verdict).map(({ name }) => name);

/** What benchstat calls significantly slower, by 5% or more. */
async function benchstat(outputs: string): Promise<string[]> {
  const script = 'cat base/* > base.txt; cat head/* > head.txt; benchstat base.txt head.txt';
  const rows = (await bash(outputs, script)).stdout.matchAll(/^(\S+) .* \+([\d.]+)% \(p=/gm);
  return [...rows].flatMap(([, name = '', change]) => (Number(change) >= 5 ? name : []));
}

/** All of base's runs, then all of head's, as people do it by hand. */
async function baseline(
  project: Project,
  roots: Record<string, string>,
  flags: string,
  runs: number,
) {
  const outputs = scratchFolder();
  let seconds = 0;
  for (const [side, root] of Object.entries(roots)) {
    mkdirSync(join(outputs, side));
    // Go repeats within one launch, which is its fastest way.
    const [launches, repeat] = project === PROJECTS.go ? [1, `-count=${runs}`] : [runs, ''];
    for (let launch = 0; launch < launches; launch++) {
      const script = `${project.command} ${flags} ${repeat} ${project.save}`;
      seconds += (await bash(root, script, { OUT: join(outputs, side, `${launch}.out`) })).seconds;
    }
  }
  if (runs < RUNS) return { seconds: (seconds * RUNS) / runs, found: `scaled from ${runs} a side` };
  const slower =
    project === PROJECTS.go
      ? await benchstat(outputs)
      : named((await gate(outputs, ['compare', 'base', 'head'])).result, 'regression');
  return { seconds, found: findings(slower) };
}

async function measure(name: string): Promise<string[][]> {
  const project = PROJECTS[name];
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
  const mean = (seconds: number[]) => seconds.reduce((sum, one) => sum + one) / seconds.length;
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
