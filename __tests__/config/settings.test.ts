import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { loadSettings } from '../../src/config/settings.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

function load(given, config?: string, origin: 'flag' | 'input' = 'flag') {
  const folder = temporaryFolder();
  if (config !== undefined) writeFiles(folder, { 'perf-gate.yml': config });
  return loadSettings(given, folder, origin);
}

const CONFIG = `threshold: 10%
setup: make
suites:
  Parser:
    command: ./parse
    paths: [parser/**]
  startup: { command: "true", pause: 1s, threshold: 3, copy: data }
rules:
  - { match: '*Flaky*', ignore: true, floor: 2us }
`;

test('the defaults are those of the manual', async () => {
  const settings = await load({ command: 'x' });
  expect(settings).toMatchObject({
    alpha: 0.01,
    budgetMs: 600_000,
    explain: true,
    comment: 'auto',
  });
  expect(settings.suites).toMatchObject([
    { name: '', threshold: 0.05, warmup: 1, timeoutMs: 1_200_000, format: 'auto', shorten: true },
  ]);
});

test('a suite beats the top of the file, and a flag beats both', async () => {
  const settings = await load({}, CONFIG);
  expect(settings.suites).toMatchObject([
    { name: 'Parser', setup: 'make', threshold: 0.1, paths: ['parser/**'] },
    { name: 'startup', command: 'true', pauseMs: 1000, threshold: 0.03 },
  ]);
  expect(settings).toMatchObject({ copy: ['data'], rules: [{ ignore: true, floor: 2000 }] });
  const flagged = await load({ threshold: '7%', setup: '' }, CONFIG);
  expect(flagged.suites).toMatchObject([{ threshold: 0.07, setup: 'make' }, { threshold: 0.07 }]);
  expect((await load({ command: 'other' }, CONFIG)).suites).toMatchObject([{ command: 'other' }]);
});

test.each([
  ['CRLF', CONFIG.replaceAll('\n', '\r\n')],
  ['CR', CONFIG.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${CONFIG}`],
  [
    'capitals',
    CONFIG.replace('threshold', 'Threshold').replace('suites', 'SUITES').replace('true,', 'TRUE,'),
  ],
  ['blank lines, comments and empty keys', `---\n# gate\n\nprepare:\n${CONFIG}\n\n`],
  ['a space before the percent sign', CONFIG.replace('10%', '10 %')],
])('a file with %s reads as a clean one', async (_, variant) => {
  const [{ suites, rules }, clean] = [await load({}, variant), await load({}, CONFIG)];
  expect({ suites, rules }).toEqual({ suites: clean.suites, rules: clean.rules });
});

test('lists are lines in an input', async () => {
  const given = { command: 'x', copy: ' ./data/ \r\n\nbench\n', metrics: 'time, memory' };
  const settings = await load(given, undefined, 'input');
  expect(settings.copy).toEqual(['data', 'bench']);
  expect(settings.suites[0].metrics).toEqual(['time', 'memory']);
});

test('the file is found from a subfolder, but not above the repository', async () => {
  const outer = temporaryFolder();
  writeFiles(outer, { 'perf-gate.yml': 'command: outer', 'a/b/x': '', 'repo/.git/x': '' });
  expect((await loadSettings({}, join(outer, 'a/b'), 'flag')).suites).toHaveLength(1);
  expect((await loadSettings({}, join(outer, 'repo'), 'flag')).suites).toHaveLength(0);
});

describe('a mistake is named', () => {
  test.each([
    [{ threshold: '0.05' }, /--threshold: "0.05" is ambiguous. Write 5% or 0.05%/],
    [{ threshold: '-5%' }, /not a percentage/],
    [{ budget: '30' }, /--budget: "30" is not a time with a unit/],
    [{ timeout: '0s' }, /leaves no time/],
    [{ alpha: '1' }, /--alpha/],
    [{ shard: '0/3' }, /count from 1/],
    [{ 'fail-on': 'regresion' }, /Did you mean "regression"/],
    [{ format: 'jsno' }, /Did you mean "json"/],
    [{ treshold: '5%' }, /Did you mean "threshold"/],
    [{ copy: ['../secret'] }, /not a path inside the repository/],
    [{ 'min-pairs': '9', 'max-pairs': '3' }, /min-pairs 9, which is above max-pairs 3/],
    [{ config: 'missing.yml' }, /missing.yml was not found/],
  ])('in %j', (given, message) =>
    expect(load({ command: 'x', ...given })).rejects.toThrow(message),
  );

  test.each([
    ['command: x\ntreshold: 5%', /line 2: treshold: no such option. Did you mean "threshold"/],
    ['suites:\n  a:\n    command: x\n    pause: soon', /line 4: suites.a.pause: "soon"/],
    [
      'suites:\n  a:\n    command: x\n    budget: 1m',
      /line 4: suites.a.budget: .*cannot be set here/,
    ],
    ['suites:\n  a: { pause: 1s }', /"a" has no command/],
    ['rules:\n  - match: *Flaky*', /line 2: .*[Qq]uote/],
    ['rules:\n  - ignore: true', /line 2: rules.match/],
    ['command: a\nCommand: b', /line 2: .*unique/],
    ['command: [a', /line 1/],
    ['github-token: x', /cannot be set here/],
    ['#'.repeat(2 ** 20 + 1), /over the limit/],
  ])('in the file, case %#', (config, message) =>
    expect(load({}, config)).rejects.toThrow(message),
  );
});

test("the manual's example file loads", async () => {
  const [, example] = /```yaml\n([^]*?)```/.exec(readFileSync('docs/options.md', 'utf8'));
  expect(await load({}, example)).toMatchObject({ suites: { length: 2 }, rules: { length: 4 } });
});

test('the JSON Schema takes what the gate takes, and refuses an unknown key', () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync('perf-gate.schema.json', 'utf8')),
  );
  expect(validate(parse(CONFIG))).toBe(true);
  expect(validate({ treshold: '5%' })).toBe(false);
});
