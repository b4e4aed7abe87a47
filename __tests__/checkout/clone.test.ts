import { expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import which from 'which';
import { cliResult } from '../support/cli.ts';
import { counting } from '../support/counting.ts';
import { onPath } from '../support/own-code.ts';
import {
  createRepository,
  repositoryAt,
  temporaryFolder,
  writeFiles,
} from '../support/repository.ts';

const FILE_URLS = ['-c', 'protocol.file.allow=always'];

/** What base and head each found in `file`. */
async function seen(root, file, args = [], env?) {
  const { result } = await cliResult(root, ['run', '--command', counting(file), ...args], env);
  const [row] = result.benchmarks;
  return row ? [row.base.value, row.head.value] : result.notes;
}

function fingerprint(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return `${path} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`;
  });
}

function cloneOf(origin, ...flags) {
  const clone = repositoryAt(temporaryFolder());
  clone.git(...FILE_URLS, 'clone', ...flags, pathToFileURL(origin.root).href, '.');
  return clone;
}

test('head is the working tree, and not one byte of the repository changes', async () => {
  const repository = createRepository({
    'n/committed': '1',
    'n/gone': '2',
    '.gitignore': 'ignored',
  });
  repository.write({ 'n/committed': '5' });
  repository.git('stash');
  repository.write({ 'n/staged': '3' });
  repository.git('add', '.');
  repository.write({ 'n/staged': '4', 'n/untracked': '6', 'n/gone': null, 'n/ignored': '9' });
  const before = fingerprint(repository.root);
  expect(await seen(repository.root, 'n/*')).toEqual([12, 146]);
  expect(fingerprint(repository.root)).toEqual(before);
});

test('each side is a clean git checkout with the tags, at a path of the same length', async () => {
  const root = join(temporaryFolder(), 'mein Größe 项目');
  mkdirSync(root);
  const repository = createRepository({ a: '1' }, undefined, root);
  repository.git('tag', '-a', '-m', 'First', 'v7');
  repository.write({ a: '2' });
  const setup =
    'test -z "$(git status --porcelain)"; git describe --abbrev=0 | tr -d v >n; echo ${#PWD} >length';
  expect(await seen(root, 'n', ['--setup', setup])).toEqual([7, 7]);
  const [base, head] = await seen(root, 'length', ['--setup', setup]);
  expect(base).toBe(head);
});

test('a shallow clone fetches a branch or an ancestor, and gains no ref', async () => {
  const origin = createRepository({ cost: '1' }, { cost: '2' });
  origin.commit({ cost: '3' });
  origin.commit({ cost: '4' });
  const clone = cloneOf(origin, '--depth=1');
  const refs = clone.git('for-each-ref');
  expect(await seen(clone.root, 'cost', ['--base', 'origin/main'])).toEqual([1, 4]);
  expect(await seen(clone.root, 'cost', ['--base', 'HEAD~2'])).toEqual([2, 4]);
  expect(clone.git('for-each-ref')).toBe(refs);
});

test('a full clone stays full when it must fetch', async () => {
  const origin = createRepository({ cost: '1' });
  const clone = cloneOf(origin);
  const later = origin.commit({ cost: '2' });
  expect(await seen(clone.root, 'cost', ['--head', later])).toEqual([1, 2]);
  expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('false');
});

