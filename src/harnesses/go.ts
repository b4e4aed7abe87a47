import type { Measurement, Metric } from '../measurement.ts';
import { harness, has } from './forms.ts';
import type { Output } from './harness.ts';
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
  const count = /\d\t(?= *[-+\d])/g;
  while (count.test(line)) {
    const metrics = valuesIn(line, count.lastIndex - 1);
    if (metrics) return metrics;
    // A unit never ends a count, so only a few tabs of a line can begin the values.
    if (count.lastIndex > 1000) break;
  }
  return undefined;
}

function readText(text: string): Measurement[] {
  const measurements: Measurement[] = [];
  const directions = new Map<string, Metric['better']>();
  let scope: string | undefined;
  let running: string | undefined;
  const lines = text.split('\n');
  for (const [index, untrimmed] of lines.entries()) {
    const line = untrimmed.trimEnd();
    WHOLE_RESULT.lastIndex = 0;
    let name = WHOLE_RESULT.exec(line)?.[1];
    let values = name === undefined ? undefined : valuesIn(line, WHOLE_RESULT.lastIndex);
    if (!values) {
      if (LOG.test(line) || line.startsWith('{"')) continue;
      const failure = FAILURE.exec(line);
      if (failure)
        throw benchmarkFailed(failure[1] ?? `package ${failure[2] ?? ''}`, lines[index + 1]);
      const [, unit, better] = /^Unit (\S+) .*\bbetter=(higher|lower)/.exec(line) ?? [];
      if (unit) directions.set(unit, better === 'higher' ? 'higher' : 'lower');
      if (line.startsWith('pkg: ')) scope = line.slice(5).trim();
      name = running = line.includes('--- SKIP')
        ? undefined
        : (announcedName(untrimmed) ?? running);
      values = name === undefined ? undefined : lateValues(line);
    }
    if (name === undefined || !values) continue;
    measurements.push({ name, scope, metrics: metricsOf(name, values) });
    running = undefined;
  }
  if (running !== undefined) throw benchmarkFailed(running, 'It started and gave no result.');
  if (directions.size > 0) {
    for (const found of measurements.flatMap(({ metrics }) => metrics)) {
      found.better = directions.get(found.name) ?? found.better;
    }
  }
  return measurements;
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

export const go = harness(
  'go',
  {
    recognises: ({ text }) => SIGNS.some((sign) => sign.test(text)),
    read: ({ text }) => readText(text),
  },
  { recognises: (output) => output.documents().some(isEvent), read: readEvents },
);
