import * as z from 'zod';
import type { Measurement } from '../measurement.ts';
import { cargoForm } from './cargo.ts';
import { has, jsonForm } from './forms.ts';
import type { Harness } from './harness.ts';
import { BENCH, linesOf, readBenchLines } from './libtest.ts';
import { addToLast, metric, metricsOf, printedMetric, unprefixedMetric } from './metrics.ts';

// Lower bound, estimate, upper bound. The percentages of a `change:` block have no unit.
const ESTIMATE = /(time|thrpt): +\[ *[\d.]+ +\S+ +([\d.]+) +(\S+) +[\d.]+ +[^\s\]]+\] *$/m;
const PROGRESS = /^Benchmarking .*: (Warming up|Collecting|Analyzing)/m;

function readEstimates(lines: string[]): Measurement[] {
  const measurements: Measurement[] = [];
  let previous = '';
  for (const line of lines) {
    const match = ESTIMATE.exec(line);
    if (!match) {
      if (line !== '' && !PROGRESS.test(line)) previous = line;
      continue;
    }
    const [, kind, value = '', unit = ''] = match;
    if (kind === 'thrpt') {
      addToLast(measurements, unprefixedMetric(value, unit));
      continue;
    }
    // A long name has a line to itself.
    const name = line.slice(0, match.index).trim() || previous.trim();
    measurements.push({ name, metrics: metricsOf(name, [printedMetric(value, unit)]) });
  }
  return measurements;
}

export const criterion: Harness = {
  name: 'criterion',
  aliases: ['criterion.rs', 'cargo-criterion'],
  advice: 'Check that the filter matches a benchmark, and give a built binary the flag --bench.',
  forms: [
    cargoForm(
      (text) =>
        [ESTIMATE, PROGRESS, BENCH, /^Gnuplot not found, using|^Testing .*\nSuccess$/m].some(
          (sign) => sign.test(text),
        ),
      (lines) => [...readEstimates(lines), ...readBenchLines(linesOf('others', lines))],
    ),
    // From `cargo criterion --message-format=json`.
    jsonForm({
      isOne: (document) => has(document, 'reason') && document.reason === 'benchmark-complete',
      keys: ['benchmark-complete'],
      schema: z.object({
        id: z.string(),
        typical: z.object({ estimate: z.number(), unit: z.string() }),
      }),
      read: ({ id, typical }) => [
        { name: id, metrics: metricsOf(id, [metric(typical.estimate, typical.unit)]) },
      ],
    }),
  ],
};
