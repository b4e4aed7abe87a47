import type { Measurement } from '../measurement.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metricsOf, printedMetric } from './metrics.ts';

const RESULT = / x ([\d,.]+) ops\/sec (?:±|\+\/-)[\d.]+% \(\d+ runs? sampled\)/;
// A benchmark that threw prints its name, a colon and a space, then the error's fields if any.
const FAILURE = /^(.+): $|^(.+?): (?:\w*Error\b|message: )/;

function read({ text }: Output): Measurement[] {
  return text.split('\n').flatMap((line) => {
    const match = RESULT.exec(line);
    if (!match) {
      const [, bare, withError] = FAILURE.exec(line) ?? [];
      const failed = bare ?? withError;
      if (failed !== undefined)
        throw benchmarkFailed(failed.trim(), 'It printed no rate, so it threw.');
      return [];
    }
    const name = line.slice(0, match.index).trim();
    return [{ name, metrics: metricsOf(name, [printedMetric(match[1] ?? '', 'ops/sec')]) }];
  });
}

export const benchmarkJs: Harness = {
  name: 'benchmark.js',
  advice: "Print each result: suite.on('cycle', (event) => console.log(String(event.target))).",
  neverRepeats: true,
  forms: [{ recognises: ({ text }) => RESULT.test(text) || /^Fastest is ?$/m.test(text), read }],
};
