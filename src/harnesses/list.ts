import { benchmarkJs } from './benchmark-js.ts';
import { benchmarkDotNet } from './benchmarkdotnet.ts';
import { catch2 } from './catch2.ts';
import { criterion } from './criterion.ts';
import { divan } from './divan.ts';
import { go } from './go.ts';
import { googleBenchmark } from './google-benchmark.ts';
import { gungraun } from './gungraun.ts';
import type { Harness } from './harness.ts';
import { hyperfine } from './hyperfine.ts';
import { jmh } from './jmh.ts';
import { biggerIsBetter, json, smallerIsBetter } from './json.ts';
import { julia } from './julia.ts';
import { libtest } from './libtest.ts';
import { mitata } from './mitata.ts';
import { pyperf } from './pyperf.ts';
import { pytestBenchmark } from './pytest-benchmark.ts';
import { tinybench } from './tinybench.ts';
import { vitest } from './vitest.ts';

export const HARNESSES: readonly Harness[] = [
  go,
  libtest,
  criterion,
  divan,
  gungraun,
  hyperfine,
  pytestBenchmark,
  pyperf,
  googleBenchmark,
  catch2,
  jmh,
  vitest,
  tinybench,
  mitata,
  benchmarkJs,
  benchmarkDotNet,
  julia,
  json,
  smallerIsBetter,
  biggerIsBetter,
];

export const FORMATS = HARNESSES.map(({ name }) => name);

const squashed = (name: string) => name.toLowerCase().replace(/[\s._-]/g, '');

/** The format that a user means by `name`, which may also name one of its forms: `catch2-xml`. */
export function findFormat(name: string): string | undefined {
  const wanted = [squashed(name), squashed(name).replace(/(json|xml|console|text|bencher)$/, '')];
  return HARNESSES.find((harness) =>
    [harness.name, ...(harness.aliases ?? [])].some((each) => wanted.includes(squashed(each))),
  )?.name;
}
