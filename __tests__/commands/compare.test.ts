import { expect, test } from '@jest/globals';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, type CompareOptions } from '../../src/commands/compare.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { MAX_OUTPUT_BYTES } from '../../src/harnesses/index.ts';
import { cliResult } from '../support/cli.ts';
import { fixture } from '../support/corpus.ts';
import { temporaryFolder, writeFiles, type Files } from '../support/repository.ts';

const go = (times: Record<string, number>, allocs = 1, count = 10) =>
  Object.entries(times)
    .flatMap(([name, time]) =>
      Array.from(
        { length: count },
        (_, run) => `Benchmark${name}-8 \t100\t${time + run} ns/op\t${allocs} allocs/op\n`,
      ),
    )
    .join('');

function folderWith(files: Files): string {
  const root = temporaryFolder();
  writeFiles(root, files);
  return root;
}

async function compared(files: Files, given = {}, options: CompareOptions = {}) {
  const root = folderWith(files);
  return compare(
    join(root, 'old'),
    join(root, 'new'),
    await loadSettings(given, root, 'flag'),
    options,
  );
}

const verdicts = ({ benchmarks }: any) =>
  Object.fromEntries(
    benchmarks.filter((row: any) => row.primary).map((row: any) => [row.name, row.verdict]),
  );

test('the command exits with its verdict, outside any repository', async () => {
  const root = folderWith({ old: go({ A: 1000 }), new: go({ A: 1200 }), junk: 'done in 12 ms' });
  const slower = await cliResult(root, [
    'compare',
    'old',
    'new',
    '--test',
    'ttest',
    '--outliers',
    'none',
    '--sort',
    'name',
  ]);
  expect(slower).toMatchObject({
    status: 1,
    result: { command: 'compare', method: { test: 'ttest' } },
  });
  expect(slower.stdout).toContain('BenchmarkA-8');
  expect((await cliResult(root, ['compare', 'old', 'old'])).status).toBe(0);
  const unread = await cliResult(root, ['compare', 'old', 'junk']);
  expect(unread).toMatchObject({ status: 2, result: { verdict: 'error' } });
  expect(unread.result.notes[0].message).toMatch(/^junk: /);
});

test('every benchmark gets its verdict, and added and removed ones are listed', async () => {
  const result = await compared({
    old: go({ Same: 1000, Slow: 1000, Fast: 1000, Gone: 1000 }),
    new: go({ Same: 1000, Slow: 1200, Fast: 800, Fresh: 1000 }),
  });
  expect(result.verdict).toBe('regression');
  expect(Object.values(verdicts(result))).toEqual([
    'pass',
    'regression',
    'improvement',
    'removed',
    'added',
  ]);
});

test.each([
  ['none', 'B A10 A9'],
  ['name', 'A9 A10 B'],
  ['change', 'A10 B A9'],
] as const)('--sort %s orders whole benchmarks', async (sort, order) => {
  const files = {
    old: go({ B: 1000, A10: 1000, A9: 1000 }),
    new: go({ B: 1100, A10: 1500, A9: 900 }),
  };
  const { benchmarks } = await compared(files, {}, { sort });
  expect(benchmarks.map(({ name }) => name)).toEqual(
    order.split(' ').flatMap((name) => [`Benchmark${name}-8`, `Benchmark${name}-8`]),
  );
});

test('alpha is shared among the gated rows, and p is left uncorrected', async () => {
  const alone = await compared({ old: go({ A: 1000 }, 1, 5), new: go({ A: 2000 }, 1, 5) });
  const among = await compared({
    old: go({ A: 1000, B: 900, C: 900 }, 1, 5),
    new: go({ A: 2000, B: 900, C: 900 }, 1, 5),
  });
  expect(alone.benchmarks[0]).toMatchObject({ verdict: 'regression', p: 2 / 252 });
  expect(among.benchmarks[0]).toMatchObject({
    verdict: 'inconclusive',
    p: 2 / 252,
    unsettled: { morePairs: 1 },
  });
});

test('a secondary metric is shown, and fails only when `metrics` names it', async () => {
  const files = { old: go({ A: 1000 }, 0), new: go({ A: 1000 }, 1) };
  const shown = await compared(files);
  expect(shown.verdict).toBe('pass');
  expect(shown.benchmarks[1]).toMatchObject({
    metric: 'allocs/op',
    verdict: 'regression',
    gated: false,
  });
  expect((await compared(files, { metrics: ['allocs/op'] })).verdict).toBe('regression');
  expect((await compared(files, { metrics: ['alocs'] })).verdict).toBe('error');
});

