import type { Measurement, Metric } from '../measurement.ts';
import { has } from './forms.ts';
import type { Harness, Output } from './harness.ts';
import { benchmarkFailed, metricsOf, NO_RESULT, printedMetric, runFailed } from './metrics.ts';

const SIGNS = [
  /^Benchmark(?![a-z])\S*[ \t]+\d+[ \t]+[\d.]+ \S+\/op\b/m,
  /^goos: \w+\ngoarch: /m,
  /^(ok {2}|FAIL)\t\S+[\t ](\d+\.\d+s|\(cached\)|\[\w+ failed\])/m,
  /^--- FAIL: Benchmark|^testing: warning: no tests to run$/m,
];
const WHOLE_RESULT = /(Benchmark(?![a-z])\S*)[ \t]+\d+(?=[ \t])/y;
const VALUE = /[ \t]+([-+]?(?:\d[\d.]*(?:e[-+]?\d+)?|Inf|NaN))[ \t]+(\S+)(?:[ \t]*($)|)/my;
const LOG = /^\s+\S+\.go:\d+: /;
const FAILURE = /--- FAIL: (\S+)|^FAIL\t(\S+)/;

/** The value and unit pairs from `start` to the end of its line, if that holds nothing else. */
function valuesIn(text: string, start: number): Metric[] | undefined {
  const metrics: Metric[] = [];
  VALUE.lastIndex = start;
  for (let pair = VALUE.exec(text); pair; pair = VALUE.exec(text)) {
    const unit = pair[2] ?? '';
    const found = printedMetric(pair[1] ?? '', unit, unit === 'ns/op' ? 'time' : unit);
    if (unit === 'ns/op' && metrics.length > 0) metrics.unshift(found);
    else metrics.push(found);
    if (pair[3] !== undefined) return metrics;
  }
  return undefined;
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

/** A line such as `Unit hits/op better=higher` sets that unit's direction in the whole output. */
function statedDirections(text: string): Map<string | undefined, Metric['better']> {
  const stated = [...text.matchAll(/^Unit (\S+) (?:.* )?better=(higher|lower)/gm)];
  return new Map(stated.map(([, unit, better]) => [unit, better as Metric['better']]));
}

// A generator, so that `compare` need not hold a million lines as objects.
function* readText(text: string): Generator<Measurement> {
  const directions = statedDirections(text);
  let scope: string | undefined;
  let running: string | undefined;
  let panic: string | undefined;
  // Numbers that a benchmark prints can pass for a result without a time, until the real one comes.
  let untimed: Measurement | undefined;
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    WHOLE_RESULT.lastIndex = start;
    let name = WHOLE_RESULT.exec(text)?.[1];
    let values = name === undefined ? undefined : valuesIn(text, WHOLE_RESULT.lastIndex);
    if (!values) {
      const untrimmed = text.slice(start, end);
      const line = untrimmed.trimEnd();
      if (LOG.test(line) || line.startsWith('{"')) continue;
      const [, failed, failedPackage] = FAILURE.exec(line) ?? [];
      if (failed) throw benchmarkFailed(failed, text.slice(end + 1).split('\n', 1)[0]);
      if (failedPackage) throw runFailed(`package ${failedPackage}`, panic ?? line);
      if (line.startsWith('pkg: ')) scope = line.slice(5).trim();
      if (line.startsWith('panic: ')) panic = line;
      if (line === 'PASS') panic = undefined;
      running = line.includes('--- SKIP') ? undefined : (announcedName(untrimmed) ?? running);
      name = running ?? untimed?.name;
      values = name === undefined ? undefined : lateValues(line);
      if (running === undefined) {
        if (values?.[0]?.name !== 'time') continue;
        untimed = undefined;
      }
    }
    if (name === undefined || !values) continue;
    if (directions.size > 0) {
      for (const found of values) found.better = directions.get(found.name) ?? found.better;
    }
    if (untimed) yield untimed;
    const measurement = { name, scope, metrics: metricsOf(name, values) };
    untimed = values[0]?.name === 'time' ? undefined : measurement;
    if (!untimed) yield measurement;
    running = undefined;
  }
  if (untimed) yield untimed;
  if (running !== undefined) throw benchmarkFailed(running, panic ?? NO_RESULT);
  if (panic !== undefined) throw runFailed('the benchmarks', panic);
}

const isEvent = (document: unknown): document is Record<string, unknown> =>
  has(document, 'Action', 'Output') || has(document, 'Action', 'Package', 'Time');

/** `go test -json` cuts lines into several events and mixes the events of packages. */
function readEvents(output: Output): Measurement[] {
  const packages = new Map<unknown, string>();
  for (const { Package, Output } of output.documents().filter(isEvent)) {
    if (typeof Output === 'string') packages.set(Package, (packages.get(Package) ?? '') + Output);
  }
  return [...packages.values()].flatMap((text) => [...readText(text)]);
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
