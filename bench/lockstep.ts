// Lockstep on real commands of about 100 ms, at a threshold of 1%. Needs Linux, cc, gzip and Python.
//
//   npx tsx bench/lockstep.ts [--slower 20] [--unchanged 50] [--gates 4] [--budget 30s] [--load]
//
// A count of 0 leaves that part out.
import { parseArgs } from 'node:util';
import { geometricMean, mean } from 'simple-statistics';
import { gate } from './support/gate.ts';
import { besideBurstyLoad } from './support/load.ts';
import { scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';
import { COMPUTE, identicalCode, type Workload } from './support/workloads.ts';

const { values } = parseArgs({
  options: {
    slower: { type: 'string', default: '20' },
    unchanged: { type: 'string', default: '50' },
    gates: { type: 'string', default: '4' },
    budget: { type: 'string', default: '30s' },
    load: { type: 'boolean', default: false },
    // For the comparison of times, so that ordinary pairs get the chance of a verdict.
    'long-budget': { type: 'string', default: '90s' },
  },
});

// The amount of work comes from a file, so that both sides run the very same code.
const NATIVE: Workload = {
  name: 'C: integer hash',
  files: {
    work: '1000',
    'hash.c': `#include <stdio.h>
int main(void) {
  long work;
  if (scanf("%ld", &work) != 1) return 1;
  unsigned long hash = 1;
  for (long n = 0; n < work * 60000; n++) hash = (hash ^ hash >> 29) * 6364136223846793005 + n;
  printf("%lu", hash);
}`,
  },
  flags: ['--setup', 'cc -O1 -o hash hash.c', '--command', './hash < work'],
};

// Node's own start is part of the run, so head goes on until it has used 2% more CPU time in all.
const NODE: Workload = {
  name: 'Node.js: JSON',
  files: {
    work: '1000',
    'json.js': `const items = Array.from({ length: 100 }, (_, id) => ({ id, name: 'item ' + id }));
const work = Number(require('node:fs').readFileSync('work', 'utf8'));
const step = () => JSON.parse(JSON.stringify(items));
for (let n = 0; n < 1500; n++) step();
const used = () => process.cpuUsage().user + process.cpuUsage().system;
const end = (used() * work) / 1000;
while (used() < end) step();`,
  },
  flags: ['--command', 'node json.js'],
};

const PYTHON: Workload = {
  name: 'Python: dictionary',
  files: { 'count.py': 'seen = {}\nfor n in range(700_000): seen[n % 1000] = n * n' },
  flags: ['--command', 'python3 count.py'],
};

const SORT: Workload = {
  name: 'sort',
  files: { lines: Array.from({ length: 150_000 }, (_, n) => (n * n) % 999_983).join('\n') },
  flags: ['--command', 'sort --parallel=1 -n lines > /dev/null'],
};

async function gates(count: string, root: string, flags: string[]) {
  const runs: { verdict: string; seconds: number; lockstep?: boolean }[] = [];
  for (let run = 0; run < Number(count); run++) {
    const once = () => gate(root, ['run', '--threshold', '1%', '--no-explain', ...flags]);
    const { result, seconds } = await (values.load ? besideBurstyLoad(once) : once());
    if (result.verdict === 'error')
      throw new Error(result.notes.map(({ message }) => message).join('\n'));
    runs.push({ verdict: result.verdict, seconds, lockstep: result.benchmarks[0]?.lockstep });
  }
  const having = (verdict: string) => runs.filter((run) => run.verdict === verdict).length;
  return {
    verdicts: ['regression', 'pass', 'inconclusive'].map(having),
    used: runs.filter(({ lockstep }) => lockstep).length,
    seconds: mean(runs.map(({ seconds }) => seconds)),
  };
}

printHardware();

const trials = [];
for (const workload of [NATIVE, NODE]) {
  const flags = [...workload.flags, '--lockstep', '--budget', values.budget];
  const heads = [
    ['2% slower', values.slower, scratchRepository(workload.files, { work: '1020' }).root],
    ['unchanged', values.unchanged, identicalCode(workload)],
  ] as const;
  for (const [head, count, root] of heads.filter(([, count]) => count !== '0')) {
    const { verdicts, used, seconds } = await gates(count, root, flags);
    trials.push([workload.name, head, ...verdicts, used, seconds.toFixed(1)]);
  }
}
printTable(
  ['Command', 'Head', 'Failed', 'Passed', 'Inconclusive', 'By lockstep', 'Mean seconds'],
  trials,
);

if (values.gates !== '0') {
  const rows = [];
  const gains = [];
  for (const workload of [NATIVE, NODE, COMPUTE, PYTHON, SORT]) {
    const root = identicalCode(workload);
    const flags = [...workload.flags, '--budget', values['long-budget']];
    const both = [
      await gates(values.gates, root, flags),
      await gates(values.gates, root, [...flags, '--lockstep']),
    ] as const;
    const gain = both[0].seconds / both[1].seconds;
    gains.push(gain);
    const cells = both.flatMap(({ seconds, verdicts }) => [
      seconds.toFixed(1),
      verdicts.join(' / '),
    ]);
    rows.push([workload.name, ...cells, `${gain.toFixed(1)}×`]);
  }
  const verdicts = 'Failed / passed / inconclusive';
  printTable(
    ['Unchanged command', 'Seconds without', verdicts, 'Seconds with', verdicts, 'Gain'],
    [...rows, ['Geometric mean', '', '', '', '', `${geometricMean(gains).toFixed(1)}×`]],
  );
}
