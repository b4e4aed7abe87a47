import { expect } from '@jest/globals';
import {
  costs,
  COUNTING,
  report,
  row,
  scenario,
  shardResult,
  slowerChange,
} from '../support/action-cases.ts';
import { registerRun, runAction } from '../support/action.ts';
import { pullRequest, push, schedule, type Trigger } from '../support/events.ts';
import type { GitHub } from '../support/github-server.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

const BEFORE = { a: 100, b: 100, c: 100, d: 100, e: 100 };

async function runShards(github: GitHub, trigger: Trigger) {
  const run = registerRun(github, trigger);
  const shards = [];
  for (const shard of [1, 2]) {
    const inputs = { ...COUNTING, shard: `${shard}/2`, matrix: JSON.stringify({ shard }) };
    shards.push(await runAction(github, trigger, { run, inputs }));
  }
  const step = { run, inputs: { mode: 'merge' }, env: { GITHUB_JOB: 'verdict' } };
  const merge = () => runAction(github, { ...trigger, workspace: temporaryFolder() }, step);
  return { shards, merge };
}

scenario('shards only upload, and the merge alone fails and comments', async (github) => {
  const origin = createRepository(costs(BEFORE), costs({ ...BEFORE, c: 150 }));
  const { shards, merge } = await runShards(github, pullRequest(origin));
  expect(shards).toMatchObject(Array(2).fill({ status: 0, annotations: [] }));
  expect([...github.comments, ...github.checkRuns]).toEqual([]);
  const { status, result } = await merge();
  expect(status).toBe(1);
  expect(result.benchmarks.map(({ name }) => name).sort()).toEqual(Object.keys(BEFORE));
  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
});

scenario('on the default branch the merge alone writes the history', async (github) => {
  const origin = createRepository(costs(BEFORE));
  origin.commit({ notes: '1' });
  const { merge } = await runShards(github, push(origin));
  const histories = () => github.artifacts.filter(({ name }) => name.includes('history'));
  expect(histories()).toEqual([]);
  expect((await merge()).status).toBe(0);
  expect(histories()).toHaveLength(1);
  const weekly = await runShards(github, schedule(origin));
  expect((await weekly.merge()).status).toBe(0);
  expect(histories()).toHaveLength(2);
});

const trigger = pullRequest(slowerChange());

scenario('a re-run replaces its own shard, and a missing one is an error', async (github) => {
  const run = registerRun(github, trigger);
  const upload = (index: number, attempt: number, change: number) =>
    github.addArtifact({
      name: `perf-gate-shard-shards.${index}-of-2.attempt-${attempt}`,
      run,
      files: { 'result.json': JSON.stringify(shardResult(index, 2, [row(`b${index}`, change)])) },
    });
  const merge = () =>
    runAction(github, trigger, { run, inputs: { mode: 'merge', comment: 'never' } });
  upload(1, 1, 0.5);
  const incomplete = await merge();
  expect([incomplete.status, incomplete.result.notes[0].code]).toEqual([2, 'shard-missing']);
  upload(2, 1, 0);
  upload(1, 2, 0);
  expect(await merge()).toMatchObject({ status: 0, annotations: [] });
  // The second upload met the name of the first, and got a 409.
  expect(github.artifacts.filter(({ name }) => name.includes('-result-'))).toHaveLength(2);
});

scenario('a merge with the wrong id names the shards that are there', async (github) => {
  const { run } = await report(github, trigger, [], { inputs: { id: 'linux', comment: 'never' } });
  const step = await runAction(github, trigger, {
    run,
    inputs: { mode: 'merge', comment: 'never' },
  });
  expect([step.status, step.result.notes[0].message]).toEqual([
    2,
    expect.stringContaining('linux'),
  ]);
});
