import { mean } from 'simple-statistics';
import which from 'which';
import type { Files } from '../__tests__/support/repository.ts';
import type { BySide, Row } from '../src/result.ts';
import { PROJECTS, WORK } from './suites/projects.ts';
import { bash, gate } from './support/gate.ts';
import { besideBurstyLoad } from './support/load.ts';
import { byHyperfine, sideAfterSide, slowerByBenchstat } from './support/peers.ts';
import { scratchRepository } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

/** What one tool made of one pull request. */
interface Finding {
  rows: Pick<Row, 'name' | 'verdict' | 'pairs'>[];
  seconds: number;
}

interface Contest {
  name: string;
  needs: string[];
  /** The repository, with so many times the work in the benchmark that is to be slower. */
  files: (factor: number) => Files;
  isPlanted: (benchmark: string) => boolean;
  command: string;
  /** A suite holds unchanged benchmarks beside the slower one. A lone command does not. */
  factors: number[];
  peer: string;
  askPeer: (roots: BySide<string>, command: string) => Promise<Finding>;
}

const SLOWER = 1.1;
const GO_BENCHMARKS = 10;
const GO_RUNS = 10;

const COMMAND: Contest = {
  name: 'gzip, as a whole',
  needs: ['hyperfine', 'gzip'],
  files: (factor) => ({
    text: Array.from({ length: Math.round(150_000 * factor) }, (_, n) => (n * n) % 99_991).join(),
  }),
  isPlanted: () => true,
  command: 'gzip -c text > /dev/null',
  factors: [1, SLOWER],
  peer: 'hyperfine',
  async askPeer(roots, command) {
    const { slower, runs, seconds } = await byHyperfine(roots, command);
    return { rows: [{ name: '', verdict: slower ? 'regression' : 'pass', pairs: runs }], seconds };
  },
};

const SUITE: Contest = {
  name: `Go, ${GO_BENCHMARKS} benchmarks`,
  needs: ['go', 'benchstat'],
  files: (factor) => PROJECTS.go.files(GO_BENCHMARKS, Math.round(WORK * factor)),
  isPlanted: (name) => name.includes('Work00'),
  command: PROJECTS.go.command,
  factors: [SLOWER],
  peer: 'go test and benchstat',
  async askPeer(roots, command) {
    for (const root of Object.values(roots)) await bash(root, PROJECTS.go.build);
    const script = `${command} -count=${GO_RUNS} -benchtime=100ms > "$OUT"`;
    const { outputs, seconds } = await sideAfterSide(roots, script, 1);
    const slower = await slowerByBenchstat(outputs);
    const rows = Array.from({ length: GO_BENCHMARKS }, (_, index) => {
      const name = `Work${String(index).padStart(2, '0')}`;
      const failed = slower.some((found) => found.startsWith(name));
      return { name, verdict: failed ? 'regression' : 'pass', pairs: GO_RUNS } as const;
    });
    return { rows, seconds };
  },
};

async function askGate({ head }: BySide<string>, command: string): Promise<Finding> {
  const { result, seconds } = await gate(head, ['run', '--no-explain', '--command', command]);
  if (result.verdict === 'error') throw new Error(result.notes[0]?.message);
  return { rows: result.benchmarks.filter(({ gated }) => gated), seconds };
}

function score(contest: Contest, findings: (Finding & { factor: number })[]) {
  const rows = findings.flatMap(({ rows, factor }) =>
    rows.map((row) => ({ ...row, slower: factor > 1 && contest.isPlanted(row.name) })),
  );
  const count = (slower: boolean, ...verdicts: Row['verdict'][]) => {
    const kind = rows.filter((row) => row.slower === slower);
    return `${kind.filter(({ verdict }) => verdicts.includes(verdict)).length} of ${kind.length}`;
  };
  return [
    count(false, 'regression'),
    count(true, 'regression'),
    count(true, 'pass', 'improvement'),
    rows.filter(({ verdict }) => verdict === 'inconclusive').length,
    mean(rows.map(({ pairs }) => pairs)).toFixed(0),
    mean(findings.map(({ rows }) => Math.max(...rows.map(({ pairs }) => pairs)))).toFixed(0),
    mean(findings.map(({ seconds }) => seconds)).toFixed(1),
  ];
}

/** The tools take turns, so that they meet the same moods of the machine. */
async function hold(contest: Contest, trials: number) {
  const tools = [
    { name: '**perf-gate**', ask: askGate },
    { name: contest.peer, ask: contest.askPeer },
  ].map((tool) => ({ ...tool, findings: [] as (Finding & { factor: number })[] }));
  for (const factor of contest.factors) {
    const [base, head] = [contest.files(1), { ...contest.files(factor), README: 'Changed' }];
    const roots = { base: scratchRepository(base).root, head: scratchRepository(base, head).root };
    for (let trial = 0; trial < trials; trial++) {
      for (const { ask, findings } of tools) {
        findings.push({ ...(await ask(roots, contest.command)), factor });
      }
    }
  }
  return tools.map(({ name, findings }) => [name, ...score(contest, findings)]);
}

export async function printContests(trials: number): Promise<void> {
  console.log(`### Live\n\nThreshold 5%; ${trials} trials of each kind of change.\n`);
  printHardware();
  const rows = [];
  for (const contest of [COMMAND, SUITE]) {
    const missing = contest.needs.filter((tool) => !which.sync(tool, { nothrow: true }));
    if (missing.length > 0) {
      console.log(`Left out for want of ${missing.join(' and ')}: ${contest.name}.\n`);
      continue;
    }
    const idle = await hold(contest, trials);
    const loaded = await besideBurstyLoad(() => hold(contest, trials));
    rows.push(...idle.map((row) => [contest.name, 'idle', ...row]));
    rows.push(...loaded.map((row) => [contest.name, 'bursts', ...row]));
  }
  printTable(
    [
      ...['Work', 'Machine', 'Tool', 'Unchanged failed', '+10% caught', '+10% passed'],
      ...['Inconclusive', 'Mean pairs', 'Most in a suite', 'Seconds'],
    ],
    rows,
  );
}
