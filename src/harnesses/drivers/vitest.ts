import { join } from 'node:path';
import { quote, SimpleCommand } from './command.ts';
import type { Driver, Site, Step } from './driver.ts';
import { batches, exactly } from './filters.ts';

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;
const LAUNCHER = /^(vitest|npx|pnpx|bunx|npm|pnpm|yarn|bun)$/;
const OUTPUT_FLAGS = ['--outputJson', '--outputFile', '--outputFile.json', '--reporter'];

function runsBench(command: SimpleCommand): boolean {
  const position = command.find(/^vitest(@.*)?$/);
  return position >= 0 && command.find(LAUNCHER) === 0 && command.words[position + 1] === 'bench';
}

const evaluate = (command: SimpleCommand, site: Site, expression: string) =>
  site.ask({ command: command.beside(quote([process.execPath, '-p', expression])) });

/** The script of package.json that a command such as `npm run bench` stands for. */
export async function scriptOf(
  command: SimpleCommand,
  site: Site,
): Promise<SimpleCommand | undefined> {
  if (command.find(PACKAGE_MANAGER) !== 0) return undefined;
  const name = command.words.slice(1).find((word) => !/^(-|run(-script)?$)/.test(word));
  const lookUp = `require('./package.json').scripts[${JSON.stringify(name)}]`;
  return SimpleCommand.parse((await evaluate(command, site, lookUp)) ?? '', site.env);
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
