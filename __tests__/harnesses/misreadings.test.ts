import { describe, expect, test } from '@jest/globals';
import { readOutput } from '../../src/harnesses/index.ts';
import { keyOf } from '../../src/measurement.ts';
import { fixture } from '../support/corpus.ts';

const read = (text: string, source: 'launch' | 'saved' = 'launch') =>
  readOutput(text, 'auto', source)!.measurements;
const values = (text: string) => read(text).map((row) => [keyOf(row), row.metrics[0].value]);

test("gungraun's comparison by id does not replace a benchmark's own counts", () => {
  const text = [
    'suite::sort::best three:(3)',
    '  Instructions:      94|N/A      (*********)',
    'suite::sort::worst three:(3)',
    '  Instructions:     970|N/A      (*********)',
    '  Comparison with best three:(3)',
    '  Instructions:      94|970      (-90.3093%) [-10.3191x]',
    'suite::sort::plain',
    '  Instructions:      12|N/A      (*********)',
  ].join('\n');
  expect(values(text).map(([, count]) => count)).toEqual([94, 970, 12]);
});

test.each(['100 4096 bytes', 'n=100\t7 hits'])(
  'a print such as %j is not taken for the result of a Go benchmark',
  (print) => {
    const text = [
      'BenchmarkRatio-2   \t     100\t         0.5000 misses/op',
      `BenchmarkPrints-2  \t${print}`,
      print,
      ' 1470526\t        14.74 ns/op',
      'BenchmarkLast-2    \t     100\t         3.000 misses/op',
    ].join('\n');
    expect(values(text)).toEqual([
      ['BenchmarkRatio-2', 0.5],
      ['BenchmarkPrints-2', 14.74],
      ['BenchmarkLast-2', 3],
    ]);
  },
);

describe('Rust', () => {
  const RUNNING = '     Running benches/all.rs (target/release/deps/all-0123456789abcdef)\n';
  const PANIC = "thread 'main' panicked at src/lib.rs:1:1:\nbad input\n";
  const estimate = (ns: number) => `parse  time:   [1.0 ns ${ns} ns 99.0 ns]\n`;

  test("a name that two targets share stays apart in a launch without cargo's lines", () => {
    const text = estimate(2) + estimate(50);
    expect(values(text)).toEqual([
      ['parse', 2],
      ['parse [#2]', 50],
    ]);
    expect(read(text, 'saved')).toMatchObject([{ metrics: [{ values: [2, 50] }] }]);
  });

  test('a panic is a failure unless results follow it', () => {
    expect(values(RUNNING + PANIC + estimate(2))).toEqual([['parse [benches/all.rs]', 2]]);
    expect(() => read(RUNNING + estimate(2) + PANIC)).toThrow(/bad input/);
    expect(() => read(`${RUNNING}${PANIC}error: bench failed\n`)).toThrow(/bad input/);
  });

  test.each(['running 2 tests\n', ''])('a bench line that was cut off is a failure: %j', (top) => {
    const text = `${top}test a ... bench: 5 ns/iter (+/- 0)\ntest b ... `;
    expect(() => read(text)).toThrow(/b failed.\nIt started/);
    expect(read(`${text}\nok\n\ntest result: ok.\n`)).toHaveLength(1);
  });

  test('a print that reads like a bench line is no failure of criterion', () => {
    expect(values(`test data is loading ...\n${estimate(2)}`)).toEqual([['parse', 2]]);
  });

  test('criterion is recognised with spaces at the ends of its lines', () => {
    expect(values(estimate(2).replace('\n', '  \n'))).toEqual([['parse', 2]]);
  });
});

describe('divan', () => {
  const tree = (...medians: string[]) =>
    'app       fastest │ slowest │ median │ mean │ samples │ iters\n' +
    medians.map((time) => `├─ Map    1 ns    │ 9 h │ ${time} │ 1 s │ 100 │ 100\n`).join('');

  test('keeps apart leaves that are shown alike, but not two runs of one', () => {
    const text = tree('2 ns', '50 ns') + tree('3 ns', '51 ns');
    expect(read(text, 'saved')).toMatchObject([
      { scope: undefined, metrics: [{ values: [2, 3] }] },
      { scope: '#2', metrics: [{ values: [50, 51] }] },
    ]);
  });

  test('has minutes, and four digits also where it drops zeros', () => {
    expect(read(tree('1.5 m', '2 ms', '489 ns')).map(({ metrics }) => metrics[0])).toMatchObject([
      { unit: 'ns', value: 90e9 },
      { value: 2e6, resolution: 1000 },
      { value: 489, resolution: 0.1 },
    ]);
  });
});

test('a comma that groups digits in the XML of Catch2 is not taken as decimal', () => {
  const text = fixture('catch2-xml/decimal-comma.xml').replace(/(?<=\d)[.,](?=\d)/g, (mark) =>
    mark === '.' ? ',' : '.',
  );
  expect(values(text).map(([, ns]) => ns)).toEqual([17.0627, 187195]);
});

describe("Google Benchmark's console", () => {
  test('gives the same times with a decimal comma', () => {
    const text = fixture('google-benchmark-console/basic.txt');
    expect(values(text.replace(/\.(?=\d+ [num]?s )/g, ','))).toEqual(values(text));
  });

  test('gives bytes per second in binary units, also where it prints G for Gi', () => {
    const [{ metrics }] = read(fixture('samples/google-benchmark-tabular.txt'));
    const valueOf = (wanted: string) => metrics.find(({ name }) => name === wanted)!.value;
    // That benchmark counts one in `rate` for every eight bytes.
    expect(valueOf('bytes_per_second') / valueOf('rate')).toBeCloseTo(8, 3);
  });

  test('does not take a benchmark for an aggregate of the one whose name it extends', () => {
    const rows = (name: string, ns: number) =>
      ['', '', '_mean', '_median', '_stddev'].map((end) => `${name}${end}  ${ns} ns  1 ns  2`);
    const text = ['Benchmark Time CPU Iterations', ...rows('sort', 1), ...rows('sort_big', 9)];
    expect(values(text.join('\n')).map(([name]) => name)).toEqual([
      'sort',
      'sort',
      'sort_big',
      'sort_big',
    ]);
  });
});

test("mitata is read from a script's second run too", () => {
  const benchmarks = [{ alias: 'a', runs: [{ name: 'a', stats: { avg: 5 } }] }];
  const text = JSON.stringify({ layout: [{ name: 0, types: [] }], benchmarks, context: {} });
  expect(values(text)).toEqual([['a', 5]]);
});

test('an aborted benchmark of benchmark.js is a failure, not a rate of zero', () => {
  expect(() => read('a x 0.00 ops/sec ±0.00% (0 runs sampled)\n')).toThrow(/a failed/);
});

test('a result that vitest loaded from a file is no benchmark', () => {
  const report = JSON.parse(fixture('vitest/v5-basic.json'));
  const { tasks } = report.testResults[0].assertionResults[0].benchmarks[0];
  tasks.push({ name: 'baseline', latency: { mean: 1 }, fromStore: true });
  expect(values(JSON.stringify(report))).toEqual(values(fixture('vitest/v5-basic.json')));
});
