import type { BySide } from '../result.ts';
import { tally, totalOf, type Placed } from './difference.ts';

const HARNESS =
  /\/(tinybench|mitata|benchmark|pytest_benchmark|pyperf|(criterion|divan)-[\d.]+)\/|\/testing\/benchmark\.go | <?(criterion|divan|test::(bench|ns_iter)|benchmark::|Catch::)/;
const LOADER = /importlib|\/_pytest\/|node:internal\/modules|\/node_modules\/(@?vitest|vite)/;

/** The stacks below the harness's timing loop: not its start-up, imports or statistics. */
function belowHarness(samples: Placed[]): Placed[] {
  const isHarness = ({ origin = '' }) => HARNESS.test(origin);
  const known = samples.some(({ stack }) => stack.some(isHarness));
  return samples.flatMap((sample) => {
    const start = sample.stack.findLastIndex(isHarness) + 1;
    const stack = sample.stack.slice(start);
    if (
      known &&
      stack.some(({ origin = '' }) => LOADER.test(origin) && !origin.includes('module-'))
    )
      return [];
    // A sample with no stack is the time that a tracer does not divide up.
    const timed =
      sample.stack.length === 0 ||
      stack.some(({ own, dependency }) => own ?? (start > 0 && dependency));
    return timed ? [{ ...sample, stack }] : [];
  });
}

/**
 * The part of each profile that a harness timed for one benchmark. Some harnesses cannot run one
 * alone; its stacks then begin with the function that is declared along with its name.
 */
export function timedPart(profiles: BySide<Placed[]>, benchmark: string): BySide<Placed[]> {
  const timed = { base: belowHarness(profiles.base), head: belowHarness(profiles.head) };
  const entryOf = ({ stack }: Placed) => stack.find(({ own }) => own)?.own;
  const isNamed = (sample: Placed) =>
    entryOf(sample)?.opening?.split(/['"`]/).includes(benchmark) === true ||
    entryOf(sample)?.name === benchmark;
  const named = { base: timed.base.filter(isNamed), head: timed.head.filter(isNamed) };
  const entries = tally(timed, (sample) => [entryOf(sample)?.key ?? '']).size;
  const enough = (side: 'base' | 'head') =>
    totalOf(named[side], 'cost') > totalOf(timed[side], 'cost') / entries / 2;
  return enough('base') && enough('head') ? named : timed;
}
