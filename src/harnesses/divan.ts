import type { Measurement } from '../measurement.ts';
import { cargoForm } from './cargo.ts';
import type { Harness } from './harness.ts';
import { benchmarkFailed, metricsOf, printedMetric, unprefixedMetric } from './metrics.ts';

const HEADER = /^(\S+) +fastest +│ slowest +│ median /m;
const BRANCH = /^([│ ]*)[├╰]─ /;
const VALUE = /^([\d.]+)(?: (\S+))?$/;
const INDENT = 3;

/** The first column holds the tree, the name and the fastest time. Five more follow. */
function columnsOf(line: string) {
  const cells = line.split('│');
  if (cells.length < 6) return undefined;
  const [, value, unit] = VALUE.exec(cells.at(-4)?.trim() ?? '') ?? [];
  return { first: cells.slice(0, -5).join('│').trimEnd(), value, unit };
}

function readTree(lines: string[]): Measurement[] {
  const measurements: Measurement[] = [];
  let path: string[] = [];
  let unfinished = false;
  let block: string | undefined;
  for (const line of lines) {
    const root = HEADER.exec(line)?.[1];
    if (root !== undefined) path = [root];
    if (root !== undefined || path.length === 0) continue;
    const branch = BRANCH.exec(line);
    const columns = columnsOf(line.slice(branch?.[0].length));
    if (branch) {
      if (unfinished) break;
      // A name is printed before its benchmark runs, so prints can push the columns further down.
      const label = columns?.first ?? line.slice(branch[0].length);
      const cut = !columns || columns.value !== undefined ? label.lastIndexOf('  ') : -1;
      path = [
        ...path.slice(0, (branch[1]?.length ?? 0) / INDENT + 1),
        label.slice(0, cut < 0 ? undefined : cut).trim(),
      ];
      unfinished = !columns || columns.value !== undefined;
      block = undefined;
    }
    if (!columns) continue;
    const { first, value, unit } = columns;
    if (value === undefined) {
      if (first.endsWith(':')) block = first.replaceAll('│', '').trim().slice(0, -1);
    } else if (unfinished) {
      const name = path.join('::');
      measurements.push({ name, metrics: metricsOf(name, [printedMetric(value, unit ?? '')]) });
      unfinished = false;
    } else {
      // Under a result come its counters, then a count and a size for each kind of allocation.
      const name = block === undefined ? undefined : `${block} ${unit ? 'bytes' : 'count'}`;
      measurements.at(-1)?.metrics.push(unprefixedMetric(value, unit ?? 'count', name));
    }
  }
  if (unfinished) throw benchmarkFailed(path.join('::'), 'It started and gave no result.');
  return measurements;
}

export const divan: Harness = {
  name: 'divan',
  advice: 'Check that the filter matches a benchmark, and give a built binary the flag --bench.',
  forms: [cargoForm((text) => HEADER.test(text) || /^Timer precision: \d/m.test(text), readTree)],
};
