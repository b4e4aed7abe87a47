import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseHistory, serializeHistory } from '../../src/history/format.ts';
import { trendsOf } from '../../src/history/trends.ts';
import { commitAt } from '../support/history-simulation.ts';

// This sample is never edited or regenerated. A new version of the format gets one beside it.
const sample = readFileSync(new URL('../fixtures/history/version-1.json', import.meta.url), 'utf8');
const parse = (text: string) => parseHistory(Buffer.from(text), 'h.json');

test('the sample of version 1 opens with nothing lost', () => {
  expect(JSON.parse(serializeHistory(parse(sample)))).toEqual(JSON.parse(sample));
});

test('the sample of version 1 still means what it meant', () => {
  const [parser, renderer, reader] = trendsOf(parse(sample), () => 0.05);
  expect(parser.change).toBeCloseTo(1.01 * 1.03 * 1.04 - 1, 3);
  expect(parser.crept).toEqual({ since: commitAt(3).sha, change: 0.0712 });
  expect(parser.points.at(-1)?.environmentChange).toBe(
    'same source, 26% slower; rustc went from 1.80.0 to 1.81.0',
  );
  expect(renderer.points.map(({ step }) => !!step)).toEqual([false, true, false]);
  expect(reader).toMatchObject({ suite: 'io', better: 'higher', change: 0.02, creep: false });
});

test('a history opens after an editor or git has rewritten it', () => {
  const rewritten = `\uFEFF${JSON.stringify(JSON.parse(sample), null, 2).replaceAll('\n', '\r\n')}`;
  expect(parse(rewritten)).toEqual(parse(sample));
});

test.each([
  ['cut short', sample.slice(0, -40)],
  ['another JSON document', '{"version":1,"benchmarks":[]}'],
  ['a reading of no benchmark', sample.replace('[0,"joined"', '[9,"joined"')],
  ['a ratio that is text', sample.replace('1.01,', '"1.01",')],
  ['an option for a commit', sample.replaceAll(commitAt(0).sha, '--upload-pack=x')],
])('a history is refused as damaged: %s', (_name, text) => {
  expect(() => parse(text)).toThrow(/^h\.json is damaged/);
});

test('a newer version is told apart from damage', () => {
  expect(() => parse('{"format":"perf-gate-history","version":2}')).toThrow(/version 2.*Upgrade/);
});
