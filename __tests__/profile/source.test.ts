import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { placer } from '../../src/profile/source/place.ts';
import { checkOutSides } from './sides.ts';

test('a package is not updated by the line of one whose name holds its own', async () => {
  const manifest = '{\n"@types/pad": "2",\n"pad.left": "2",\n"trim": "2"\n}\n';
  const { change } = await checkOutSides({ 'package.json': '{}\n' }, { 'package.json': manifest });
  const lineOf = (name: string) => change.updates.lineNaming(name)?.line;
  expect(['pad', '@types/pad', 'pad.left', 'trim'].map(lineOf)).toEqual([undefined, 2, 3, 4]);
});

test('a crate stays its own when its harness depends on a published copy', async () => {
  const locked = (name: string, source = '') =>
    `[[package]]\nname = "${name}"\nversion = "1.0.0"\n${source && `source = "${source}"\n`}\n`;
  const files = {
    'Cargo.toml': '',
    'Cargo.lock': locked('left-pad', 'registry') + locked('pad') + locked('pad', 'registry'),
    'fixtures/broken/Cargo.toml': '',
    'fixtures/broken/Cargo.lock': '[[',
    'src/lib.rs': 'fn fill() {\n}\n',
  };
  const { change, head } = await checkOutSides(files, {});
  const place = (name: string) =>
    placer(change, 'head', head.home)({ name, binary: join(head.root, 'bench') });
  expect(place('pad::fill').own?.file).toBe('src/lib.rs');
  expect(place('left_pad::fill').dependency).toBe('left-pad');
});

test("a Go function is named by its package, not by the module's version", async () => {
  const { change, head } = await checkOutSides({ 'a.go': 'package pad\nfunc Fill() {\n}\n' }, {});
  const frame = { name: 'example.com/pad/v3.Fill', file: join(head.root, 'a.go'), line: 2 };
  expect(placer(change, 'head', head.home)(frame).name).toBe('pad.Fill');
});

test('a file can be added beside one that is named dev', async () => {
  const { change } = await checkOutSides({ dev: 'make' }, { 'a.py': 'def a():\n    b()\n' });
  expect([...change.functions.values()]).toMatchObject([{ name: 'a', oneSided: true }]);
});
