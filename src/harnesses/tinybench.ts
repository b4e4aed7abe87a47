import * as z from 'zod';
import { GateError } from '../errors.ts';
import type { Measurement } from '../measurement.ts';
import { has, jsonForm, lists } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metric, metricsOf, printedMetric } from './metrics.ts';
import { numberTwins } from './twins.ts';

const MEAN_COLUMN = /^(?:Latency av\w+|Average Time) \((\w+)\)$/;
const HEADER = /^│.*│ *Task [Nn]ame *│/m;
const CELL = / *(?:(['"`])((?:(?!\1)[^\\]|\\.)*)\1 *|(?! )([^│]*))│/gy;

/** A row of `bench.table()`, whose headings have changed from version to version. */
function readRow(row: Record<string, unknown>): Measurement {
  const name = String(row['Task name'] ?? row['Task Name']);
  const column = Object.keys(row).find((heading) => MEAN_COLUMN.test(heading)) ?? '';
  const mean = /^\d[\d,.]*(e[-+]\d+)?/.exec(String(row[column]))?.[0];
  if (mean === undefined)
    throw benchmarkFailed(name, typeof row.Error === 'string' ? row.Error : undefined);
  return {
    name,
    metrics: metricsOf(name, [printedMetric(mean, column.replace(MEAN_COLUMN, '$1'))]),
  };
}

/** `console.table` quotes strings, and a name may hold the character that divides the columns. */
const cellsOf = (line: string) =>
  [...line.slice(1).matchAll(CELL)].map(
    ([, , quoted, bare]) => quoted?.replace(/\\([\\'])/g, '$1') ?? bare?.trim(),
  );

function readTables({ text }: Output): Measurement[] {
  const tables: Record<string, unknown>[][] = [];
  let headings: (string | undefined)[] | undefined;
  for (const line of text.split('\n')) {
    if (HEADER.test(line)) {
      headings = cellsOf(line);
      tables.push([]);
    } else if (line.startsWith('└')) headings = undefined;
    else if (headings && line.startsWith('│')) {
      const cells = cellsOf(line).slice(0, headings.length);
      tables
        .at(-1)
        ?.push(Object.fromEntries(cells.map((cell, index) => [headings?.[index] ?? '', cell])));
    }
  }
  return tables.flatMap((rows) => numberTwins(rows.map(readRow)));
}

const result = z.object({
  latency: z.object({ mean: z.number() }).optional(),
  mean: z.number().optional(),
  error: z.unknown().optional(),
});
// Scripts print a task with its result inside it, or spread beside its name.
const task = result.extend({ name: z.string().optional(), result: result.nullish() });

function readTask(found: z.infer<typeof task>): Measurement {
  const { name } = found;
  if (name === undefined) {
    throw new GateError('bad-output', `tinybench's results have no names. ${tinybench.advice}`);
  }
  const { latency, mean = latency?.mean, error } = found.result ?? found;
  if (mean === undefined || error) throw benchmarkFailed(name, 'It has no result, so it threw.');
  return { name, metrics: metricsOf(name, [metric(mean, 'ms')]) };
}

const isResult = (found: unknown) =>
  has(found, 'period', 'totalTime') || has(found, 'state', 'runtimeVersion');

export const tinybench: Harness = {
  name: 'tinybench',
  advice: 'Print console.table(bench.table()) or JSON.stringify(bench.table()).',
  unreadTable: /'Task [Nn]ame': /,
  neverRepeats: true,
  forms: [
    { recognises: ({ text }) => HEADER.test(text), read: readTables },
    jsonForm({
      isOne: (document) =>
        lists(document, 'Task name', 'Samples') ||
        lists(document, 'Task name', 'Error') ||
        lists(document, 'Task Name', 'Margin'),
      keys: ['Task name', 'Samples'],
      schema: z.array(z.record(z.string(), z.unknown(), 'a task has no result, so it threw')),
      read: (rows) => numberTwins(rows.map(readRow)),
    }),
    jsonForm({
      isOne: (document) =>
        Array.isArray(document) &&
        document.some((each) => isResult(has(each, 'result') ? each.result : each)),
      keys: ['result', 'latency', 'samplesCount'],
      schema: z.array(task),
      read: (tasks) => numberTwins(tasks.map(readTask)),
    }),
  ],
};
