import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliResult } from '../support/cli.ts';
import { costing, COUNTING_FLAGS } from '../support/history.ts';
import { createRepository } from '../support/repository.ts';

/** The history lies in the repository, untracked, as it does for someone who tries it out. */
function project() {
  const repository = createRepository(costing(1000));
  const file = join(repository.root, 'history.json');
  return {
    ...repository,
    file,
    first: repository.git('rev-parse', 'HEAD'),
    change(cost: number) {
      repository.write(costing(cost));
      repository.git('commit', '--quiet', '--all', '--allow-empty', '--message', `Cost ${cost}`);
      return repository.git('rev-parse', 'HEAD');
    },
    record: async (flags: string[] = [], env = {}) =>
      cliResult(
        repository.root,
        ['run', ...COUNTING_FLAGS, '--history', 'history.json', ...flags],
        env,
      ),
    entries: () => JSON.parse(readFileSync(file, 'utf8')).entries,
    trends: async () =>
      JSON.parse((await cli(repository.root, ['history', file, '--json', '-'])).stdout).benchmarks,
  };
}

const noteOf = ({ result }, code: string) => result.notes.find((note) => note.code === code);

test('small slowdowns that all pass are confirmed as creep, with the commit that added most', async () => {
  const { change, record, trends, first } = project();
  change(1020);
  expect((await record()).result.base.sha).toBe(first);
  const largest = change(1060);
  const second = await record();
  expect([second.status, second.result.verdict]).toEqual([0, 'pass']);
  expect(noteOf(second, 'creep').message).toMatch(`is 6.0% higher than at ${first.slice(0, 7)}`);

  const [trend] = await trends();
  expect(trend).toMatchObject({ name: 'work', change: 0.06, creep: true });
  expect(trend.contributors[0].sha).toBe(largest);
});

test('a commit that was never run leaves no hole, and a repeated run adds no entry', async () => {
  const { change, record, entries, trends } = project();
  const recorded = change(1000);
  await record();
  change(1200);
  change(1200);
  expect((await record()).result).toMatchObject({ base: { sha: recorded }, verdict: 'regression' });
  await record();
  expect(entries()).toHaveLength(2);
  expect((await trends())[0].change).toBe(0.2);
});

test('a given base is obeyed, and the hole before it is measured too', async () => {
  const { change, record, trends } = project();
  change(1000);
  await record();
  const skipped = change(1200);
  change(1200);
  expect((await record(['--base', 'HEAD^'])).result).toMatchObject({
    base: { sha: skipped },
    verdict: 'pass',
  });
  expect((await trends())[0].change).toBe(0.2);
});

test('a recorded commit that a force push destroyed is told of, and recording goes on', async () => {
  const { change, record, git, first, entries } = project();
  change(1000);
  await record();
  git('reset', '--quiet', '--hard', first);
  change(1010);
  git('reflog', 'expire', '--expire=now', '--all');
  git('update-ref', '-d', 'ORIG_HEAD');
  git('prune');
  const after = await record();
  expect(after.result.base.sha).toBe(first);
  expect(noteOf(after, 'history-gap').message).toContain('cannot be fetched');
  expect(entries()).toHaveLength(2);
});

test('a working tree with changes is measured, and not recorded as its commit', async () => {
  const { change, record, write, entries } = project();
  change(1000);
  await record();
  write(costing(2000));
  const dirty = await record();
  expect(dirty.result.verdict).toBe('regression');
  expect(noteOf(dirty, 'history-uncommitted').message).toContain('(costs.json)');
  expect(entries()).toHaveLength(1);
});

test('a damaged file is left as it is, and changes no verdict', async () => {
  const { change, record, file, root } = project();
  change(1000);
  writeFileSync(file, '{"format":');
  const run = await record();
  expect([run.status, run.result.verdict]).toEqual([0, 'pass']);
  expect(run.result.notes.filter(({ message }) => message.includes('damaged'))).toHaveLength(1);
  expect(readFileSync(file, 'utf8')).toBe('{"format":');
  expect(await cli(root, ['history', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('damaged'),
  });
});

test('a kept build is measured against a fresh one once it is a week old', async () => {
  const { change, record, file } = project();
  const keeping = [
    '--keep',
    'built.json',
    '--setup',
    'sed "s/1000/$COST/" costs.json > built.json',
    '--command',
    'cat built.json',
  ];
  change(1000);
  await record(keeping, { COST: '1000' });
  const history = JSON.parse(readFileSync(file, 'utf8'));
  history.kept.time = '2020-01-01T00:00:00.000Z';
  writeFileSync(file, JSON.stringify(history));

  const head = change(1000);
  const later = await record(keeping, { COST: '1260' });
  expect(later.result.verdict).toBe('pass');
  expect(noteOf(later, 'toolchain').message).toContain('same source, 26% higher');
  expect(JSON.parse(readFileSync(file, 'utf8')).kept.commit.sha).toBe(head);
});