test('a sparse, partial clone gives whole checkouts', async () => {
  const origin = createRepository({ 'far/cost': '1' }, { 'far/cost': '2' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = cloneOf(origin, '--filter=blob:none', '--sparse');
  expect(await seen(clone.root, 'far/cost', ['--base', 'main'])).toEqual([1, 2]);
});

test.each(['--sparse-index', '--no-sparse-index'])(
  'head holds the edits outside a sparse checkout, and the files that it hides (%s)',
  async (index) => {
    const { root, git, write } = createRepository({ 'far/a': '1', 'far/b': '2', 'near/a': '' });
    git('sparse-checkout', 'set', '--cone', index, 'near');
    write({ 'far/b': '3' });
    expect(await seen(root, 'far/*')).toEqual([12, 13]);
    write({ 'far/c': '4' });
    expect(await seen(root, 'far/*')).toEqual([12, 134]);
  },
);

test('a shallow, partial clone fetches base without its ancestors', async () => {
  const origin = createRepository({ cost: '1' });
  const base = origin.commit({ cost: '2' });
  origin.commit({ cost: '3' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = cloneOf(origin, '--filter=blob:none', '--depth=1');
  expect(await seen(clone.root, 'cost', ['--base', base])).toEqual([2, 3]);
  expect(clone.git('rev-list', base)).toBe(base);
});

test('an old build that git does not ignore is older than its sources, so head rebuilds it', async () => {
  const { root, write } = createRepository({ source: '1' });
  write({ source: '2', 'source.built': '1' });
  utimesSync(join(root, 'source.built'), 1e9, 1e9);
  const setup = 'if [ source -nt source.built ]; then cp source source.built; fi';
  expect(await seen(root, 'source.built', ['--setup', setup])).toEqual([1, 2]);
});

test('a setup may install a git hook, which stays in its checkout', async () => {
  const { root } = createRepository({ cost: '1' }, { cost: '2' });
  const setup = 'cp cost .git/hooks/pre-push && echo out >>.git/info/exclude';
  expect(await seen(root, '.git/hooks/pre-push', ['--setup', setup])).toEqual([1, 2]);
  expect(existsSync(join(root, '.git/hooks/pre-push'))).toBe(false);
});

test('the file that GIT_CONFIG names is not written to', async () => {
  const clone = cloneOf(createRepository({ cost: '1' }, { cost: '2' }));
  const GIT_CONFIG = join(temporaryFolder(), 'config');
  const setup = 'env -u GIT_CONFIG git config remote.origin.url';
  const args = ['--base', 'main', '--setup', setup];
  expect(await seen(clone.root, 'cost', args, { GIT_CONFIG })).toEqual([1, 2]);
  expect(existsSync(GIT_CONFIG)).toBe(false);
});

test('an older git does without --sparse, and one that is too old is named as the cause', async () => {
  const { root, write } = createRepository({ cost: '1' });
  write({ cost: '2' });
  const gitWithout = (flag: string) => {
    const bin = temporaryFolder();
    const refuse = `case "$*" in *${flag}*) echo 'error: unknown option' >&2; exit 129; esac`;
    writeFiles(bin, { git: `#!/bin/sh\n${refuse}\nexec '${which.sync('git')}' "$@"` });
    return { PATH: onPath(bin) };
  };
  expect(await seen(root, 'cost', [], gitWithout('--sparse'))).toEqual([1, 2]);
  expect(await seen(root, 'cost', [], gitWithout('--object-format='))).toMatchObject([
    { message: 'git init failed: error: unknown option\nUse git 2.31 or later.' },
  ]);
});

test('a linked worktree with a detached HEAD works, also from inside a git hook', async () => {
  const repository = createRepository({ cost: '1' }, { cost: '2' });
  const linked = join(temporaryFolder(), 'linked');
  repository.git('worktree', 'add', '--detach', linked);
  const hook = { GIT_INDEX_FILE: join(repository.root, '.git', 'index') };
  expect(await seen(linked, 'cost', [], hook)).toEqual([1, 2]);
});

test('each side has its own revision of a submodule, checked out here or not', async () => {
  const library = createRepository({ cost: '1' });
  const app = createRepository({ a: '' });
  app.git(...FILE_URLS, 'submodule', 'add', pathToFileURL(library.root).href, 'lib');
  app.commit();
  app.git('checkout', '-b', 'change');
  library.commit({ cost: '2' });
  app.git(...FILE_URLS, 'submodule', 'update', '--remote');
  app.commit();
  const setup = ['--setup', 'git submodule update --init'];
  expect(await seen(app.root, 'lib/cost', setup)).toEqual([1, 2]);

  const clone = cloneOf(app);
  expect(JSON.stringify(await seen(clone.root, 'lib/cost', ['--base', 'main']))).toMatch(
    /could not be fetched/,
  );
  clone.git('config', 'protocol.file.allow', 'always');
  expect(await seen(clone.root, 'lib/cost', ['--base', 'main'])).toEqual([1, 2]);
  expect(await seen(clone.root, 'lib/cost', ['--base', 'HEAD'])).toEqual([2, 2]);

  app.write({ 'lib/cost': '3' });
  expect(await seen(app.root, 'lib/cost')).toEqual([1, 3]);
});

test('copy gives both sides the same files, ignored ones too', async () => {
  const repository = createRepository(
    { 'bench/a': '1', 'bench/old': '2', '.gitignore': '*.bin' },
    { 'bench/a': '3', 'bench/old': null },
  );
  repository.write({ 'data/x.bin': '4' });
  expect(
    await seen(repository.root, 'bench/* data/*', ['--copy', 'bench', '--copy', 'data/*.bin']),
  ).toEqual([34, 34]);
});

(process.platform === 'win32' ? test.skip : test)('copy never writes through a link', async () => {
  const outside = temporaryFolder();
  repositoryAt(outside).write({ precious: '1' });
  const repository = createRepository({ cost: '1' });
  symlinkSync(outside, join(repository.root, 'link'));
  repository.commit();
  expect(JSON.stringify(await seen(repository.root, 'cost', ['--copy', 'link/precious']))).toMatch(
    /a link leads/,
  );
  expect(existsSync(join(outside, 'precious'))).toBe(true);
});
