import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { renderTerminal } from '../../src/report/terminal.ts';
import { hostileResult, INVISIBLE, SEEDED } from './hostile.ts';
import { fullResult, note, result, row, trend } from './results.ts';

const piped = { colour: false };
const tableOf = (text: string) => text.split('\n\n')[0].split('\n');

test('a pipe gets an aligned table with each metric under its benchmark, then the verdict', () => {
  const text = renderTerminal(fullResult(), piped);
  expect(tableOf(text).slice(0, 4)).toEqual([
    '  Benchmark                  Base         Head   Change                         Interval  Pairs  Set aside',
    '✗ Parse/large             1.20 µs      1.35 µs   +12.4%  (1.12× slower)  +10.9% … +13.9%      6          1',
    '!   B/op (not gated)  1.17 KiB/op  1.76 KiB/op   +50.0%                  +48.5% … +51.5%      6',
    '? Fetch                   1.20 µs      1.23 µs    +2.2%                    −3.3% … +7.7%      6',
  ]);
  expect(text).toContain('\n✗ 1 of 5 benchmarks got slower\n  Parse/large takes 12.4% longer');
});

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(fullResult(), { colour: true, columns: 200 });
  expect(coloured).toContain('\x1b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(
    renderTerminal(fullResult(), { colour: false, columns: 200 }),
  );
});

test.each([30, 40, 60, 80, 120])(
  'the table fits and lines up in %d columns, with wide and long names',
  (columns) => {
    const names = ['漢字のベンチマーク🚀', `${'long/'.repeat(40)}end`, 'e\u0301'];
    const rows = names.map((name) => row(name, 'regression', 0.2));
    const [titles, ...lines] = tableOf(renderTerminal(result(rows), { colour: false, columns }));
    const changeEnds = lines.map((line) => stringWidth(line.slice(0, line.indexOf('+20.0%') + 6)));
    expect(new Set(changeEnds)).toEqual(new Set([titles.indexOf('Change') + 6]));
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    expect(lines[1]).toMatch(/long.*….*end/);
  },
);

test('the gauge puts a fall in a rate on the worse side', () => {
  const rate = row('a', 'regression', -0.13, { unit: 'ops/s', better: 'higher' });
  expect(renderTerminal(result([rate]), { colour: false, columns: 140 })).toMatch(/│ ┊ +─*●/);
});

test('a comparison keeps its order and all its rows, where a run counts most passes', () => {
  const rows = [
    ...Array.from({ length: 80 }, (_, index) => row(`b${index}`, 'pass')),
    row('slow', 'regression', 0.2),
  ];
  const names = (text: string) =>
    tableOf(text)
      .slice(1)
      .map((line) => line.split(' ')[1]);
  expect(names(renderTerminal(result(rows, { command: 'compare' }), piped))).toEqual(
    rows.map(({ name }) => name),
  );
  const run = renderTerminal(result(rows), piped);
  expect(names(run)[0]).toBe('slow');
  expect(run).toContain('Not shown: 30 more that passed.');
});

test('an error is its message and the output, with nothing around it', () => {
  const notes = [note('x', 'error', 'Setup failed on head.\n::error::no rule\nsee ##[group]')];
  expect(renderTerminal(result([], { notes }), piped)).toBe(
    '! The run failed\n  Setup failed on head.\n\n    \\::error::no rule\n    see ## [group]\n',
  );
});

test('a history shows its trends', () => {
  const benchmarks = [trend('Parse', [0, 0.05, 0.1], { creep: true })];
  const text = renderTerminal({ version: 1, command: 'history', benchmarks, notes: [] }, piped);
  expect(text).toMatch(/! Parse +▁▅█ +\+10\.0% \(creep\)/);
  expect(text).toContain('Creep in 1 of 1 benchmark');
});

test('no control character or workflow command gets through, however lines wrap', () => {
  const width = fc.option(fc.integer({ min: 20, max: 120 }), { nil: undefined, freq: 2 });
  const staysText = fc.property(hostileResult, width, (hostile, columns) => {
    const text = renderTerminal(hostile, { colour: false, columns });
    expect(text).not.toMatch(INVISIBLE);
    expect(text).not.toMatch(/^\s*::|##\[/m);
  });
  fc.assert(staysText, { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 3) });
});
