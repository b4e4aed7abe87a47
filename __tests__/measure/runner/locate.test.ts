import { describe, expect, test } from '@jest/globals';
import { changedBenchmarkNotes } from '../../../src/measure/runner/changed-benchmarks.ts';
import { locate } from '../../../src/measure/runner/locate.ts';
import type { Row } from '../../../src/result.ts';
import type { Files } from '../../support/repository.ts';
import { sideWith } from '../../support/runner.ts';

const SOURCES = {
  'lex/lex_test.go':
    'package lex\nfunc BenchmarkRunAll(b *testing.B) {}\nfunc BenchmarkRun(b *testing.B) {}',
  'lex/testdata/in.txt': 'input',
  'sort/sort_test.go': 'func BenchmarkRun(b *testing.B) {}',
  'benches/all.rs': 'c.benchmark_group("parse");\ng.bench_function("large", f);\nfn fib(n: u8) {}',
  'src/lib.rs': '#[bench]\nfn inline(b: &mut Bencher) {}',
  'b.cc': 'BENCHMARK(BM_Copy)->Arg(8);\nBENCHMARK_F(Table, Insert)(State& state) {}',
  'a/Maps.java': '@Benchmark\npublic int get() {}',
  'a/Sets.java': 'public int get() {}',
  'tests/test_a.py': '\ndef test_sum(benchmark): pass',
  'x.bench.ts': "\n\nbench('deep clone', run);",
};

describe('locate', () => {
  const side = sideWith('head', SOURCES);
  test.each([
    ['go', 'BenchmarkRun/n=1-8 [example.com/m/lex]', 'lex/lex_test.go', 3],
    ['go', 'BenchmarkRun-8 [example.com/m/sort]', 'sort/sort_test.go', 1],
    ['criterion', 'parse/large/10', 'benches/all.rs', 2],
    ['criterion+divan', 'all::fib::20', 'benches/all.rs', 3],
    ['google-benchmark', 'BM_Copy/8', 'b.cc', 1],
    ['google-benchmark', 'Table/Insert', 'b.cc', 2],
    ['jmh', 'a.Maps.get [avgt]', 'a/Maps.java', 2],
    ['pytest-benchmark', 'test_sum[1 2]', 'tests/test_a.py', 2],
    ['vitest', 'deep clone', 'x.bench.ts', 3],
  ])('finds the %s benchmark %s', async (format, key, file, line) => {
    expect(await locate({ name: key, key }, side, format)).toEqual({ file, line });
  });

  test('gives nothing rather than a guess', async () => {
    expect(await locate({ name: 'BenchmarkRun' }, side, 'go')).toBeUndefined();
    expect(await locate({ name: 'BenchmarkRun' }, side, 'time')).toBeUndefined();
  });
});

describe('the warning about changed benchmarks', () => {
  const notesFor = (format: string, key: string, head: Files, changedFiles = Object.keys(head)) =>
    changedBenchmarkNotes({
      rows: [{ suite: '', name: key, key, primary: true, pairs: 4 } as Row],
      sides: { base: sideWith('base', SOURCES), head: sideWith('head', { ...SOURCES, ...head }) },
      changedFiles,
      formatOf: () => format,
    });
  const LEX = 'BenchmarkRun [example.com/m/lex]';

  test.each(['lex/lex_test.go', 'lex/testdata/in.txt'] as const)('names %s', async (file) => {
    const [note] = await notesFor('go', LEX, { [file]: `${SOURCES[file]}\n` });
    expect(note).toMatchObject({ level: 'warning', message: expect.stringContaining(file) });
    expect(note!.message).toContain('`copy`');
  });

  test('is silent when copy made the files equal', async () => {
    expect(await notesFor('go', LEX, {}, ['lex/lex_test.go'])).toEqual([]);
  });

  test('is silent about benchmarks that were not measured', async () => {
    expect(await notesFor('go', LEX, { 'sort/sort_test.go': '' })).toEqual([]);
  });

  test('never advises copying a file that holds the code under test', async () => {
    const head = { 'src/lib.rs': `${SOURCES['src/lib.rs']}\n`, 'tests/other.rs': '' };
    expect(await notesFor('libtest', 'inline', head)).toEqual([]);
  });
});
