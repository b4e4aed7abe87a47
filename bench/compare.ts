// `perf-gate compare` beside benchstat, on large Go outputs. Needs benchstat and GNU time.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { createRandom } from '../src/stats/random.ts';
import { CLI, timed } from './support/gate.ts';
import { scratchFolder } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const { values: flags } = parseArgs({
  options: {
    benchmarks: { type: 'string', default: '10000' },
    repeats: { type: 'string', default: '5' },
    benchstat: { type: 'string', default: 'benchstat' },
  },
});
const RUNS = 10;

/** Times with 2% noise, printed to Go's four digits, so that some of them tie. */
function goOutput(benchmarks: number, withMemory: boolean, seed: number): string {
  const random = createRandom(seed);
  const lines = ['goos: linux', 'goarch: amd64', 'pkg: example.com/app'];
  for (let index = 0; index < benchmarks; index++) {
    for (let run = 0; run < RUNS; run++) {
      const time = (100 + (index % 800)) * (1 + 0.04 * (random() + random() + random() - 1.5));
      const memory = withMemory ? `\t${16 * (index % 64)} B/op\t${index % 8} allocs/op` : '';
      lines.push(`BenchmarkParse/case=${index}-8\t 1000000\t ${time.toFixed(1)} ns/op${memory}`);
    }
  }
  return `${lines.join('\n')}\nPASS\n`;
}

async function measure(folder: string, command: string[]) {
  const args = ['-f', '%e %U %S %M', ...command, 'old.txt', 'new.txt'];
  const { status, stderr } = await timed(folder, '/usr/bin/time', args);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr.slice(-1000)}`);
  const figures = stderr.trim().split('\n').at(-1) ?? '';
  const [wall = NaN, user = NaN, system = NaN, kilobytes = NaN] = figures.split(' ').map(Number);
  return { wall, cpu: user + system, megabytes: kilobytes / 1024 };
}

async function sideBySide(benchmarks: number, withMemory: boolean) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old.txt'), goOutput(benchmarks, withMemory, 1));
  writeFileSync(join(folder, 'new.txt'), goOutput(benchmarks, withMemory, 2));
  const tools = [
    { name: 'perf-gate', command: [process.execPath, CLI, 'compare'] },
    { name: 'benchstat', command: [flags.benchstat] },
  ].map((tool) => ({ ...tool, runs: new Array<Awaited<ReturnType<typeof measure>>>() }));
  for (let repeat = 0; repeat < Number(flags.repeats); repeat++) {
    for (const { command, runs } of tools) runs.push(await measure(folder, command));
  }
  return tools.map(({ name, runs }) => [
    `${benchmarks.toLocaleString('en')} × ${RUNS}${withMemory ? ', -benchmem' : ''}`,
    name,
    median(runs.map(({ wall }) => wall)).toFixed(2),
    median(runs.map(({ cpu }) => cpu)).toFixed(2),
    Math.round(Math.max(...runs.map(({ megabytes }) => megabytes))),
  ]);
}

const size = Number(flags.benchmarks);
const rows = [
  ...(await sideBySide(size, false)),
  ...(await sideBySide(size, true)),
  ...(await sideBySide(10 * size, false)),
];
printHardware();
printTable(['Benchmarks × runs', 'Tool', 'Wall, s', 'CPU, s', 'Peak memory, MB'], rows);
