import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GateError } from '../../src/errors.ts';
import { findDocuments } from '../../src/harnesses/documents.ts';
import { readOutput } from '../../src/harnesses/index.ts';
import { corpusIn, FIXTURES } from '../support/corpus.ts';

const seeded = { seed: 20270102, numRuns: 150 };
const corpus = corpusIn(FIXTURES).map(({ text }) => text);

const benchmarks = fc.uniqueArray(
  fc.record({
    name: fc.stringMatching(/^Benchmark[A-Z][\w/=+().,#<>é-]{0,40}$/),
    value: fc.integer({ min: 0, max: 1e9 }).map((hundredths) => hundredths / 100),
  }),
  { selector: ({ name }) => name, minLength: 1, maxLength: 8 },
);

type Entry = { name: string; value: number };
const lines =
  (write: (entry: Entry) => string, top = '') =>
  (all: Entry[]) =>
    `${top}${all.map(write).join('\n')}\n`;
const grouped = (value: number) => value.toLocaleString('en');

const WRITERS: Record<string, (all: Entry[]) => string> = {
  go: lines(({ name, value }) => `${name}   \t 1000\t ${value} ns/op\t 8 B/op`),
  libtest: lines(
    ({ name, value }) => `test ${name} ... bench: ${grouped(value)} ns/iter (+/- 1)`,
    'running 2 tests\n',
  ),
  criterion: lines(
    ({ name, value }) =>
      `${name.length > 23 ? `${name}\n` : name}   time:   [0.1 ps ${value} ns 9.0 s]`,
  ),
  'google-benchmark': lines(
    ({ name, value }) => `${name}   ${value} ns   1.00 ns   10`,
    'Benchmark   Time   CPU   Iterations\n',
  ),
  'benchmark.js': lines(
    ({ name, value }) => `${name} x ${grouped(value)} ops/sec ±1.00% (9 runs sampled)`,
  ),
  tinybench: lines(
    ({ name, value }) => `│ 0 │ '${name}' │ '${value} ± 1%' │`,
    '│ (index) │ Task name │ Latency avg (ns) │\n',
  ),
  json: (all) => JSON.stringify(all.map((entry) => ({ ...entry, unit: 'ns' }))),
};

test.each(Object.keys(WRITERS))('what %s writes is read back', (format) => {
  fc.assert(
    fc.property(benchmarks, (all) => {
      const reading = readOutput(WRITERS[format](all), 'auto')!;
      expect(reading.formats).toEqual([format]);
      expect(
        reading.measurements.map(({ name, metrics }) => ({ name, value: metrics[0].value })),
      ).toEqual(all);
    }),
    seeded,
  );
});

test('JSON documents are found among any lines of words', () => {
  const document = fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 });
  const chatter = fc.stringMatching(/^[a-z][a-z "\]}:%]*$/);
  fc.assert(
    fc.property(fc.array(fc.tuple(chatter, document, fc.nat(2))), (parts) => {
      const written = parts.map(([, each, indent]) => JSON.stringify(each, null, indent));
      const text = parts.map(([words], index) => `${words}\n${written[index]}`).join('\n');
      expect(findDocuments(text)).toEqual({
        documents: written.map((each) => JSON.parse(each)),
        broken: [],
      });
    }),
    seeded,
  );
});

test('damaged output gives usable values or a clear error, never a crash', () => {
  const insertion = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('\n', 'null', '.', '│', '<', '"', '1e999'),
  );
  fc.assert(
    fc.property(
      fc.nat(corpus.length - 1),
      fc.nat(),
      fc.nat(60),
      insertion,
      (index, place, removed, inserted) => {
        const text = corpus[index];
        const at = place % text.length;
        let measurements;
        try {
          measurements = readOutput(
            text.slice(0, at) + inserted + text.slice(at + removed),
            'auto',
          )?.measurements;
        } catch (error) {
          if (!(error instanceof GateError)) throw error;
        }
        const values = (measurements ?? []).flatMap(({ metrics }) =>
          metrics.map(({ value }) => value),
        );
        expect(values.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
      },
    ),
    { ...seeded, numRuns: 2000 },
  );
});

// Each opening puts readers into the state where they look hardest at the lines that follow.
const OPENINGS = [
  'BenchmarkA \t 1\t 1 ns/op\nBenchmarkB \t',
  'running 1 test\ntest a ... bench: 1 ns/iter (+/- 0)\ntest result: ok\na time: [1 ns 1 ns 1 ns]\n',
  'a  fastest │ slowest │ median │\n',
  'a::b\n  Instructions: 1|N/A (*)\n',
  'Benchmark Time CPU Iterations\n',
  'benchmark name  samples  iterations  mean\n',
  '│ (index) │ Task name │\n│',
  'a x 1 ops/sec ±1% (1 run sampled)\n',
  '<Catch2TestRun name="a">',
  '',
];
const FILLERS = [
  ...[
    ' ',
    '\n',
    '\t',
    '\r',
    '1',
    '1 ',
    '1\t',
    '1 ns ',
    '-',
    '.',
    ':',
    ': ',
    '│',
    "│ '",
    '/',
    '"',
    '\\"',
  ],
  ...[
    '[',
    '[[',
    '{"',
    '{"a":[\n',
    '[]',
    '[{]',
    '\x1b[',
    '\x1b[;',
    '\x1b]',
    'Benchmark',
    ' x 1',
    'time: [',
  ],
  ...[
    'a::',
    'deps/',
    'a.go:',
    '| Method |',
    '- benchmark',
    '  a: 1|\n',
    '  =====\n',
    '├─ ',
    '(a) ',
  ],
];

test('no line makes a reader slow', () => {
  const cpuMs = (text: string) => {
    const start = process.cpuUsage();
    try {
      readOutput(text, 'auto');
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
    }
    return process.cpuUsage(start).user / 1000;
  };
  // Reading takes some milliseconds at this length, and a quadratic scan seconds.
  const slow = OPENINGS.flatMap((opening) =>
    FILLERS.filter(
      (filler) => cpuMs(`${opening}${filler.repeat(60_000 / filler.length)}x`) > 1000,
    ).map((filler) => [opening, filler]),
  );
  expect(slow).toEqual([]);
});
