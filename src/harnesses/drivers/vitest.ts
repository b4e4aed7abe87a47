import { join } from 'node:path';
import type { SimpleCommand } from './command.ts';
import type { Driver, Step } from './driver.ts';
import { batches, exactly } from './filters.ts';
import { evaluate, scriptOf } from './package-script.ts';

const LAUNCHER = /^(vitest|npx|pnpx|bunx|npm|pnpm|yarn|bun)$/;
const OUTPUT_FLAGS = ['--outputJson', '--outputFile', '--outputFile.json', '--reporter'];

function runsBench(command: SimpleCommand): boolean {
  const position = command.find(/^vitest(@.*)?$/);
  return position >= 0 && command.find(LAUNCHER) === 0 && command.words[position + 1] === 'bench';
}

export const vitest: Driver = {
  formats: ['vitest'],
  async open(typed, site) {
    const direct = runsBench(typed);
    const call = direct ? typed : await scriptOf(typed, site);
    if (!call || !runsBench(call) || (!direct && call.has(...OUTPUT_FLAGS))) return undefined;
    const version = await evaluate(typed, site, `require('vitest/package.json').version`);
    if (version === undefined) return undefined;

    const command = site.results ? typed.without(...OUTPUT_FLAGS) : typed;
    const given = (...flags: string[]) => call.has(...flags) || typed.has(...flags);
    const file = site.results && join(site.results, 'run.json');
    const output =
      Number.parseInt(version) >= 5
        ? ['--reporter=default', '--reporter=json', `--outputFile=${file ?? ''}`]
        : [`--outputJson=${file ?? ''}`];
    const flags = [
      // npm keeps the flags before `--` for itself.
      ...(typed.find(/^npm$/) === 0 && !typed.has('--') ? ['--'] : []),
      ...(given('--run') ? [] : ['--run']),
      ...(file ? output : []),
    ];
    const step = (...filter: string[]): Step => ({
      command: command.with([...flags, ...filter]),
      format: 'vitest',
      writesResults: true,
    });
    return {
      narrows: !given('-t', '--testNamePattern'),
      steps: ({ wanted }) =>
        wanted
          ? batches(wanted.map(({ name, selector = name }) => selector)).map((names) =>
              step('-t', exactly(names)),
            )
          : [step()],
    };
  },
};
