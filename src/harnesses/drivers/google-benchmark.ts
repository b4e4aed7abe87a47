import { join } from 'node:path';
import type { Driver, Step } from './driver.ts';
import { batches, exactly, pacedBatches } from './filters.ts';

const FORMAT = 'google-benchmark';
/** Its help text where it is linked in, and its symbols where it is a shared library. */
const MARKERS = ['[--benchmark_list_tests', '_ZN9benchmark8internal'];

export const googleBenchmark: Driver = {
  formats: [FORMAT],
  async open(command, site) {
    if (!command.isLocal) return undefined;
    if (!(await site.ask({ command: command.search(0, MARKERS) }))) return undefined;
    const output = site.results
      ? [`--benchmark_out=${join(site.results, 'run.json')}`, '--benchmark_out_format=json']
      : [];
    // The last use of a flag wins. Seconds without a unit suit every version.
    const step = (seconds?: number, ...flags: string[]): Step => ({
      command: command.with([
        ...output,
        ...(seconds === undefined ? [] : [`--benchmark_min_time=${seconds}`]),
        ...flags,
      ]),
      format: FORMAT,
      writesResults: true,
    });
    return {
      narrows: true,
      ownDuration:
        command.has('--benchmark_min_time') ||
        command.assigns('BENCHMARK_MIN_TIME') ||
        'BENCHMARK_MIN_TIME' in site.env,
      rehearsal: { steps: [step(1e-9, '--benchmark_repetitions=1')], timed: true },
      steps: ({ wanted, shorten, profiled }) =>
        wanted
          ? pacedBatches(wanted, shorten && !profiled).map(({ ms, names }) =>
              step(ms && ms / 1000, `--benchmark_filter=${exactly(names)}`),
            )
          : [step()],
    };
  },
  reach: ({ command }) => ({
    narrows: true,
    steps: ({ wanted = [] }) =>
      batches(wanted.map(({ name }) => name)).map((names) => ({
        command,
        env: { BENCHMARK_FILTER: exactly(names) },
      })),
  }),
};