test('rules and `only` apply', async () => {
  const files = {
    old: go({ Loose: 1000, Flaky: 1000, Other: 1000 }),
    new: go({ Loose: 1200, Flaky: 2000, Other: 2000 }),
    'perf-gate.yml':
      "rules:\n- { match: '*Loose', threshold: 50% }\n- { match: '*Flaky', ignore: true }\n- { match: Typo, ignore: true }\n",
  };
  const result = await compared(files, { only: ['*Loose*', '*Flaky*'] });
  expect(verdicts(result)).toEqual({ 'BenchmarkLoose-8': 'pass' });
  expect(result.notes).toMatchObject([{ code: 'unused-rule' }]);
});

test("a directory's files are the samples, and one without results is pointed out", async () => {
  const runs = (side: string, value: number) =>
    Object.fromEntries(
      [1, 2, 3, 4, 10].map((run) => [
        `${side}/${run}/out.json`,
        JSON.stringify([{ name: 'a', unit: 'ns', value: value + run }]),
      ]),
    );
  const result = await compared({
    ...runs('old', 1000),
    ...runs('new', 2000),
    'new/README.md': 'Words',
    'new/.hidden': '',
  });
  expect(result.benchmarks).toMatchObject([
    { verdict: 'regression', base: { samples: [1001, 1002, 1003, 1004, 1010] } },
  ]);
  expect(result.notes).toMatchObject([
    { code: 'skipped-files', message: expect.stringContaining('README.md') },
  ]);
});

test('outputs from different checkouts match, and equal file names stay apart', async () => {
  const from = (root: string) =>
    fixture('vitest/v5-basic.json')
      .replaceAll('/home/runner/work/app/app', root)
      .replaceAll('text.bench.js', 'more/math.bench.js');
  const { benchmarks } = await compared({
    'old/1': from('/tmp/a'),
    'old/2': from('/tmp/b'),
    new: from('C:/ci/b'),
  });
  expect(benchmarks.map(({ base, head }) => [base.samples.length, head.samples.length])).toEqual(
    new Array(5).fill([2, 1]),
  );
});

test('commands that hyperfine ran from different folders match', async () => {
  const from = (root: string) =>
    JSON.stringify({ results: [{ command: `${root}/bin/app --in=${root}/data.txt`, mean: 1 }] });
  const { benchmarks } = await compared({ old: from('/tmp/a'), new: from('/srv/b') });
  expect(benchmarks).toMatchObject([{ name: 'bin/app --in=data.txt', pairs: 1 }]);
});

test("an output saved without cargo's lines matches one saved with them", async () => {
  const result = await compared({
    old: fixture('criterion/first-run.txt'),
    new: fixture('criterion/change-lines-stdout.txt'),
  });
  expect(new Set(Object.values(verdicts(result)))).toEqual(new Set(['inconclusive']));
});

test('a time too small to be real work gets its warning', async () => {
  const { notes } = await compared({
    old: fixture('go/benchmem.txt'),
    new: fixture('go/benchmem.txt'),
  });
  expect(notes).toMatchObject([{ code: 'too-fast' }]);
});

test.each([
  [{ old: go({ A: 1 }) }, /no file or directory .*new/],
  [{ old: go({ A: 1 }), new: '' }, /new: It holds no benchmark results/],
  [
    { old: go({ A: 1 }), 'new/1': go({ A: 1 }), 'new/2': fixture('go/failing.txt') },
    /2: The benchmark BenchmarkFatal failed/,
  ],
  [{ old: go({ A: 1 }), new: 'BenchmarkA-8 \t1\t5 B/op\n' }, /BenchmarkA-8 .* ns .* B\/op/],
])('what cannot be compared is refused: %#', async (files, cause) => {
  await expect(compared(files)).rejects.toThrow(cause);
});

test('a file in UTF-16 is read like one in UTF-8', async () => {
  const root = folderWith({ old: go({ A: 1000 }) });
  writeFileSync(join(root, 'new'), `\uFEFF${go({ A: 1200 }).replaceAll('\n', '\r\n')}`, 'utf16le');
  const settings = await loadSettings({}, root, 'flag');
  const result = await compare(join(root, 'old'), join(root, 'new'), settings);
  expect(verdicts(result)).toEqual({ 'BenchmarkA-8': 'regression' });
});

test('a file past the size limit is refused', async () => {
  const root = folderWith({ large: '' });
  const file = join(root, 'large');
  truncateSync(file, MAX_OUTPUT_BYTES + 1);
  await expect(compare(file, file, await loadSettings({}, root, 'flag'))).rejects.toThrow(
    /larger than the limit of 256 MiB/,
  );
});
