import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm, lists } from './forms.ts';
import type { Harness } from './harness.ts';
import { benchmarkFailed, metric, metricsOf, runFailed } from './metrics.ts';
import { numberTwins } from './twins.ts';

const version4 = z.object({
  files: z.array(
    z.object({
      filepath: z.string(),
      groups: z.array(
        z.object({
          fullName: z.string(),
          benchmarks: z.array(z.object({ name: z.string(), mean: z.number().nullish() })),
        }),
      ),
    }),
  ),
});

function timed(name: string, milliseconds: number | null | undefined) {
  if (typeof milliseconds !== 'number')
    throw benchmarkFailed(name, 'It has no result, so it threw.');
  return { name, metrics: metricsOf(name, [metric(milliseconds, 'ms')]) };
}

function readVersion4({ files }: z.infer<typeof version4>): Measurement[] {
  return files.flatMap(({ filepath, groups }) =>
    groups.flatMap(({ fullName, benchmarks }) =>
      benchmarks.map(({ name, mean }) => ({
        ...timed(name, mean),
        scope: fullName,
        selector: [...fullName.split(' > ').slice(1), name].join(' '),
        location: { file: filepath },
      })),
    ),
  );
}

const task = z.object({
  name: z.string(),
  latency: z.object({ mean: z.number() }).nullish(),
  /** A result that `bench.from()` loaded, and that was not measured. */
  fromStore: z.boolean().optional(),
});
const test = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
  location: z.object({ line: z.int() }).nullish(),
  benchmarks: z.array(z.object({ tasks: z.array(task) })).default([]),
});
const version5 = z.object({
  success: z.boolean(),
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().optional(),
      assertionResults: z.array(test),
    }),
  ),
});

function readTest(found: z.infer<typeof test>, file: string): Measurement[] {
  const selector = [...found.ancestorTitles, found.title].join(' > ');
  if (found.status === 'failed')
    throw benchmarkFailed(selector, found.failureMessages?.[0]?.split('\n')[0]);
  return found.benchmarks
    .flatMap(({ tasks }) => tasks.filter(({ fromStore }) => !fromStore))
    .map(({ name, latency }) => ({
      ...timed(name, latency?.mean),
      scope: `${file.replaceAll('\\', '/').replace(/^\.\//, '')} > ${selector}`,
      selector,
      location: { file, line: found.location?.line },
    }));
}

function readVersion5({ success, testResults }: z.infer<typeof version5>): Measurement[] {
  const measurements = testResults.flatMap(({ name, status, message, assertionResults }) => {
    const own = assertionResults.flatMap((each) => readTest(each, name));
    if (status === 'failed') throw runFailed(name, message);
    return own;
  });
  if (!success && testResults.length > 0)
    throw runFailed('the benchmarks', 'Vitest reports no success.');
  return measurements;
}

export const vitest: Harness = {
  name: 'vitest',
  advice:
    'Add --reporter=json --outputFile=results.json (vitest 5) or --outputJson results.json ' +
    '(vitest 4), and set results-file to results.json.',
  unreadTable:
    /^ +name +hz +min +max +mean |^ *BENCH +Summary|^No benchmark files found|^JSON report written to /m,
  forms: [
    jsonForm({
      isOne: (document) => has(document, 'files') && lists(document.files, 'filepath', 'groups'),
      keys: ['filepath', 'groups'],
      schema: version4,
      read: (report) => numberTwins(readVersion4(report)),
    }),
    jsonForm({
      isOne: (document) => has(document, 'numTotalTests', 'testResults'),
      keys: ['numTotalTests'],
      schema: version5,
      read: (report) => numberTwins(readVersion5(report)),
    }),
  ],
};
