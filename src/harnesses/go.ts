import type { Measurement, Metric } from '../measurement.ts';
import { has } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metricsOf, printedMetric } from './metrics.ts';

const SIGNS = [
  /^Benchmark(?![a-z])\S*[ \t]+\d+[ \t]+[\d.]+ \S+\/op\b/m,
  /^goos: \w+\ngoarch: /m,
  /^(ok {2}|FAIL)\t\S+[\t ](\d+\.\d+s|\(cached\)|\[\w+ failed\])/m,
  /^--- FAIL: Benchmark|^testing: warning: no tests to run$/m,
];
const WHOLE_RESULT = /(Benchmark(?![a-z])\S*)\s+\d+(?=\s)/y;
const VALUE = /\s+([-+]?(?:\d[\d.]*(?:e[-+]?\d+)?|Inf|NaN))\s+(\S+)/y;
const LOG = /^\s+\S+\.go:\d+: /;
const FAILURE = /--- FAIL: (\S+)|^FAIL\t(\S+)/;

/** The value and unit pairs from `start` to the end of the line, if it holds nothing else. */
function valuesIn(line: string, start: number): Metric[] | undefined {
  const metrics: Metric[] = [];
  for (VALUE.lastIndex = start; VALUE.lastIndex < line.length;) {
    const [, value, unit] = VALUE.exec(line) ?? [];
    if (value === undefined || unit === undefined) return undefined;
    const found = printedMetric(value, unit, unit === 'ns/op' ? 'time' : unit);
    if (unit === 'ns/op') metrics.unshift(found);
    else metrics.push(found);
  }
  return metrics.length > 0 ? metrics : undefined;
}

/** Go ends a name with a tab before it runs the benchmark, so prints land on either side of it. */
function announcedName(line: string): string | undefined {
  const tab = line.indexOf('\t', line.indexOf('Benchmark'));
  const before = line.slice(0, Math.max(tab, 0)).trimEnd();
  return /Benchmark(?![a-z]).*/.exec(before.slice(before.lastIndexOf(' ') + 1))?.[0];
}

/** The values after an iteration count and its tab, whatever was printed before them. */
function lateValues(line: string): Metric[] | undefined {
  const cells = line.split('\t');
  const count = cells.findLastIndex((cell) => !valuesIn(` ${cell.trim()}`, 0));
  if (!/\d$/.test(cells[count] ?? '')) return undefined;
  return valuesIn(`\t${cells.slice(count + 1).join('\t')}`, 0);
}

function readText(text: string): Measurement[] {
  const measurements: Measurement[] = [];
  let scope: string | undefined;
  let running: string | undefined;
  let panic: string | undefined;
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    const untrimmed = text.slice(start, end);
    const line = untrimmed.trimEnd();
    WHOLE_RESULT.lastIndex = 0;
    let name = WHOLE_RESULT.exec(line)?.[1];
    let values = name === undefined ? undefined : valuesIn(line, WHOLE_RESULT.lastIndex);
    if (!values) {
      if (LOG.test(line) || line.startsWith('{"')) continue;
      const [, failed, failedPackage] = FAILURE.exec(line) ?? [];
      if (failed) throw benchmarkFailed(failed, text.slice(end + 1).split('\n', 1)[0]);
      if (failedPackage)
        throw benchmarkFailed(running ?? `package ${failedPackage}`, panic ?? line);
      if (line.startsWith('pkg: ')) scope = line.slice(5).trim();
      if (line.startsWith('panic: ')) panic = line;
      if (line === 'PASS') panic = undefined;
      running = line.includes('--- SKIP') ? undefined : (announcedName(untrimmed) ?? running);
      name = running;
      values = name === undefined ? undefined : lateValues(line);
    }
    if (name === undefined || !values) continue;
    measurements.push({ name, scope, metrics: metricsOf(name, values) });
    running = undefined;
  }
  if (running ?? panic) {
    throw benchmarkFailed(running ?? 'run', panic ?? 'It started and gave no result.');
  }
  applyUnitLines(text, measurements);
  return measurements;
}

/** A line such as `Unit hits/op better=higher` sets that unit's direction in the whole output. */
function applyUnitLines(text: string, measurements: Measurement[]): void {
  const stated = [...text.matchAll(/^Unit (\S+) (?:.* )?better=(higher|lower)/gm)];
  if (stated.length === 0) return;
  const directions = new Map(stated.map(([, unit, better]) => [unit, better as Metric['better']]));
  for (const found of measurements.flatMap(({ metrics }) => metrics)) {
    found.better = directions.get(found.name) ?? found.better;
  }
}

const isEvent = (document: unknown): document is Record<string, unknown> =>
  has(document, 'Action', 'Output') || has(document, 'Action', 'Package', 'Time');

/** `go test -json` cuts lines into several events and mixes the events of packages. */
function readEvents(output: Output): Measurement[] {
  const packages = new Map<unknown, string>();
  for (const { Package, Output } of output.documents().filter(isEvent)) {
    if (typeof Output === 'string') packages.set(Package, (packages.get(Package) ?? '') + Output);
  }
  return [...packages.values()].flatMap(readText);
}

export const go: Harness = {
  name: 'go',
  aliases: ['golang', 'go-test'],
  advice: 'Check that -bench is given and that its pattern matches a benchmark.',
  forms: [
    {
      recognises: ({ text }) => SIGNS.some((sign) => sign.test(text)),
      read: ({ text }) => readText(text),
    },
    { recognises: (output) => output.documents().some(isEvent), read: readEvents },
  ],
};
