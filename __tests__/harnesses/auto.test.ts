import { expect, test } from '@jest/globals';
import { findFormat, MAX_OUTPUT_BYTES, readOutput } from '../../src/harnesses/index.ts';
import { keyOf } from '../../src/measurement.ts';
import { fixture } from '../support/corpus.ts';

function refusal(text: string, format = 'auto'): any {
  try {
    return { read: readOutput(text, format) };
  } catch (error: any) {
    return { code: error.code, message: error.message, format: error.format };
  }
}

test.each([
  ['Go', 'go'],
  ['go-json', 'go'],
  ['criterion-bencher', 'criterion'],
  ['Catch2-XML', 'catch2'],
  ['Google Benchmark', 'google-benchmark'],
  ['benchmarkjs', 'benchmark.js'],
  ['iai', 'gungraun'],
  ['BMF', 'json'],
  ['customBiggerIsBetter', 'custom-bigger-is-better'],
  ['xml', undefined],
])('the format "%s" means %s', (typed, format) => {
  expect(findFormat(typed)).toBe(format);
});

test.each([
  '',
  'done in 12 ms\n',
  'Compiled 3 files in 1.2 s\nLinked in 300 ms\n',
  '2027-01-02 10:00:00  INFO  GET /a  12 ms\n2027-01-02 10:00:01  INFO  GET /b  30 ms\n',
  'src/a.ts 12ms\nsrc/b.ts 3ms\n',
  'real\t0m0.10s\nuser\t0m0.08s\nsys\t0m0.01s\n',
  'name   mean   max\nann    1.72   1.80\nbob    1.80   1.91\n',
  'Benchmark results are stored in out/\n',
  '[1, 2, 3]',
  '[{"name": "Ann", "value": 3}]',
  '{"results": [{"command": "ls"}], "benchmarks": [], "context": {}}',
  JSON.stringify({ limits: { note: '5 ns/op', a: { value: 1, of: 2 } } }, null, 2),
  '{"level":"info","name":"latency","unit":"ms","value":3}\n',
  '{"unfinished": [1, 2',
])('ordinary output is left to be timed: %j', (text) => {
  expect(readOutput(text, 'auto')).toBeUndefined();
});

const JMH =
  'Benchmark   (size)  Mode  Cnt   Score   Error  Units\nText.format  10  avgt  5  25.3 ± 0.2  ns/op\n';
const DOTNET =
  '| Method | Mean     | Error   |\n|------- |---------:|--------:|\n| Parse  | 24.42 ns | 0.22 ns |\n';

test.each([
  ['pytest-benchmark', '--benchmark-json', fixture('samples/unread-pytest-benchmark.txt')],
  ['vitest', '--outputJson', fixture('samples/unread-vitest.txt')],
  ['hyperfine', '--export-json', fixture('samples/unread-hyperfine.txt')],
  ['hyperfine', '--export-json', 'Benchmark 1: make (1 run)\n       Value\n  Wall Time  2.1 s\n'],
  ['pyperf', '-o results.json', fixture('samples/unread-pyperf.txt')],
  ['mitata', 'format: { json', fixture('samples/unread-mitata.txt')],
  ['tinybench', 'console.table', fixture('samples/unread-tinybench.txt')],
  ['google-benchmark', '--benchmark_out', fixture('samples/unread-google-benchmark.txt')],
  ['jmh', '-rf json', JMH],
  ['benchmarkdotnet', '--exporters json', DOTNET],
  ['julia', 'BenchmarkTools.save', '  246.038 ns (0 allocations: 0 bytes)\n'],
])('the console output of %s is refused with the advice %s', (format, flag, text) => {
  const expected = { code: 'unread-table', format, message: expect.stringContaining(flag) };
  expect(refusal(text)).toEqual(expected);
  expect(refusal(text, format)).toEqual(expected);
  expect(refusal(`${fixture('go/benchmem.txt')}${text}`)).toEqual(expected);
});

test('a console table is no fault when its JSON report is there too', () => {
  const text = fixture('samples/unread-hyperfine.txt') + fixture('hyperfine/v1-single-run.json');
  expect(readOutput(text, 'auto')!.measurements).toHaveLength(1);
});

test.each([
  '10 loops, best of 5: 11.1 nsec per loop\n',
  'parse      12.3 ms\nrender      4.5 ms\n',
  'parse: 123 ns\nrender: 45 ns\n',
  '| case | time (ms) |\n|---|---|\n| parse | 12.3 |\n',
  '|  ns/op |  op/s | benchmark\n|-------:|------:|:---\n|   7.52 | 132,948 | `parse`\n',
  'name    mean      stddev\nparse   1.2 ms    0.1 ms\n',
  'parse    1.204M (± 2.1%) i/s -  6.03M in 5.01s\n',
  'parse: 12,345 ops/sec\n',
])('an unknown table of timings asks for a format: %j', (text) => {
  expect(refusal(text)).toMatchObject({
    code: 'unknown-table',
    message: expect.stringContaining('format'),
  });
});

test.each(['go/no-match.txt', 'jmh/all-failed.json', 'samples/cargo-no-match.txt'])(
  'a harness that ran no benchmark is refused: %s',
  (name) => expect(refusal(fixture(name)).code).toBe('no-benchmarks'),
);

test('a wrong format names the one that fits', () => {
  expect(refusal(fixture('go/benchmem.txt'), 'jmh').message).toContain('It looks like go');
});

test('one cargo bench gives the results of all its harnesses, apart by target', () => {
  const { formats, measurements } = readOutput(
    fixture('samples/cargo-three-harnesses.txt'),
    'auto',
  )!;
  expect(formats).toEqual(['libtest', 'criterion', 'divan']);
  expect(measurements.map(keyOf).filter((key) => key.includes('prints'))).toEqual([
    'prints [app src/lib.rs]',
    'prints [benches/c.rs]',
    'd::prints [benches/d.rs]',
  ]);
});

test('commands that follow each other lose nothing', () => {
  const names = [
    'go/benchmem.txt',
    'jmh/modes-and-params.json',
    'criterion-bencher/basic.txt',
    'libtest/basic.txt',
    'hyperfine/v1-parameter-scan.json',
    'hyperfine/v2-single-run.json',
    'catch2-xml/basic.xml',
    'google-benchmark-console/basic.txt',
    'tinybench/table.txt',
    'mitata/basic.json',
    'benchmarkjs/basic.txt',
  ];
  const count = (text: string) => new Set(readOutput(text, 'auto')!.measurements.map(keyOf)).size;
  const apart = names.map((name) => count(fixture(name)));
  expect(count(names.map(fixture).join('\n'))).toBe(apart.reduce((a, b) => a + b));
});

test('output past the limit is refused', () => {
  expect(refusal('x'.repeat(MAX_OUTPUT_BYTES + 1)).code).toBe('too-large');
});
