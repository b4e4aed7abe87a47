import { describe, expect, test } from '@jest/globals';
import { medians, readOutput } from '../../src/harnesses/index.ts';
import { keyOf } from '../../src/measurement.ts';
import { fixture } from '../support/corpus.ts';

const read = (text: string, format = 'auto') => medians(readOutput(text, format)!.measurements);
const keys = (text: string) => read(text).map(keyOf);
const find = (file: string, name: string) => read(fixture(file)).find((row) => row.name === name)!;

test.each([
  ['go/benchmem.txt', 'BenchmarkEncode-2', 'MB/s', 'MB/s', 'higher', 400.5],
  ['go/benchmem.txt', 'BenchmarkEncode-2', 'allocs/op', 'allocs/op', 'lower', 3],
  ['libtest/basic.txt', 'tests::sum_bytes', 'MB/s', 'MB/s', 'higher', 8885],
  ['criterion/quiet.txt', 'sum/bytes/64', 'B/s', 'B/s', 'higher', 9.0125 * 2 ** 30],
  ['divan/tree.txt', 'suite::decode::run', 'item/s', 'item/s', 'higher', 130.8e6],
  ['divan/alloc-profiler.txt', 'alloc::push::1000', 'grow bytes', 'B', 'lower', 8160],
  ['gungraun/first-run.txt', 'suite::math::plain', 'RAM Hits', 'RAM Hits', 'lower', 12],
  ['gungraun-json/basic.jsonl', 'suite::math::fib short:(10)', 'RAM Hits', 'RAM Hits', 'lower', 2],
  ['hyperfine/v2-memory-primary.json', 'seq 1000', 'time', 'ns', 'lower', 710110],
  ['hyperfine/v1-parameter-scan.json', 'sleep 0.001', 'user', 'ns', 'lower', 594400],
  [
    'google-benchmark-console/basic.txt',
    'BM_Copy<int, long>/n:1024',
    'items_per_second',
    'items/s',
    'higher',
    3.525e9,
  ],
  [
    'google-benchmark-json/basic.json',
    'BM_Copy<int, long>/n:1024',
    'items_per_second',
    'items/s',
    'higher',
    3525001005.74,
  ],
  ['samples/google-benchmark-tabular.txt', 'A', 'tiny', 'tiny', 'lower', 0.002],
])('%s gives %s its %s', (file, name, metric, unit, better, value) => {
  const found = find(file, name)
    .metrics.slice(1)
    .find((each) => each.name === metric)!;
  expect(found).toMatchObject({ unit, better });
  expect(found.value / value).toBeCloseTo(1, 9);
});

test('a printed time carries the step of its last digit, and a count carries none', () => {
  expect(
    find('google-benchmark-console/basic.txt', 'BM_Sleep/real_time').metrics[0].resolution,
  ).toBe(1e6);
  expect(find('criterion-bencher/basic.txt', 'noop').metrics[0].resolution).toBe(1);
  const steps = find('go/benchmem.txt', 'BenchmarkEncode-2').metrics.map((each) => each.resolution);
  expect(steps).toEqual([0.1, 0.01, undefined, undefined]);
});

test.each([
  [
    'pytest-benchmark/parametrised.json',
    'test_upper[x[0]::y]',
    /\.py::test_upper\[x\[0\]::y\]$/,
    /^tests\/\w+\.py$/,
  ],
  ['catch2-xml/basic.xml', 'fib 4', /^Generated$/, /^bench\.cpp$/],
  ['catch2-console/basic.txt', 'run', /^Sections, with a comma$/, /^bench\.cpp$/],
  ['vitest/v4-basic.json', 'small (a+b)', /^fib small \(a\+b\)$/, /math\.bench\.js$/],
  ['vitest/v5-basic.json', 'small (a+b)', /^fib > compared$/, /math\.bench\.js$/],
])('%s says how to select %s and where it is', (file, name, selector, source) => {
  expect(find(file, name).selector).toMatch(selector);
  expect(find(file, name).location!.file).toMatch(source);
});

