import { describe, expect, test } from '@jest/globals';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { fullResult, note, result, row, secondary, trend } from './results.ts';

const unfolded = (markdown: string) => markdown.replace(/<details>.*?<\/details>/gs, '');
const tableNames = (markdown: string) =>
  [...markdown.matchAll(/^\|.*?\| `(.*?)`/gm)].map((match) => match[1]);

describe('a full report', () => {
  const markdown = renderMarkdown(fullResult(), {
    links: [{ label: 'Result', url: 'http://github.localhost/a' }],
  });

  test('begins with the verdict and its reason', () => {
    expect(markdown.split('\n').slice(0, 2)).toEqual([
      '### ❌ 1 of 5 benchmarks got slower',
      '`Parse/large` takes **12.4% longer** than on `main` (threshold 5%), mostly in `skipSpace` at `parser/lex.go:88`.',
    ]);
  });

  test.each([
    '| ❌ | `Parse/large` | 1.20 µs | 1.35 µs | **+12.4%** (1.12× slower) | +10.9% … +13.9% | 6 | 1 |',
    '**Changed, but not gated**',
    '| ⚠️ | `Parse/large` · `B/op` | 1.17 KiB/op | 1.76 KiB/op | +50.0% |',
    '- It uses 13% more user CPU time.',
    '(140 more pairs) would settle it,',
    '⚠️ Timings drifted',
    '`Stream`',
    '`Legacy`',
    '`▁▂▂▃▄▄▅▅▆▇▇█` | **+13.2%** (creep)',
    'got **11.0% slower** since `11abcab`, by small changes that added up.',
    'Most came from `13abcab` (+3.0%).',
    'The environment changed at `16abcab`: go went from 1.22 to 1.23',
    '[Result](<http://github.localhost/a>)',
  ])('shows %s', (text) => expect(unfolded(markdown)).toContain(text));

  test.each([
    '`Decode`',
    'Geometric mean of 5 benchmarks: 7.3% faster.',
    'seed 42',
    'Example CPU',
    './parser.test -test.bench=.',
    "perf-gate run --command 'go test -bench=.' --seed 42",
    '`-benchtime=100ms`',
  ])('folds %s', (text) => {
    expect(markdown).toContain(text);
    expect(unfolded(markdown)).not.toContain(text);
  });

  test('leaves out a secondary metric that did not change', () => {
    expect(markdown).not.toContain('`Decode` · `B/op`');
  });
});

test('an error says its first line once, and its output as a block that it cannot close', () => {
  const notes = [note('x', 'error', 'Setup failed.\r\n\x1b[31mno rule\x1b[0m\r\n```\r\n@team')];
  const markdown = renderMarkdown(result([], { notes }));
  expect(markdown).toContain('\nSetup failed.\n\n````text\nno rule\n```\n@team\n````\n');
  expect(markdown.split('Setup failed.')).toHaveLength(2);
});

test('advice wraps as text, and output that looks like advice stays in the block', () => {
  const message = 'It failed.\nPut `npm ci` in setup.\nIts output ended with:\nNo such file.';
  expect(renderMarkdown(result([], { notes: [note('x', 'warning', message)] }))).toContain(
    '⚠️ It failed. Put `npm ci` in setup. Its output ended with:\n\n```text\nNo such file.\n```',
  );
});

test('a command timed as a whole says so in the open, and folds its CPU time', () => {
  const cpu = row('app', 'pass', 0, { ...secondary('user'), unit: 'ns' });
  const markdown = renderMarkdown(
    result([row('app', 'pass', 0, { lockstep: true }), cpu], {
      notes: [note('wall-time', 'info', 'Wall time was measured.')],
      method: { alpha: 0.01, suites: [{ name: '', format: 'time', commands: ['app'] }] },
    }),
  );
  expect(unfolded(markdown)).toContain('Wall time was measured.');
  expect(unfolded(markdown)).toContain('`app` (lockstep)');
  expect(markdown).toContain('`app` · `user`');
});

test('the geometric mean counts a higher rate as faster', () => {
  const rate = row('b', 'improvement', 1, { unit: 'ops/s', better: 'higher' });
  expect(renderMarkdown(result([row('a', 'regression', 1), rate]))).toContain(
    '2 benchmarks: no change.',
  );
});

test('a calibration has its own columns', () => {
  const calibration = {
    noise: 0.02,
    biased: true,
    resolvable: 0.018,
    threshold: 0.03,
    budgetSeconds: 300,
  };
  const markdown = renderMarkdown(
    result([row('a', 'pass', 0.01, { calibration })], { command: 'calibrate' }),
  );
  expect(markdown).toContain('| Noise | Bias | Resolves | Threshold | Budget |');
  expect(markdown).toContain('| 2.0% | +1.0% | 1.8% | 3% | 5m |');
});

test('trends are folded when none is news', () => {
  const quiet = trend('a', Array(30).fill(0));
  Object.assign(quiet.points[1], { step: true, environmentChange: 'a new compiler' });
  const markdown = renderMarkdown(result([row('a', 'pass')], { trends: [quiet] }));
  expect(markdown).toMatch(/▁.*a new compiler/s);
  expect(unfolded(markdown)).not.toMatch(/▁|a new compiler/);
});

