import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findCauses } from '../../src/profile/causes.ts';
import { difference } from '../../src/profile/difference.ts';
import { flameStacks } from '../../src/profile/flame.ts';
import { placer } from '../../src/profile/source/place.ts';
import { timedPart } from '../../src/profile/timed-part.ts';
import type { Files } from '../support/repository.ts';
import { checkOutSides } from './sides.ts';

/** Samples by stack. A frame is a function of the repository, or `path:name` outside it. */
type Counts = Record<string, number>;

const source = (name: string, body = '', above = '') =>
  `${above}def ${name}():\n    first()\n${body && `    ${body}\n`}    last()\n`;
const NAMES = ['main', 'parse', 'scan', 'render'];
const BASE = Object.fromEntries(NAMES.map((name) => [`${name}.py`, source(name)]));
const edited = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`${name}.py`, source(name, 'extra()')]));
const USUAL = { 'main;parse': 300, 'main;parse;scan': 300, 'main;render': 400 };

async function compare(
  files: Files,
  head: Counts,
  { base = USUAL as Counts, slower = 1.3, harness = false, baseFiles = {} } = {},
) {
  const { change, ...sides } = await checkOutSides({ ...BASE, ...baseFiles }, files);
  const samplesOf = (side: 'base' | 'head', counts: Counts) => {
    const place = placer(change, side, sides[side].home);
    const frame = (text: string) => {
      const [file, name] = text.split(':');
      if (name) return { name, file };
      const [own] = change.trees[side].named(text);
      return { name: text, file: join(sides[side].root, own!.file), startLine: own!.line };
    };
    return Object.entries(counts).map(([stack, count]) => ({
      stack: stack.split(';').map(frame).map(place),
      cost: count,
      count,
    }));
  };
  const samples = { base: samplesOf('base', base), head: samplesOf('head', head) };
  const compared = difference(harness ? timedPart(samples, 'work') : samples, {
    perOperation: { base: 1000, head: 1000 * slower },
    leastSlowdown: slower - 1,
    runs: { base: 1, head: 1 },
    fixedWork: !harness,
  });
  return { compared, ...findCauses(compared, change) };
}

const scaled = (counts: Counts, factor: number) =>
  Object.fromEntries(Object.entries(counts).map(([stack, count]) => [stack, count * factor]));
const REGEX = { ...USUAL, 'main;parse;scan;/lib/re.py:compile': 300 };

test('time in a library goes to the changed caller, not to changed functions above it', async () => {
  const { causes } = await compare(edited('main', 'scan', 'render'), REGEX);
  expect(causes).toEqual([{ function: 'scan', file: 'scan.py', line: 3, inDiff: true, share: 1 }]);
});

test('a harness that runs for a fixed time is compared per operation, without its own work', async () => {
  const under = (counts: Counts) => ({
    ...Object.fromEntries(
      Object.entries(counts).map(([stack, count]) => [
        `/x/pytest_benchmark/f.py:run;${stack}`,
        count,
      ]),
    ),
    '/x/pytest_benchmark/f.py:statistics': 900,
    '/x/_pytest/main.py:collect;render': 900,
  });
  const { causes } = await compare(edited('scan', 'render'), under(scaled(REGEX, 1 / 1.3)), {
    base: under(USUAL),
    harness: true,
  });
  expect(causes).toMatchObject([{ function: 'scan', share: 1 }]);
});

test('a function is matched although its file was renamed and its lines moved', async () => {
  const filler = '# A remark that makes the files alike.\n'.repeat(9);
  const files = {
    'render.py': null,
    'draw.py': source('render', '', `\n\n${filler}`),
    ...edited('scan'),
  };
  const { causes } = await compare(files, REGEX, {
    baseFiles: { 'render.py': source('render', '', filler) },
  });
  expect(causes).toMatchObject([{ function: 'scan', share: 1 }]);
});

test('moving code into a new function costs nothing', async () => {
  const files = { 'render.py': source('render', 'paint()') + source('paint'), ...edited('scan') };
  const head = { ...REGEX, 'main;render': 0, 'main;render;paint': 400 };
  expect((await compare(files, head)).causes).toMatchObject([{ function: 'scan' }]);
});

test('a new function that holds the added time is named itself', async () => {
  const files = { 'render.py': source('render', 'paint()') + source('paint') };
  const { causes } = await compare(files, { ...USUAL, 'main;render;paint': 300 });
  expect(causes).toMatchObject([{ function: 'paint', inDiff: true }]);
});

