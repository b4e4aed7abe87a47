import { join } from 'node:path';
import type { Driver, Step } from './driver.ts';
import { batches } from './filters.ts';

/** Its help text where it is linked in, and its symbols where it is a shared library. */
const MARKERS = ['number of samples to collect', '_ZN5Catch9Benchmark'];
const DURATION_FLAGS = ['--benchmark-samples', '--benchmark-warmup-time', '--benchmark-resamples'];
const SHORT = ['--benchmark-samples', '20', '--benchmark-resamples', '1000'];

const escapeSpec = (testCase: string) => testCase.replace(/[\\,[\]~"*]/g, '\\$&');

export const catch2: Driver = {
  formats: ['catch2'],
  async open(typed, site) {
    if (!typed.isLocal) return undefined;
    if (!(await site.ask({ command: typed.search(0, MARKERS) }))) return undefined;
    const command = site.results ? typed.without('-r', '--reporter', '-o', '--out') : typed;
    const output = site.results ? ['-r', 'xml', '-o', join(site.results, 'run.xml')] : [];
    return {
      narrows: true,
      ownDuration: command.has(...DURATION_FLAGS),
      steps({ wanted, shorten }) {
        const step = (...spec: string[]): Step => ({
          command: command.with([...output, ...(shorten ? SHORT : []), ...spec]),
          format: 'catch2',
          writesResults: true,
        });
        if (!wanted) return [step()];
        const testCases = wanted.map(({ name, selector = name }) => selector);
        return batches(testCases).map((names) => step(names.map(escapeSpec).join(',')));
      },
    };
  },
};