describe('identity', () => {
  const target = (hash: string) =>
    `     Running benches/all.rs (/a/${hash[0]}/target/release/deps/all-${hash})\nparse  time:   [1.0 ns 2.0 ns 3.0 ns]\n`;

  test('has a scope even where no name collides, and no build hash or folder', () => {
    expect(keys(fixture('go/built-binary.txt'))).toEqual([
      'BenchmarkSort/size=10-2 [example.com/app/codec]',
    ]);
    expect(keys(target('0123456789abcdef'))).toEqual(keys(target('fedcba9876543210')));
  });

  test('keeps apart two crates with the same target, but not two runs of one', () => {
    const [first, second] = [target('0123456789abcdef'), target('fedcba9876543210')];
    expect(keys(first + second + first)).toEqual([
      'parse [benches/all.rs]',
      'parse [benches/all.rs #2]',
    ]);
  });

  test.each(['twins.txt', 'twins.json', 'tabular.txt'])(
    'keeps apart a name registered twice: %s',
    (name) => {
      expect(keys(fixture(`samples/google-benchmark-${name}`))).toEqual(['A', 'A [#2]']);
    },
  );

  test('keeps apart two suites of a library in one launch', () => {
    const suite = 'native x 1,000 ops/sec ±1.00% (9 runs sampled)\n';
    expect(keys(suite + suite)).toEqual(['native', 'native [set 2]']);
  });

  test('keeps apart equal names from two harnesses', () => {
    const text = 'parse  time:   [1.0 ns 2.0 ns 3.0 ns]\n[{"name":"parse","unit":"ms","value":1}]';
    expect(new Set(keys(text)).size).toBe(2);
  });

  test("is the same in all of Catch2's forms, whatever the benchmarks print", () => {
    const expected = keys(fixture('samples/catch2-prints.xml')).sort();
    expect(expected).toHaveLength(6);
    expect(keys(fixture('samples/catch2-prints.txt')).sort()).toEqual(expected);
    expect(keys(fixture('samples/catch2-prints-no-analysis.txt')).sort()).toEqual(expected);
  });
});

test.each([
  ['samples/tinybench-2.txt', ['日本 "a" it\'s', 'b\\x']],
  ['samples/tinybench-3.txt', ['日本 "a" it\'s', 'b\\x']],
  ['samples/criterion-terminal.txt', ['prints', 'g/bits', 'g/both', 'g/slow']],
  ['samples/libtest-json.txt', ['prints']],
])('%s gives its names', (file, names) => {
  expect(read(fixture(file)).map(({ name }) => name)).toEqual(names);
});

test.each([
  ['go/failing-second-repetition.txt', /BenchmarkFlaky failed.\n.*connection lost/],
  ['google-benchmark-json/error.json', /BM_Optional failed.\ncannot open fixture/],
  ['google-benchmark-json/stdout-with-prints.txt', /not valid JSON.*loaded 3 fixtures/],
  ['criterion/panic.txt', /benches\/suite.rs failed.\n.*panicked/],
  ['catch2-console/throws.txt', /benchmark throws failed/],
  ['hyperfine/v1-ignored-failure.json', /false failed.\nIt exited with status 1/],
  ['samples/benchmarkjs-error-fields.txt', /bad failed/],
])('the refusal of %s names the cause', (file, cause) => {
  expect(() => read(fixture(file))).toThrow(cause);
});

test('Go takes a direction from a Unit line, and refuses a run that was cut off', () => {
  const line = 'BenchmarkCache-8 \t 100\t 5 ns/op\t 0.9 hits/op\n';
  expect(read(`${line}Unit hits/op better=higher\n`)[0].metrics[1].better).toBe('higher');
  expect(() => read(`${line}BenchmarkNext-8 \t`)).toThrow(/BenchmarkNext-8 failed/);
  expect(read(`${line}BenchmarkNext-8 \t--- SKIP: BenchmarkNext\nPASS\n`)).toHaveLength(1);
});

test('bare NaN, as Google Benchmark and Python write it, does not spoil a report', () => {
  const text = fixture('google-benchmark-json/basic.json').replace(
    '"misses":',
    '"odd": -NaN, "misses":',
  );
  expect(read(text)).toHaveLength(11);
});

test.each(['"NaN"', 'null'])('a JMH score of %s is a failure, not a zero', (score) => {
  const text = fixture('jmh/mixed-directions.json').replace('84000.5', score);
  expect(() => read(text)).toThrow(/CacheBench.get failed/);
});

