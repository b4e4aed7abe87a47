import { Command, CommanderError, Option as Flag } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { OptionName } from '../config/options.ts';
import { messageOf } from '../errors.ts';
import { block } from '../report/text.ts';
import { addFlags, allBut } from './flags.ts';
import { perform, performLive } from './perform.ts';

const REPORTS: OptionName[] = ['json', 'markdown', 'html', 'config'];
const EXAMPLE = `
Example:
  perf-gate run --setup 'cargo build --release' --command 'target/release/app data/large.txt'

Exit status: 0 passes, 1 fails on its verdict, 2 anything else went wrong.`;

// Each command loads its code when it is chosen, so that none pays for the others at start-up.
function createProgram(finish: (status: number) => void): Command {
  const program = new Command('perf-gate')
    .description('Finds out whether a change made your benchmarks slower.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLE)
    .exitOverride();
  const define = (
    usage: string,
    description: string,
    options: OptionName[],
    act: (command: Command) => Promise<number>,
  ) => {
    const command = addFlags(program.command(usage).description(description), options);
    return command.action(async () => finish(await act(command)));
  };

  define('run', 'Measure base against head and give a verdict', allBut(), (command) =>
    performLive(command, async (settings, context) => {
      const { run } = await import('../commands/run.ts');
      return run(settings, context);
    }),
  );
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