test('a comparison keeps the order that it was given', () => {
  const rows = [row('a', 'improvement', -0.2), row('b', 'regression', 0.2)];
  expect(tableNames(renderMarkdown(result(rows, { command: 'compare' })))).toEqual(['a', 'b']);
});

test('a history lists every trend, creep first, and draws noise flat', () => {
  const benchmarks = [
    trend('calm', [0, 0.002, -0.001]),
    trend('creeping', [0, 0.04, 0.1], { creep: true }),
  ];
  const markdown = renderMarkdown({ version: 1, command: 'history', benchmarks, notes: [] });
  expect(markdown).toMatch(/^### ⚠️ Creep in 1 of 2 benchmarks\n/);
  expect(tableNames(markdown)).toEqual(['creeping', 'calm']);
  expect(markdown).toContain('`▁▁▁`');
});

describe('under a size limit', () => {
  const many = (count: number, make: (index: number) => ReturnType<typeof row>) =>
    Array.from({ length: count }, (_, index) => make(index));

  test.each([65_536, 1024 * 1024])('%d bytes hold the worst regressions, in order', (maxBytes) => {
    const rows = many(10_000, (index) =>
      row(`${'長'.repeat(30)}${index}`, 'regression', 0.1 + index / 1e4),
    );
    const markdown = renderMarkdown(
      { ...fullResult(), benchmarks: rows, trends: [] },
      { maxBytes },
    );
    const kept = tableNames(markdown);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(Buffer.byteLength(markdown)).toBeGreaterThan(maxBytes - 1000);
    expect(kept).toEqual(
      rows
        .toReversed()
        .slice(0, kept.length)
        .map(({ name }) => name),
    );
    expect(markdown).toContain(
      `size limit: ${(10_000 - kept.length).toLocaleString('en-US')} regressions`,
    );
    expect(markdown).toContain('Timings drifted');
    expect(markdown).toContain('--seed 42');
  });

  test.each(['run', 'compare'] as const)(
    'passes give way to the regressions of a %s',
    (command) => {
      const rows = many(5000, (index) =>
        index % 50 === 49 ? row(`slow${index}`, 'regression', 0.2) : row(`b${index}`, 'pass'),
      );
      const markdown = renderMarkdown(result(rows, { command }), { maxBytes: 65_536 });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_536);
      expect(tableNames(unfolded(markdown))).toHaveLength(100);
      expect(markdown).toMatch(/size limit: 4,\d{3} unchanged rows\./);
    },
  );

  test('huge names and notes neither break it nor push out the regressions', () => {
    const huge = `${'`@'.repeat(50_000)}\n${'output\n'.repeat(10_000)}the cause`;
    const notes = Array.from({ length: 200 }, (_, index) =>
      note('x', index % 2 ? 'error' : 'warning', huge),
    );
    const rows = many(20, (index) => row(`${index}${'n'.repeat(100_000)}`, 'regression', 0.2));
    const markdown = renderMarkdown(result(rows, { notes }), { maxBytes: 65_536 });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_536);
    expect(tableNames(markdown)).toHaveLength(20);
    expect(markdown).toContain('the cause');
    expect(markdown).toMatch(/size limit: \d+ notes\./);
  });

  test('every limit is kept, with each fold closed', () => {
    for (let maxBytes = 700; maxBytes < 4000; maxBytes += 37) {
      const markdown = renderMarkdown(fullResult(), { maxBytes });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length);
    }
  });
});

test('a budget that was overrun says why', () => {
  const after = (measuredSeconds) => {
    const method = { alpha: 0.01, suites: [], budgetSeconds: 30, measuredSeconds };
    return renderMarkdown(result([row('A', 'pass')], { method }));
  };
  expect(after(61)).toContain('61s of a 30s budget, which gives way');
  expect(after(31)).toContain('31s of a 30s budget;');
});

test('a run that failed before it began has no empty fold', () => {
  const nowhere = { sha: '', label: '' };
  const failed = { base: nowhere, head: nowhere, method: undefined, environment: undefined };
  const notes = [note('config', 'error', 'No command.')];
  expect(renderMarkdown(result([], { ...failed, notes }))).not.toContain('<details>');
});

test('a regression never reads as 0.0%', () => {
  const count = { metric: 'instructions', unit: 'instructions', exact: true, threshold: 0.0001 };
  const markdown = renderMarkdown(result([row('a', 'regression', 0.00032, count)]));
  expect(markdown).toContain('rose by 0.032%');
  expect(markdown).toContain('**+0.032%**');
});

test('the trends of one benchmark are told apart by their metrics, and counted once', () => {
  const bytes = trend('a', [0, 0.1], { metric: 'B/op', unit: 'B/op', creep: true });
  const benchmarks = [trend('a', [0, 0]), bytes];
  const markdown = renderMarkdown({ version: 1, command: 'history', benchmarks, notes: [] });
  expect(markdown).toContain('Creep in 1 of 1 benchmark\n`a` · `B/op` is **10.0% worse**');
  expect(markdown).toContain('| `a` · `B/op` |');
});