test('a caller that lost its cache is named, at the place of the deleted line', async () => {
  const files = { 'parse.py': 'def parse():\n    last()\n', ...edited('main') };
  const { causes } = await compare(files, { ...USUAL, 'main;parse;scan': 600 });
  expect(causes).toMatchObject([{ function: 'parse', line: 2, inDiff: true }]);
});

test('a changed function far above the one that grew is not blamed', async () => {
  const files = { ...edited('main'), 'limits.py': 'CACHE = 0\n' };
  const { causes } = await compare(files, { ...USUAL, 'main;parse;scan': 600 });
  expect(causes).toEqual([{ function: 'scan', file: 'scan.py', line: 1, share: 1 }]);
});

test('a comment does not make a function changed', async () => {
  const { causes } = await compare({ 'scan.py': source('scan', '# A remark.') }, REGEX);
  expect(causes[0]?.inDiff).toBeUndefined();
});

test('nothing is blamed when everything grew alike', async () => {
  const { causes } = await compare(
    { ...edited('main'), Makefile: 'FLAGS = -O0' },
    scaled(USUAL, 1.3),
  );
  expect(causes).toEqual([]);
});

test('time that the profiler cannot see is not given to the only changed function', async () => {
  const { causes, compared } = await compare(edited('main'), USUAL);
  expect([causes, compared.unseen]).toEqual([[], true]);
});

test('a few samples name nobody', async () => {
  const { causes } = await compare(edited('scan'), scaled(REGEX, 0.01), {
    base: scaled(USUAL, 0.01),
  });
  expect(causes).toEqual([]);
});

test.each([
  [
    'node_modules/@scope/pad/index.js',
    '@scope/pad',
    'package.json',
    '{\n"@scope/pad": "VERSION"\n}\n',
  ],
  [
    'pkg/mod/example.com/!big/pad@v1.0.0/pad.go',
    'example.com/Big/pad',
    'go.mod',
    '\nrequire example.com/Big/pad vVERSION\n',
  ],
  [
    'registry/src/index/left-pad-1.0.0/src/lib.rs',
    'left-pad',
    'Cargo.lock',
    'name = "left-pad"\nversion = "VERSION"\n',
  ],
  ['site-packages/left_pad/pad.py', 'left_pad', 'requirements.txt', '\nLeft-Pad==VERSION\n'],
])('time in %s points at the line that updated it', async (path, dependency, file, text) => {
  const stack = `main;render;/home/${path}:pad`;
  const { causes } = await compare(
    { [file]: text.replace('VERSION', '2.0.0'), ...edited('render') },
    { ...USUAL, [stack]: 550 },
    { base: { ...USUAL, [stack]: 200 }, baseFiles: { [file]: text.replace('VERSION', '1.0.0') } },
  );
  expect(causes).toMatchObject([{ function: 'pad', dependency, file, line: 2, inDiff: true }]);
});

test('the flame graph is bounded, and loses no cost', async () => {
  const many = Object.fromEntries(
    Array.from({ length: 5000 }, (_, i) => [`main;/a.py:f${i % 70};/a.py:g${i}`, 1]),
  );
  const { compared } = await compare(edited('main'), scaled(many, 1.3), { base: many });
  const stacks = flameStacks(compared);
  expect(stacks.length).toBeLessThanOrEqual(301);
  expect(stacks.reduce((sum, { head }) => sum + head, 0)).toBeCloseTo(1300, 0);
});

test('a changed caller is not blamed for a small callee that grew manyfold', async () => {
  const base = { 'main;render': 900, 'main;parse': 50, 'main;parse;scan': 50 };
  const head = { ...base, 'main;parse;/lib/re.py:compile': 700 };
  const { causes } = await compare({ ...edited('main'), 'limits.py': 'CACHE = 0\n' }, head, {
    base,
    slower: 1.7,
  });
  expect(causes).toMatchObject([{ function: 'parse' }]);
});

test('noise deep below a changed caller is no evidence against it', async () => {
  const head = { 'main;parse': 300, 'main;parse;scan': 480, 'main;render': 520 };
  const { causes } = await compare(
    { ...edited('main'), 'limits.py': 'CACHE = 0\n' },
    scaled(head, 9),
    {
      base: scaled(USUAL, 9),
    },
  );
  expect(causes.map((cause) => cause.function)).not.toContain('main');
});

test('the flame graph folds a recursion, but not a call to a namesake', async () => {
  const stacks = { 'main;scan;parse;scan': 1, 'main;parse;render;/lib/json.py:parse': 1 };
  const { compared } = await compare(edited('main'), stacks, { base: stacks });
  expect(flameStacks(compared).map(({ stack }) => stack.join(';'))).toEqual([
    'main;scan',
    'main;parse;render;parse',
  ]);
});
