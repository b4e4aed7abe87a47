import type { Measurement } from '../measurement.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metricsOf, printedMetric } from './metrics.ts';

const RESULT = / x ([\d,.]+) ops\/sec (?:±|\+\/-)[\d.]+% \((\d+) runs? sampled\)/;
// A benchmark that threw prints its name, a colon and a space, then the error's own fields if any.
const FAILURE = /^(.+): $/;
const FAILURE_WITH_FIELDS = /^(.+?): [a-z]\w*: /;
const LOG_LEVEL = /^(warn(ing)?|note|info|debug|error)$/i;

function read({ text }: Output): Measurement[] {
  return text.split('\n').flatMap((line, index, lines) => {
    const match = RESULT.exec(line);
    if (match) {
      const name = line.slice(0, match.index).trim();
      if (match[2] === '0') throw benchmarkFailed(name, 'It was aborted.');
      return [{ name, metrics: metricsOf(name, [printedMetric(match[1] ?? '', 'ops/sec')]) }];
    }
    const amongResults = [lines[index - 1], lines[index + 1]].some((each) =>
      RESULT.test(each ?? ''),
    );
    const failed = (FAILURE.exec(line) ??
      (amongResults ? FAILURE_WITH_FIELDS.exec(line) : null))?.[1];
    if (failed === undefined || LOG_LEVEL.test(failed)) return [];
    throw benchmarkFailed(failed.trim(), 'It printed no rate, so it threw.');
  });
}

export const benchmarkJs: Harness = {
  name: 'benchmark.js',
  advice: "Print each result: suite.on('cycle', (event) => console.log(String(event.target))).",
  neverRepeats: true,
  forms: [{ recognises: ({ text }) => RESULT.test(text) || /^Fastest is ?$/m.test(text), read }],
};
