import type { Measurement } from '../measurement.ts';
import { cargoForm } from './cargo.ts';
import type { Harness } from './harness.ts';
import {
  addToLast,
  benchmarkFailed,
  metricsOf,
  NO_RESULT,
  printedMetric,
  unprefixedMetric,
} from './metrics.ts';
import { numberTwins } from './twins.ts';

const HEADER = /^(\S+ +)fastest +│ slowest +│ median /m;
const BRANCH = /^([│ ]*)[├╰]─ /;
const VALUE = /^([\d.]+)(?: (\S+))?$/;
const BLOCK = /^[│ ]+([a-z][a-z ]*): +│/;
const NOTHING_TO_RUN = 'No benchmark function registered';
const INDENT = 3;
const DIGITS = 4;

/** The median, which is the fourth column from the end. The tree and names can hold `│` too. */
function medianIn(line: string) {
  const [, value, unit] = VALUE.exec(line.split('│').at(-4)?.trim() ?? '') ?? [];
  if (value === undefined) return undefined;
  // Divan drops final zeros, but `2 ms` is as exact as `2.001 ms`.
  const padded = (value.includes('.') ? value : `${value}.`).padEnd(DIGITS + 1, '0');
  return { value: padded, unit: unit === 'm' ? 'min' : unit };
}

function readTree(lines: string[]): Measurement[] {
  const trees: Measurement[][] = [];
  let measurements: Measurement[] = [];
  let path: string[] = [];
  let nameWidth = 0;
  // A name is printed before its benchmark runs, so prints can push the result further down.
  let running = false;
  let block: string | undefined;
  for (const line of lines) {
    const root = HEADER.exec(line)?.[1];
    if (root !== undefined) {
      if (running) break;
      [path, nameWidth] = [[root.trim()], root.length];
      trees.push((measurements = []));
    }
    if (path.length === 0) continue;
    const median = medianIn(line);
    const branch = BRANCH.exec(line)?.[0];
    if (branch !== undefined) {
      if (running) break;
      const end = line.indexOf('  ', nameWidth - 2);
      const label = line.slice(branch.length, end < 0 ? undefined : end).trim();
      path = [...path.slice(0, branch.length / INDENT), label];
      running = median !== undefined || !(line.endsWith('│') || line.includes(NOTHING_TO_RUN));
      block = undefined;
    }
    if (!median) {
      block = BLOCK.exec(line)?.[1] ?? block;
    } else if (running) {
      const name = path.join('::');
      const time = printedMetric(median.value, median.unit ?? '');
      measurements.push({ name, metrics: metricsOf(name, [time]) });
      running = false;
    } else {
      // Under a result come its counters, then a count and a size for each kind of allocation.
      const name = block === undefined ? undefined : `${block} ${median.unit ? 'bytes' : 'count'}`;
      addToLast(measurements, unprefixedMetric(median.value, median.unit ?? 'count', name));
    }
  }
  if (running) throw benchmarkFailed(path.join('::'), NO_RESULT);
  // Two types or arguments can be shown alike.
  return trees.flatMap((tree) => numberTwins(tree));
}

export const divan: Harness = {
  name: 'divan',
  advice: 'Check that the filter matches a benchmark, and give a built binary the flag --bench.',
  forms: [cargoForm((text) => HEADER.test(text) || /^Timer precision: \d/m.test(text), readTree)],
};