test('BenchmarkDotNet keeps jobs apart, gives allocations, and refuses a missing result', () => {
  const one = {
    Type: 'T',
    Method: 'M',
    FullName: 'N.T.M(n: 1)',
    Statistics: { Mean: 5 },
    Memory: { BytesAllocatedPerOperation: 24 },
  };
  const report = (...Benchmarks: object[]) =>
    JSON.stringify({ HostEnvironmentInfo: {}, Benchmarks });
  expect(keys(report(one, one))).toEqual(['N.T.M(n: 1)', 'N.T.M(n: 1) [#2]']);
  expect(read(report(one))[0].metrics).toMatchObject([{ value: 5 }, { name: 'B/op', value: 24 }]);
  expect(() => read(report({ ...one, Statistics: null }))).toThrow(/N.T.M\(n: 1\) failed/);
});

test('Julia gives an estimate, or the median of a trial, under its groups', () => {
  const data = {
    a: ['TrialEstimate', { time: 7, memory: 0, allocs: 0 }],
    b: ['Trial', { times: [1, 2, 9], memory: 16, allocs: 1 }],
  };
  const groups = ['BenchmarkGroup', { data: { sort: ['BenchmarkGroup', { data }] } }];
  const rows = read(JSON.stringify([{ Julia: '1.11', BenchmarkTools: '1.5' }, [groups]]));
  expect(rows.map(({ name, metrics }) => [name, metrics[0].value])).toEqual([
    ['sort/a', 7],
    ['sort/b', 2],
  ]);
});

test('iai gives its counts', () => {
  const text =
    'short\n  Instructions:   12 (+1.5%)\n  L1 Accesses:    15 (No change)\n\nlong\n  Instructions:   99\n  L1 Accesses:   120\n';
  expect(read(text).map(({ name, metrics }) => [name, metrics[0].value])).toEqual([
    ['short', 12],
    ['long', 99],
  ]);
});

describe('the json format', () => {
  const json = (...entries: unknown[]) => JSON.stringify(entries);

  test('converts times, follows the unit for direction, and lets an entry say otherwise', () => {
    const rows = read(
      json(
        { name: 'a', unit: 'ms', value: '1.5' },
        { name: 'b', unit: 'req/s', value: 70 },
        { name: 'c', unit: '%', value: 90, better: 'Higher' },
      ),
    );
    expect(rows.map(({ metrics }) => metrics[0])).toMatchObject([
      { name: 'time', unit: 'ns', better: 'lower', value: 1.5e6 },
      { unit: 'req/s', better: 'higher' },
      { unit: '%', better: 'higher' },
    ]);
  });

  test('takes a name that comes again as a repetition, or with another unit as a metric', () => {
    const entries = [1, 9, 2].map((value) => ({ name: 'a', unit: 'ns', value }));
    const [row, ...others] = read(json(...entries, { name: 'a', unit: 'B', value: 64 }));
    expect(row.metrics).toMatchObject([
      { name: 'time', value: 2 },
      { name: 'B', value: 64 },
    ]);
    expect(others).toEqual([]);
  });

  test('reads Bencher Metric Format, with latency first', () => {
    const [row] = read(
      '{"a": {"throughput": {"value": 9}, "latency": {"value": 3, "lower_value": 1}}}',
    );
    expect(row.metrics).toMatchObject([
      { unit: 'ns', value: 3 },
      { better: 'higher', value: 9 },
    ]);
  });

  test("takes the direction from github-action-benchmark's tool name", () => {
    const [row] = read(json({ name: 'free', unit: 'MB', value: 1 }), 'custom-bigger-is-better');
    expect(row.metrics[0].better).toBe('higher');
  });

  test.each([
    [json({ name: 'a', value: 1 }), /\[0\]\.unit/],
    [json({ name: 'a', unit: 's', value: null }), /\[0\]\.value: expected a number/],
    [json({ name: 'a', unit: 's', value: '1,5' }), /\[0\]\.value: expected a number/],
    [json({ name: 'a', unit: 's', value: 1, better: 'up' }), /\[0\]\.better/],
    [json({ name: 'a', unit: 's', value: -1 }), /no ratio/],
    ['{"name": "a", "unit": "s", "value": 1}', /expected array/],
    ['[{"name": "a", "unit": "s", "value": 1},]', /not valid JSON/],
    ['[{"name": "a", "unit": "s", "value": 1}, {"na', /not valid JSON/],
    ['[{"name": "a", "unit": "s", "value": .5}]', /not valid JSON/],
  ])('refuses %s', (text, cause) => {
    expect(() => read(text, 'json')).toThrow(cause);
  });
});
