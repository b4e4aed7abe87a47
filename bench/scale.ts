// Every command, through the CLI and through the action, on small and large inputs. The action
// talks to a stand-in for GitHub on loopback.
//
//   npx tsx bench/scale.ts [--input small|files|benchmarks|long]...
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { registerRun, runAction, type Step } from '../__tests__/support/action.ts';
import { dispatch, pullRequest, push, type Trigger } from '../__tests__/support/events.ts';
import { withGitHub, type GitHub } from '../__tests__/support/github-server.ts';
import type { Files } from '../__tests__/support/repository.ts';
import { bash, CLI, timed } from './support/gate.ts';
import { scratchFolder, scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

process.env.TEST_DIST = dirname(CLI);
process.env.TEST_SCRATCH = scratchFolder();

interface Input {
  title: string;
  /** Reads the file `cost`. */
  command: string;
  cost: number;
  files?: () => Files;
}

const SLEEP = 'sleep $(<cost)';
/** Prints at once, with 2% of noise. Only the first benchmark depends on the cost. */
const reporting = (count: number) =>
  `awk -v cost=$(<cost) -v seed=$RANDOM 'BEGIN { srand(seed); for (n = 0; n < ${count}; n++) ` +
  `printf "BenchmarkN%d 1000 %.2f ns/op\\n", n, (n ? 100 : cost) * (1 + rand() / 15) }'`;

const INPUTS: Record<string, Input> = {
  small: { title: 'A 2 ms command', command: SLEEP, cost: 0.002 },
  files: {
    title: '50,000 files',
    command: SLEEP,
    cost: 0.002,
    files: () =>
      Object.fromEntries(
        Array.from({ length: 50_000 }, (_, n) => [`${n % 500}/${n}.txt`, `${n}\n`.repeat(200)]),
      ),
  },
  benchmarks: { title: '5,000 benchmarks', command: reporting(5000), cost: 100 },
  long: { title: 'A 60 s command', command: SLEEP, cost: 60 },
};

/** Main has five commits, of which the third doubles the cost. The branch changes only words. */
function repositoryOf({ cost, files }: Input) {
  const manifest = '{ "scripts": { "bench": "node bench.js" } }';
  const start = { ...files?.(), 'package.json': manifest, cost: `${cost / 2}` };
  const repository = scratchRepository(start);
  for (const [index, now] of [cost / 2, cost, cost, cost].entries()) {
    repository.commit({ cost: `${now}`, notes: `${index}` });
  }
  repository.git('checkout', '--quiet', '-b', 'change');
  repository.commit({ README: 'Words' });
  return repository;
}

async function timeAll(input: Input, github: GitHub): Promise<Map<string, string>> {
  const repository = repositoryOf(input);
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  const cells = new Map<string, string>();

  /** The wall time, and in brackets how often the benchmark command was launched. */
  async function note(name: string, work: (command: string) => Promise<{ status: number | null }>) {
    const launches = join(scratchFolder(), 'launches');
    writeFileSync(launches, '');
    const started = performance.now();
    const finished = await work(`echo >> ${launches}; ${input.command}`);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    if (finished.status === 2) throw new Error(`${name} failed: ${JSON.stringify(finished)}`);
    const count = readFileSync(launches).length;
    cells.set(name, count > 0 ? `${seconds} s (${count})` : `${seconds} s`);
  }
  const cli = (name: string, ...args: string[]) =>
    note(`\`${name}\``, (command) => {
      const measures = /^(run|calibrate|bisect)/.test(name) ? ['--command', command] : [];
      const words = [CLI, name.replace(/ .*/, ''), ...args, ...measures];
      const env = { PERF_GATE_LOCK: join(scratchFolder(), 'lock') };
      return timed(repository.root, process.execPath, words, env);
    });
  const action = (name: string, trigger: Trigger, { inputs, ...step }: Step = {}) =>
    note(`Action: ${name}`, (command) =>
      runAction(github, trigger, {
        ...step,
        inputs: { command, id: name.replace(/\W/g, ''), ...inputs },
      }),
    );

  const [pull, pushed] = [pullRequest(repository), push(repository)];
  const manual = dispatch(repository);
  const range = { base: repository.git('rev-parse', 'main~4'), head: pushed.sha };
  const run = registerRun(github, pull);
  const shard = { id: 'shards', shard: '1/1' };
  const measuring = [
    () => cli('run', '--shard', '1/1', '--json', at('shard.json')),
    () => cli('run --history', '--history', at('history')),
    () => cli('calibrate'),
    () => cli('bisect', '--good', range.base, '--bad', range.head, '--no-explain'),
    () => action('pull request', pull),
    () => action('push', pushed),
    () => action('calibrate', manual, { inputs: { mode: 'calibrate' } }),
    () => action('bisect', manual, { inputs: { mode: 'bisect', explain: 'false', ...range } }),
    () => action('shard', pull, { run, inputs: shard }),
  ];
  // Commands that sleep for a minute do not disturb each other.
  if (input === INPUTS.long) await Promise.all(measuring.map((job) => job()));
  else for (const job of measuring) await job();

  await action('merge', pull, { run, inputs: { mode: 'merge', id: shard.id } });
  await cli('merge', at('shard.json'));
  await cli('history', at('history'));
  const saved = reporting(input === INPUTS.benchmarks ? 5000 : 1);
  const save = `for side in old new; do for run in {1..10}; do ${saved}; done > ${folder}/$side; done`;
  await bash(repository.root, save);
  await cli('compare', at('old'), at('new'));
  await cli('init');
  return cells;
}

const { values } = parseArgs({
  options: { input: { type: 'string', multiple: true, default: Object.keys(INPUTS) } },
});
const columns = new Map<string, Map<string, string>>();
for (const [name, input] of Object.entries(INPUTS)) {
  if (values.input.includes(name))
    columns.set(input.title, await withGitHub((github) => timeAll(input, github)));
}
const names = [...new Set([...columns.values()].flatMap((cells) => [...cells.keys()]))].sort();
printHardware();
printTable(
  ['Command', ...columns.keys()],
  names.map((name) => [name, ...[...columns.values()].map((cells) => cells.get(name) ?? '')]),
);
