import { benchmarkJs } from './benchmark-js.ts';
import { cargo } from './cargo.ts';
import { catch2 } from './catch2.ts';
import type { Driver } from './driver.ts';
import { go } from './go.ts';
import { googleBenchmark } from './google-benchmark.ts';
import { hyperfine } from './hyperfine.ts';
import { jmh } from './jmh.ts';
import { pyperf } from './pyperf.ts';
import { pytest } from './pytest.ts';
import { tinybench } from './tinybench.ts';
import { vitest } from './vitest.ts';

/** In the order that they are asked. Those that have to search a binary come last. */
export const DRIVERS: readonly Driver[] = [
  go,
  cargo,
  pytest,
  vitest,
  jmh,
  hyperfine,
  pyperf,
  benchmarkJs,
  tinybench,
  googleBenchmark,
  catch2,
];
