// What the gate costs beyond the user's commands, and how its times compare with hyperfine's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { CLI, gate, timed } from './support/gate.ts';
import { scratchFolder, scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const REPEATS = 5;
const SPIN = `#include <stdlib.h>
int main(int count, char **arguments) {
  volatile unsigned long state = 1;
  for (long left = atol(arguments[1]); left > 0; left--) state = state * 6364136223846793005UL + 1;
}`;

const tools = scratchRepository({ 'spin.c': SPIN }).root;
await timed(tools, 'cc', ['-O1', '-o', 'spin', 'spin.c']);
const probe = await timed(tools, './spin', ['500000000']);
const steps = (ms: number) => String(Math.round((ms / 1000 / probe.seconds) * 5e8));
const spin = (ms: number) => `${tools}/spin ${steps(ms)}`;
const pairs = (count: number) => ['--min-pairs', `${count}`, '--max-pairs', `${count}`];
const small = scratchRepository({ steps: steps(100) }, { 'README.md': 'Words' }).root;

async function medianOf(measure: () => Promise<number>, repeats = REPEATS): Promise<number> {
  const values = [];
  while (values.length < repeats) values.push(await measure());
  return median(values);
}

/** Seconds from start to exit, less the command's own. */
async function outside(root: string, count: number): Promise<number> {
  const { seconds, result } = await gate(root, [
    'run',
    '--command',
    spin(2),
    '--warmup',
    '0',
    ...pairs(count),
  ]);
  const [row] = result.benchmarks;
  if (!row) throw new Error(result.notes[0]?.message);
  return (
    seconds - [...row.base.samples, ...row.head.samples].reduce((sum, ns) => sum + ns / 1e9, 0)
  );
}

async function peakMegabytes(command: string, count: number): Promise<string> {
  const args = ['-f', '%M', process.execPath, CLI, 'run', '--command', command, ...pairs(count)];
  const { stderr } = await timed(small, '/usr/bin/time', args);
  return `${Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024)} MB`;
}

async function toVerdict(root: string): Promise<string> {
  const runs = [];
  while (runs.length < REPEATS)
    runs.push(await gate(root, ['run', '--command', `${tools}/spin $(<steps)`]));
  const slowest = Math.max(...runs.map((run) => run.seconds));
  const verdicts = [...new Set(runs.map((run) => run.result.verdict))].join(', ');
  return `${median(runs.map((run) => run.seconds)).toFixed(1)} s, at worst ${slowest.toFixed(1)} s (${verdicts})`;
}

async function besideHyperfine(ms: number) {
  const runs = Math.round(Math.max(10, 400 / ms));
  const file = join(scratchFolder(), 'times.json');
  const ours = [];
  const theirs = [];
  while (ours.length < REPEATS) {
    const { result } = await gate(small, ['run', '--command', spin(ms), ...pairs(runs / 2)]);
    ours.push((result.benchmarks[0]?.head.value ?? NaN) / 1e6);
    await timed(small, 'hyperfine', [
      '-N',
      '-w',
      '1',
      '-r',
      `${runs}`,
      '--export-json',
      file,
      spin(ms),
    ]);
    const { results } = JSON.parse(readFileSync(file, 'utf8')) as { results: [{ median: number }] };
    theirs.push(results[0].median * 1000);
  }
  const [mine, reference] = [median(ours), median(theirs)];
  return [
    mine.toFixed(2),
    reference.toFixed(2),
    (mine - reference).toFixed(2),
    (mine / reference).toFixed(3),
  ];
}

const slower = scratchRepository({ steps: steps(100) }, { steps: steps(130) }).root;
const manyFiles = Array.from({ length: 50_000 }, (_, index) => [
  `${index % 500}/${index}.txt`,
  `${index}\n`.repeat(200),
]);
const large = scratchRepository(Object.fromEntries(manyFiles) as Record<string, string>, {
  'README.md': 'Words',
}).root;
const fixed = await medianOf(() => outside(small, 4));
const perRun = ((await medianOf(() => outside(small, 254), 3)) - fixed) / 500;
const fixedLarge = await medianOf(() => outside(large, 4), 3);
const twoCheckouts = await medianOf(async () => {
  const script = 'for side in a b; do git clone -q --shared . "$0/$side"; done; rm -rf "$0"';
  return (await timed(large, 'bash', ['-c', script, scratchFolder()])).seconds;
}, 3);

printHardware();
printTable(
  ['What', 'Measured'],
  [
    ['Verdict on an unchanged 100 ms command', await toVerdict(small)],
    ['Verdict on one that is 30% slower', await toVerdict(slower)],
    ['Time outside the commands, small repository', `${fixed.toFixed(2)} s`],
    [
      'The same with 50,000 files',
      `${fixedLarge.toFixed(1)} s; ${(fixedLarge / twoCheckouts).toFixed(2)}× two plain clones and their removal`,
    ],
    ['Each further run', `${(perRun * 1000).toFixed(1)} ms`],
    ['Peak memory, 500 pairs', await peakMegabytes(spin(2), 500)],
    [
      'Peak memory, a command that prints 1 GB',
      await peakMegabytes('head -c 1000000000 < <(yes)', 2),
    ],
  ],
);
const rows = [];
for (const ms of [5, 20, 100]) rows.push(await besideHyperfine(ms));
printTable(['perf-gate, ms', 'hyperfine -N, ms', 'Difference, ms', 'Ratio'], rows);
