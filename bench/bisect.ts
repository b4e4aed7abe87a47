// How often `bisect` finds a planted step of 15% among 64 commits, on a real CPU-bound command.
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { createRandom } from '../src/stats/random.ts';
import { gate } from './support/gate.ts';
import { scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const { values } = parseArgs({
  options: {
    trials: { type: 'string', default: '20' },
    commits: { type: 'string', default: '64' },
    // Loop turns in the fast version.
    work: { type: 'string', default: '1200000' },
    // For each step. It bounds the script's time on a noisy machine.
    budget: { type: 'string', default: '10s' },
  },
});
const commits = Number(values.commits);
const program = (cost: number) => ({
  'work.awk': `BEGIN { for (i = 0; i < ${Math.round(Number(values.work) * cost)}; i++) sum += sqrt(i); print sum }`,
});

const random = createRandom(1);
const outcomes = { right: 0, wrong: 0, none: 0 };
const seconds: number[] = [];
for (let trial = 0; trial < Number(values.trials); trial++) {
  const { root, commit } = scratchRepository(program(1));
  const slowFrom = Math.floor(random() * commits);
  const shas = Array.from({ length: commits }, (_, at) =>
    commit({ ...program(at < slowFrom ? 1 : 1.15), 'notes.txt': String(at) }),
  );
  const range = ['--good', `HEAD~${commits}`, '--bad', 'HEAD', '--budget', values.budget];
  const run = await gate(root, ['bisect', ...range, '--command', 'awk -f work.awk']);
  const { culprit } = run.result;
  outcomes[culprit ? (culprit.sha === shas[slowFrom] ? 'right' : 'wrong') : 'none']++;
  seconds.push(run.seconds);
}
printHardware();
printTable(
  ['Commits', 'Trials', 'Found', 'Wrong commit', 'No culprit', 'Median time'],
  [
    [
      commits,
      values.trials,
      outcomes.right,
      outcomes.wrong,
      outcomes.none,
      `${median(seconds).toFixed(1)} s`,
    ],
  ],
);
