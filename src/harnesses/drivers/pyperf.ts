import { join } from 'node:path';
import type { SimpleCommand } from './command.ts';
import type { Driver, Site } from './driver.ts';

const DURATION_FLAGS = ['-p', '--processes', '--fast', '--rigorous', '--debug-single-value'];

/** Where pyperf's own flags go: after its subcommand, or after a script that uses it. */
async function flagsPosition(command: SimpleCommand, site: Site): Promise<number | undefined> {
  if (command.find(/^(python[\d.]*|pypy[\d.]*|py|pyperf|uv|poetry|pdm)$/) !== 0) return undefined;
  const subcommand = command.words.findIndex(
    (word, index, all) =>
      /^(timeit|command)$/.test(word) && /pyperf(\.exe)?$/.test(all[index - 1] ?? ''),
  );
  if (subcommand >= 0) return subcommand + 1;
  const script = command.find(/\.py$/);
  const markers = ['pyperf.Runner(', 'from pyperf import'];
  const uses = script > 0 && (await site.ask({ command: command.search(script, markers) }));
  return uses ? script + 1 : undefined;
}

export const pyperf: Driver = {
  formats: ['pyperf'],
  async open(typed, site) {
    const position = await flagsPosition(typed, site);
    if (position === undefined) return undefined;
    // After `pyperf command`, an `-o` may be the measured program's.
    const ownsFlags = site.results && typed.words[position - 1] !== 'command';
    const command = ownsFlags ? typed.without('-o', '--output', '--append') : typed;
    const output = site.results ? ['--output', join(site.results, 'run.json')] : [];
    const script = command.find(/\.py$/);
    const inCode =
      script > 0 && (await site.ask({ command: command.search(script, ['processes=']) }));
    return {
      narrows: false,
      ownDuration: Boolean(inCode) || command.has(...DURATION_FLAGS),
      steps: ({ shorten }) => [
        {
          // Our launches take the place of its processes. Each keeps its warm-up and its values.
          command: command.with([...output, ...(shorten ? ['--processes', '1'] : [])], position),
          format: 'pyperf',
          writesResults: true,
        },
      ],
    };
  },
};
