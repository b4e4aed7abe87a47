import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { git } from '../checkout/git.ts';
import type { Side } from '../checkout/side.ts';
import { messageOf } from '../errors.ts';
import type { SuiteRunner } from '../measure/runner/suite-runner.ts';
import { COMMAND_METRICS } from '../measure/source.ts';
import { investigate, type Investigation } from '../profile/investigate.ts';
import { kindOfSlowdown } from '../profile/kind.ts';
import { chooseProfilers } from '../profile/profilers/choose.ts';
import { GO_MEMORY_METRICS, pprof } from '../profile/profilers/pprof.ts';
import { Change } from '../profile/source/change.ts';
import type { Case } from '../profile/study.ts';
import { benchmarkId, byBenchmark, costOf, fullName, isSpeed, rowCost } from '../report/rows.ts';
import { worstFirst } from '../report/sort.ts';
import { SIDES, type BySide, type Row } from '../result.ts';
import type { Workbench } from './workbench.ts';

interface Measured {
  workbench: Workbench;
  sides: BySide<Side>;
  runners: readonly SuiteRunner[];
}

const MOST_PROFILED = 3;
const NO_PROFILER =
  'Not profiled: there are profilers for the time of Node.js, Go, Python and native code.';

const find = (rows: readonly Row[], metric: string) => rows.find((row) => row.metric === metric);

function kindOf(others: Row[]): string[] {
  const { wall, user, system } = COMMAND_METRICS;
  return kindOfSlowdown({
    wall: find(others, wall),
    user: find(others, user),
    system: find(others, system),
    others,
  });
}

const metricId = ({ suite, metric }: Row) => `${suite}\0${metric}`;

const canProfile = (row: Row) =>
  (isSpeed(row) || GO_MEMORY_METRICS.has(row.metric)) && Number.isFinite(rowCost(row));

/** The cost of one operation on base. For a rate that is its inverse. */
function baseCost(row: Row): number {
  const value = row.base.value ?? 0;
  return row.better === 'lower' ? value : 1e9 / value;
}

async function attach(files: BySide<string[]>, folder: string) {
  for (const side of SIDES) {
    await mkdir(join(folder, side), { recursive: true });
    for (const file of files[side]) await copyFile(file, join(folder, side, basename(file)));
  }
}

const stopped = (error: unknown): Investigation => ({
  sentences: [`Profiling stopped: ${messageOf(error).split('\n')[0] ?? ''}`],
});

/** What it takes to profile a row. Memory can be profiled only under Go's harness. */
function caseOf(row: Row, others: Row[], change: Change, measured: Measured): Case | undefined {
  const { workbench, sides, runners } = measured;
  const runner = runners.find(({ suite }) => suite.name === row.suite);
  if (!runner) return undefined;
  const commandOn = (side: Side['name']) => runner.invocation(side, row.key ?? row.name);
  const { format, command } = commandOn('head');
  if (!isSpeed(row) && format !== 'go') return undefined;

  const folderOf = ({ root }: Side) => join(root, runner.suite.workingDirectory);
  const base = baseCost(row);
  const perOperation = { base, head: base * (1 + rowCost(row)) };
  return {
    benchmark: row.name,
    metric: row.metric,
    profilers: isSpeed(row) ? chooseProfilers(format, command, change.files) : [pprof],
    leastSlowdown: Math.min(rowCost(row), ...(row.interval ?? []).map((end) => costOf(end, row))),
    operationNs: find(others, COMMAND_METRICS.wall)?.head.value ?? perOperation.head,
    timedAsWhole: format === 'time',
    homes: { base: sides.base.home, head: sides.head.home },
    workingDirectories: { base: folderOf(sides.base), head: folderOf(sides.head) },
    suite: runner.suite,
    signal: workbench.context.signal,
    ...{ perOperation, change, commandOn, shell: workbench.shell, scratch: workbench.scratch },
  };
}

/** Adds to each regressed row why it got slower. Never throws, and changes no verdict. */
export async function explain(rows: readonly Row[], measured: Measured): Promise<Row[]> {
  const { signal, attachments, onProgress } = measured.workbench.context;
  const benchmarks = byBenchmark(rows);
  const explained = new Map<Row, Row>();
  const profiled = new Set<string>();
  const unprofilable = new Set<string>();
  const hints = new Set<string>();
  let change: Promise<Change> | undefined;

  async function profile(row: Row, others: Row[]): Promise<Investigation> {
    change ??= Change.between(measured.sides, (root, args) => git(root, args, { signal }));
    const inquiry = caseOf(row, others, await change, measured);
    if (!inquiry?.profilers.length) {
      unprofilable.add(metricId(row));
      return { sentences: inquiry ? [NO_PROFILER] : [] };
    }
    profiled.add(benchmarkId(row));
    onProgress({ kind: 'step', text: `Profiling ${fullName(row)}, which got worse` });
    const { files, ...found } = await investigate(inquiry);
    const name = `${profiled.size}-${fullName(row).slice(0, 60)}`.replace(/[^\w-]+/g, '_');
    if (files && attachments) await attach(files, join(attachments, 'profiles', name));
    return found;
  }

  for (const row of worstFirst(rows.filter((row) => row.gated && row.verdict === 'regression'))) {
    const others = benchmarks.get(benchmarkId(row)) ?? [];
    const hasTurn =
      !signal.aborted && profiled.size < MOST_PROFILED && !profiled.has(benchmarkId(row));
    const { sentences, ...found } =
      hasTurn && canProfile(row) && !unprofilable.has(metricId(row))
        ? await profile(row, others).catch(stopped)
        : { sentences: [] };
    // A reason for having no profile is the same for every row.
    const fresh = sentences.filter((hint) => 'profile' in found || !hints.has(hint));
    for (const hint of fresh) hints.add(hint);
    explained.set(row, { ...row, ...found, explanation: [...kindOf(others), ...fresh] });
  }
  return rows.map((row) => explained.get(row) ?? row);
}
