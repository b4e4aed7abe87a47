import { resolve } from 'node:path';
import { Command, CommanderError, Option as Flag } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { compare, OUTLIER_RULES, SORTS, TESTS } from '../commands/compare.ts';
import type { OptionName } from '../config/options.ts';
import { yesOrNo } from '../config/values.ts';
import { messageOf } from '../errors.ts';
import { block } from '../report/text.ts';
import { addFlags, allBut } from './flags.ts';
import { perform, performLive } from './perform.ts';

const REPORTS: OptionName[] = ['json', 'markdown', 'html', 'config'];
const COMPARING: OptionName[] = [
  ...REPORTS,
  'format',
  'only',
  'metrics',
  'threshold',
  'alpha',
  'fail-on',
];
const GATE_ONLY: OptionName[] = ['history', 'keep', 'shard', 'paths'];
const EXAMPLE = `
Example:
  perf-gate run --setup 'cargo build --release' --command 'target/release/app data/large.txt'

Exit status: 0 passes, 1 fails on its verdict, 2 anything else went wrong.`;

// A command loads its code when it is chosen, so that none pays for the others at start-up.
function createProgram(finish: (status: number) => void): Command {
  const program = new Command('perf-gate')
    .description('Finds out whether a change made your benchmarks slower.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLE)
    .exitOverride();
  const define = (
    name: string,
    description: string,
    options: OptionName[],
    act: (command: Command) => Promise<number>,
  ) => {
    const command = addFlags(program.command(name).description(description), options);
    return command.action(async () => finish(await act(command)));
  };

  define('run', 'Measure base against head and give a verdict', allBut(), (command) =>
    performLive(command, async (settings, context) => {
      const { history: file } = settings;
      // The config file may hold the action's `history: true`, which names no file.
      if (file === undefined || yesOrNo.safeParse(file).success) {
        return (await import('../commands/run.ts')).run(settings, context);
      }
      const { runWithHistory } = await import('../commands/track.ts');
      const { fileStore } = await import('../history/file-store.ts');
      return runWithHistory(settings, context, { store: fileStore(resolve(file)), record: true });
    }),
  );

  define('compare', 'Judge two saved outputs, as benchstat does', COMPARING, (command) =>
    perform(command, (settings) => {
      const [before = '', after = ''] = command.args;
      return compare(before, after, settings, command.opts());
    }),
  )
    .argument('<old>', 'A saved output, or a folder of them')
    .argument('<new>', 'The same, after the change')
    .addOption(new Flag('--test <name>', 'Mann-Whitney, or Welch (utest)').choices(TESTS))
    .addOption(
      new Flag('--outliers <rule>', 'Which samples to set aside (iqr)').choices(OUTLIER_RULES),
    )
    .addOption(new Flag('--sort <order>', 'The order of the rows (none)').choices(SORTS));

  const calibrating = allBut(...GATE_ONLY, 'base', 'explain', 'fail-on');
  define(
    'calibrate',
    'Measure a revision against itself, to see what this machine can resolve',
    calibrating,
    (command) =>
      performLive(command, async (settings, context) =>
        (await import('../commands/calibrate.ts')).calibrate(settings, context),
      ),
  );

  define(
    'merge',
    'Join the results of shards into one verdict',
    [...REPORTS, 'fail-on'],
    (command) =>
      perform(command, async () => (await import('../commands/merge.ts')).mergeFiles(command.args)),
  ).argument('<files...>', "Each shard's --json");

  define('history', 'Show trends, steps and creep', [...REPORTS, 'threshold', 'only'], (command) =>
    perform(command, async (settings) =>
      (await import('../commands/history.ts')).history(command.args[0] ?? '', settings),
    ),
  ).argument('<file>', 'A history file');

  define(
    'bisect',
    'Find the commit that made it slower',
    allBut(...GATE_ONLY, 'base', 'head'),
    (command) =>
      performLive(command, async (settings, context) =>
        (await import('../commands/bisect.ts')).bisect(command.opts(), settings, context),
      ),
  )
    .requiredOption('--good <revision>', 'A revision that is fast')
    .requiredOption('--bad <revision>', 'A later one that is slow');

  define('init', 'Write a workflow for the project in this folder', [], async () => {
    const { init } = await import('../commands/init.ts');
    process.stdout.write(await init(process.cwd()));
    return 0;
  });

  return program;
}

export async function main(argv: string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, is no error of ours.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exitCode = 2;
    });
  }
  let status = 0;
  try {
    await createProgram((finished) => (status = finished)).parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    process.stderr.write(`error: ${block(messageOf(error))}\n`);
    return 2;
  }
}
