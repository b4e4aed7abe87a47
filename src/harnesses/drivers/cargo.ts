import { basename, join } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import { hasFlag, quote, type SimpleCommand } from './command.ts';
import type { Driver, Site, Step } from './driver.ts';
import { batches, exactly } from './filters.ts';
import { intercept, type Call } from './intercept.ts';

/** What a harness linked into a benchmark target takes. */
interface Kind {
  format: string;
  /** Text that only its binaries hold. */
  marker: string;
  select?: (names: string[]) => string[];
  /** Flags that run each benchmark once. */
  once?: string[];
  /** Flags that shorten a run. The first list that the binary accepts is used. */
  short?: string[][];
}

const BRIEFLY = '0.025';
const CRITERION_FAST = [
  { flags: ['--noplot'], unless: ['--noplot', '-n'] },
  { flags: ['--nresamples', '1001'], unless: ['--nresamples'] },
];
const DURATION_FLAGS = ['--warm-up-time', '--measurement-time', '--sample-size', '--quick'];
/** Flags override criterion's own configuration, though not that of a group. */
const DURATION_IN_CODE = String.raw`\.(measurement_time|warm_up_time|sample_size)\(`;
const SWITCH =
  /^(-[nvq]|--(bench|exact|noplot|verbose|quiet|quick|no-?capture|(include-)?ignored|discard-baseline|show-output))$/;

/** Criterion cuts a long name short, and numbers those that then read alike. */
function criterionPattern(name: string): string {
  const start = /^(.{90,})\.\.\.( #\d+)?$/.exec(name)?.[1];
  return start === undefined ? exactly([name]) : `^${escapeRegExp(start)}`;
}

const KINDS: Kind[] = [
  {
    format: 'criterion',
    marker: 'CRITERION_DEBUG',
    select: (names) => [names.map(criterionPattern).join('|')],
    once: ['--test'],
    short: [
      ['--warm-up-time', '0.01', '--measurement-time', BRIEFLY, '--sample-size', '10'],
      // Criterion 0.3 takes whole seconds only.
      ['--warm-up-time', '1', '--measurement-time', '1', '--sample-size', '10'],
    ],
  },
  {
    format: 'divan',
    marker: 'DIVAN_SAMPLE_COUNT',
    once: ['--test'],
    select: (names) => [exactly(names.map((name) => name.replace(/::t=\d+$/, '')))],
  },
  { format: 'gungraun', marker: 'gungraun-runner' },
  { format: 'gungraun', marker: 'iai-callgrind-runner' },
  {
    format: 'libtest',
    marker: 'RUST_TEST_THREADS',
    select: (names) => ['--exact', ...names],
    // It has no such flag beside `--bench`, and warms each benchmark up itself.
    once: ['--list'],
  },
];

interface Target extends Call {
  kind?: Kind;
  scope: string;
}

/** The harness's flags, without the user's filter. */
function flagsOf(args: readonly string[]): string[] {
  const takesValue = (word = '') => /^-[^=]+$/.test(word) && !SWITCH.test(word);
  return args.filter(
    (word, index) => word !== '--exact' && (word.startsWith('-') || takesValue(args[index - 1])),
  );
}

function stepOf(site: Site, target: Target, args: readonly string[]): Step {
  const { binary, cwd, kind, scope } = target;
  const env = { ...target.env };
  // Criterion then neither asks cargo for a folder nor compares with the previous launch.
  if (kind?.format === 'criterion' && site.results && !args.join().includes('baseline')) {
    env.CRITERION_HOME = join(site.results, 'criterion');
  }
  return { command: quote([binary, ...args]), cwd, env, scope, format: kind?.format };
}

async function shortFlags(site: Site, target: Target): Promise<string[]> {
  const fast = CRITERION_FAST.flatMap(({ flags, unless }) =>
    hasFlag(target.args, ...unless) ? [] : flags,
  );
  for (const durations of target.kind?.short ?? []) {
    const flags = [...durations, ...fast];
    const listed = await site.ask(stepOf(site, target, ['--bench', '--list', ...flags]));
    if (listed !== undefined) return flags;
  }
  return [];
}

async function findTargets(command: SimpleCommand, site: Site): Promise<Target[]> {
  const calls = await intercept(site, 'leave', (starter) =>
    command.with(
      ['--config', `target."cfg(all())".runner=${JSON.stringify(starter)}`],
      command.words.indexOf('bench') + 1,
    ),
  );
  const targets: Target[] = [];
  for (const call of calls) {
    const { binary, cwd, env } = call;
    const markers = KINDS.flatMap(({ marker }) => ['-e', marker]);
    const search = `LC_ALL=C grep -aoF ${quote([...markers, '--', binary])}`;
    const found = await site.ask({ command: search, cwd });
    const kind = KINDS.find(({ marker }) => found?.includes(marker));
    if (kind?.format === 'libtest') {
      // A library's own target usually has no benchmarks, and rejects another harness's flags.
      const listed = await site.ask({ command: quote([binary, '--list']), cwd, env });
      if (listed !== undefined && !/: bench(mark)?$/m.test(listed)) continue;
    }
    const name = basename(binary).replace(/-[0-9a-f]+(\.exe)?$/, '');
    // A package's library and program may have one name.
    const role = targets.some((other) => other.cwd === cwd && other.scope.endsWith(`/${name}`));
    targets.push({
      ...call,
      kind,
      scope: `${env.CARGO_PKG_NAME ?? ''}/${name}${role ? ' #2' : ''}`,
    });
  }
  return targets;
}

export const cargo: Driver = {
  formats: ['criterion', 'divan', 'libtest', 'gungraun'],
  async open(command, site) {
    const [, subcommand] = command.words.filter((word) => !/^[+-]/.test(word));
    if (command.find(/^cargo$/) !== 0 || subcommand !== 'bench') return undefined;
    const targets = await findTargets(command, site);
    if (targets.length === 0) return undefined;

    const search = `git grep -lzE ${quote([DURATION_IN_CODE])} -- '*.rs' | xargs -0 grep -l 'Criterion::default()'`;
    const inCode = await site.ask({ command: command.beside(search) });
    const once = targets.flatMap((target) =>
      target.kind?.once ? stepOf(site, target, [...target.args, ...target.kind.once]) : [],
    );
    const shortened = new Map<Target, string[]>();
    for (const target of targets) shortened.set(target, await shortFlags(site, target));
    return {
      narrows: true,
      ownDuration: Boolean(inCode) || command.has(...DURATION_FLAGS),
      rehearsal: once.length === targets.length ? { steps: once, timed: false } : undefined,
      steps: ({ wanted, shorten, profiled }) =>
        targets.flatMap((target, index) => {
          const { kind, args } = target;
          const brief = (shorten && shortened.get(target)) || [];
          const short = brief.map((word) => (profiled && word === BRIEFLY ? '1' : word));
          const own = wanted?.filter(({ step }) => step === index);
          if (own?.length === 0) return [];
          const select = kind?.select;
          if (!own || !select) return stepOf(site, target, [...args, ...short]);
          return batches(own.map(({ name }) => name)).map((names) =>
            stepOf(site, target, [...flagsOf(args), ...short, ...select(names)]),
          );
        }),
    };
  },
};
