import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliResult } from '../support/cli.ts';
import { costing, COUNTING_FLAGS } from '../support/history.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

/** A commit for each cost after the first. One whose cost is null does not build. */
function commits(first: any, ...costs: any[]) {
  const repository = createRepository({ ...costing(first), builds: 'yes' });
  const good = repository.git('rev-parse', 'HEAD');
  const made = costs.map((cost, at) =>
    repository.commit(
      cost === null ? { builds: 'no' } : { ...costing(cost), builds: 'yes' },
      `Change ${at + 1}`,
    ),
  );
  return { ...repository, shas: [good, ...made] };
}

async function bisect({ root, shas }, good = shas[0], bad = 'main') {
  const log = join(temporaryFolder(), 'builds');
  const setup = ['--setup', 'git rev-parse HEAD >> "$LOG"; grep -q yes builds'];
  const run = await cliResult(
    root,
    ['bisect', '--good', good, '--bad', bad, ...COUNTING_FLAGS, ...setup],
    { LOG: log },
  );
  const note = (code: string) => run.result.notes.find((found) => found.code === code)?.message;
  return { ...run, note, builds: () => readFileSync(log, 'utf8').trim().split('\n') };
}

test("the first slow commit is found past a broken one, and the user's own bisect is left alone", async () => {
  const repository = commits(100, 100, 100, 100, null, 100, 115, 115, 115);
  const { git, shas, write } = repository;
  git('bisect', 'start', shas[8], shas[0]);
  write({ 'notes.txt': 'mine' });
  const state = () => [
    git('bisect', 'log'),
    git('status', '--short'),
    git('rev-parse', 'HEAD'),
    git('for-each-ref'),
  ];
  const before = state();

  const { result, note, builds } = await bisect(repository);
  expect(result).toMatchObject({
    culprit: { sha: shas[6], subject: 'Change 6' },
    base: { sha: shas[5] },
    verdict: 'regression',
  });
  expect(note('skipped-commit')).toContain(shas[4].slice(0, 7));
  expect(builds()).toEqual([...new Set(builds())]);
  expect(state()).toEqual(before);
});

test('a slowdown next to a broken commit is blamed on neither', async () => {
  const repository = commits(100, null, 115);
  const { result, note } = await bisect(repository);
  expect(result.culprit).toBeUndefined();
  expect(note('bisect-range')).toContain(
    `${repository.shas[1].slice(0, 7)}, ${repository.shas[2].slice(0, 7)}`,
  );
});

test('the search goes on into a merged branch', async () => {
  const repository = commits(100);
  const { git, commit } = repository;
  git('checkout', '--quiet', '-b', 'feature');
  const culprit = commit(costing(130));
  commit({ 'feature.txt': '' });
  git('checkout', '--quiet', 'main');
  commit({ 'main.txt': '' });
  git('merge', '--quiet', '--no-edit', 'feature');
  const { result, note } = await bisect(repository);
  expect(result.culprit?.sha).toBe(culprit);
  expect(note('merged-by')).toContain(git('rev-parse', '--short=7', 'main'));
});

test('the worst benchmark is followed, and one with another cause is named', async () => {
  const repository = commits({ a: 100, b: 100 }, { a: 110, b: 100 }, { a: 110, b: 150 });
  const { result, note } = await bisect(repository);
  expect(result.culprit?.sha).toBe(repository.shas[2]);
  expect(note('other-culprit')).toContain('slowed a.');
});

test('small changes that add up have no culprit', async () => {
  const { result, note } = await bisect(commits(100, 103, 106, 109, 112));
  expect([result.culprit, result.verdict]).toEqual([undefined, 'regression']);
  expect(note('bisect-gradual')).toContain('small changes');
});

test('a large step is found although small changes crossed the threshold before it', async () => {
  const repository = commits(100, 103, 106, 130);
  expect((await bisect(repository)).result.culprit?.sha).toBe(repository.shas[3]);
});

test('good and bad that measure alike point to the toolchain', async () => {
  const { status, note, builds } = await bisect(commits(100, 100, 100));
  expect(status).toBe(0);
  expect(note('bisect-alike')).toContain('toolchain');
  expect(builds()).toHaveLength(2);
});

test('good and bad the wrong way round are refused', async () => {
  const repository = commits(100, 115);
  const { status, note } = await bisect(repository, 'main', repository.shas[0]);
  expect([status, note('bad-range')]).toEqual([2, expect.stringContaining('does not come after')]);
});
