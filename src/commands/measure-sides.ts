import { relative } from 'node:path';
import { lendCargoDependencies } from '../checkout/cargo-dependencies.ts';
import { changedFiles } from '../checkout/changes.ts';
import { isInside } from '../checkout/paths.ts';
import type { Side } from '../checkout/side.ts';
import { policies } from '../config/policy.ts';
import { GateError } from '../errors.ts';
import { watchMachine } from '../machine/environment.ts';
import { settle } from '../machine/settle.ts';
import { sample } from '../measure/loop.ts';
import { createSuiteRunner, type SuiteRunner } from '../measure/runner/suite-runner.ts';
import type { Source } from '../measure/source.ts';
import type { Shell } from '../process/shell.ts';
import {
  otherSide,
  SIDES,
  type BySide,
  type Environment,
  type Note,
  type Row,
  type SideName,
  type SuiteRun,
} from '../result.ts';
import type { Settings, Suite } from '../settings.ts';
import type { Workbench } from './workbench.ts';

export interface Measured {
  rows: Row[];
  notes: Note[];
  suites: SuiteRun[];
  measuredSeconds: number;
  environment: Environment;
  runners: SuiteRunner[];
  /** Every benchmark belongs to another shard. */
  emptyShard: boolean;
}

/** Builds both sides where that is still to do, and samples every suite to its verdicts. */
export async function measureSides(
  workbench: Workbench,
  settings: Settings,
  sides: BySide<Side>,
): Promise<Measured> {
  const { shell, context } = workbench;
  const { signal, onProgress } = context;
  const { suites } = settings;
  const baseFailures = await build(workbench, suites, sides);
  const notes: Note[] = [];
  const changed = await changedFiles(workbench, sides.base.sha, sides.head.sha);
  for (const suite of suites.filter((suite) => !baseFailures.has(suite.name))) {
    notes.push(
      ...(await workbench.isolation.checkOwnCode({ sides, suite, changedFiles: changed })),
    );
  }

  const judging = policies(settings);
  const runners = suites.map((suite) =>
    createSuiteRunner({
      suite,
      sides,
      shell: lendingBuilds(shell, sides),
      isWanted: (benchmark) => judging.policyFor(suite.name, benchmark).wanted,
    }),
  );
  for (const runner of runners) {
    onProgress({
      kind: 'step',
      text: `Preparing ${runner.suite.name || 'the benchmarks'}`,
      untimed: true,
    });
    await runner.ready();
  }
  const settled = await settle(sides, signal);
  const sources = runners.map((runner): Source => ({
    ...runner,
    async runTogether(request) {
      const runs = await runner.runTogether(request);
      for (const side of SIDES) await settled.afterRun(runner.suite.name, side);
      return runs;
    },
    async run(side, request) {
      const { suite } = runner;
      const baseFailure = baseFailures.get(suite.name);
      if (side === 'base' && baseFailure) throw baseFailure;
      const running = runner.run(side, request).finally(() => settled.afterRun(suite.name, side));
      return side === 'head' ? withAdvice(running, workbench, sides.head, suite) : running;
    },
  }));

  const commands = suites.flatMap(({ setup = '', command }) => [setup, command]);
  const machine = await watchMachine({ root: sides.head.root, env: sides.head.env, commands });
  const { seed, budgetMs } = settings;
  const alpha = settings.alpha / (settings.shard?.count ?? 1);
  const sampled = await sample(
    sources,
    {
      alpha,
      budgetMs,
      seed,
      policyFor: judging.policyFor,
      calibrating: settings.mode === 'calibrate',
    },
    { now: () => performance.now(), signal, onProgress },
  );
  const { environment, notes: machineNotes } = await machine.finish();

  const failed = sampled.notes.some(({ level }) => level === 'error');
  notes.push(...sampled.notes, ...runners.flatMap((runner) => runner.notes()), ...machineNotes);
  if (!failed) notes.push(...judging.unusedRules());
  return {
    ...sampled,
    notes,
    suites: runners.map((runner) => runner.describe()),
    environment,
    runners,
    emptyShard: !failed && sampled.rows.length === 0 && judging.leftToOtherShards(),
  };
}

/** A suite's first command on a side may be the one that compiles it. */
function lendingBuilds(shell: Shell, sides: BySide<Side>): Shell {
  const started = new Set<SideName>();
  return {
    ...shell,
    async run(launch) {
      const side = isInside(sides.base.home, launch.cwd) ? 'base' : 'head';
      if (!started.has(side) && started.add(side).size > 1) {
        await lendCargoDependencies(sides[otherSide(side)], sides[side]);
      }
      return shell.run(launch);
    },
  };
}

/** A head that does not build is an error. A base that does not only leaves nothing to compare. */
async function build(workbench: Workbench, suites: Suite[], { base, head }: BySide<Side>) {
  for (const suite of suites)
    await withAdvice(workbench.setUp(head, suite), workbench, head, suite);
  const baseFailures = new Map<string, GateError>();
  if (suites.some(({ setup }) => setup)) await lendCargoDependencies(head, base);
  for (const suite of suites) {
    await workbench.setUp(base, suite).catch((error: unknown) => {
      if (!(error instanceof GateError && error.code === 'setup-failed')) throw error;
      baseFailures.set(suite.name, error);
    });
  }
  return baseFailures;
}

/** Adds to head's failure what the workspace has and the fresh checkout lacks. */
async function withAdvice<T>(work: Promise<T>, workbench: Workbench, head: Side, suite: Suite) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof GateError) || !/^(setup|run)-failed$/.test(error.code)) throw error;
    const startedIn = relative(workbench.workspace, workbench.context.cwd);
    const advice =
      startedIn && suite.workingDirectory === '.'
        ? `Commands run in the repository's root; to run them here, set \`working-directory\` to ${startedIn}.`
        : await workbench.isolation.adviseOnMissing(head, suite, error.message);
    if (advice === undefined) throw error;
    throw new GateError(
      error.code,
      error.message.replace(/$/m, () => ` ${advice}`),
    );
  }
}
