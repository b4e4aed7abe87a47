import { escapeRegExp } from '../../regexp.ts';
import { hasFlag, quote } from './command.ts';
import type { Driver, Request, Step } from './driver.ts';
import { pacedBatches } from './filters.ts';
import { intercept, type Call } from './intercept.ts';

/** With `benchmem`, an iteration too short for the clock still has figures on its line. */
const ONCE = { benchtime: '1x', count: '1', benchmem: 'true' };

/** Go matches each level of a name apart, and without the `-8` that it appends for GOMAXPROCS. */
function patternOf(name: string): string {
  const levels = name.split('/').map(escapeRegExp);
  return `${levels
    .map((level) => `^${level}`)
    .join('$/')
    .replace(/(-\d+)$/, '($1)?')}$`;
}

/** Runs the binary with these flags in place of any that it was given. */
function stepOf({ binary, args, cwd, env }: Call, flags: Record<string, string | undefined>): Step {
  const ours = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : { flag: `-test.${name}`, value },
  );
  // Under `go test -json` the binary frames its lines for a converter that is no longer there.
  const theirs = args.filter(
    (word) => word !== '-test.v=test2json' && !hasFlag([word], ...ours.map(({ flag }) => flag)),
  );
  const command = quote([binary, ...ours.map(({ flag, value }) => `${flag}=${value}`), ...theirs]);
  return { command, cwd, env, format: 'go' };
}

function stepsOf(call: Call, { wanted, shorten }: Request): Step[] {
  if (!wanted) return [stepOf(call, {})];
  return pacedBatches(wanted, shorten).map(({ ms, names }) =>
    stepOf(call, {
      run: '^$',
      bench: names.map(patternOf).join('|'),
      benchtime: ms === undefined ? undefined : `${ms}ms`,
    }),
  );
}

export const go: Driver = {
  formats: ['go'],
  async open(command, site) {
    const { words } = command;
    if (command.find(/^go$/) !== 0 || !words.slice(1, 4).includes('test')) return undefined;
    const benchmarks = command.has('-bench', '--bench', '-test.bench');
    const ownStarter = command.has('-exec', '--exec') || site.env.GOFLAGS?.includes('-exec');
    if (!benchmarks || ownStarter) return undefined;

    // `-C` has to be the first flag.
    const afterTest = words.indexOf('test') + 1;
    const folderWords = words[afterTest] === '-C' ? 2 : Number(words[afterTest]?.startsWith('-C='));
    const calls = await intercept(site, 'copy', (starter) =>
      command.with(
        ['-exec', starter.map((word) => `"${word}"`).join(' ')],
        afterTest + folderWords,
      ),
    );
    if (calls.length === 0) return undefined;
    return {
      narrows: true,
      ownDuration: calls.some(({ args }) => hasFlag(args, '-test.benchtime')),
      rehearsal: { steps: calls.map((call) => stepOf(call, ONCE)), timed: true },
      steps: ({ wanted, shorten }) =>
        calls.flatMap((call, index) =>
          stepsOf(call, { shorten, wanted: wanted?.filter(({ step }) => step === index) }),
        ),
    };
  },
};
