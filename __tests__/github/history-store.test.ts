import { expect, test } from '@jest/globals';
import { artifactName } from '../../src/github/artifacts.ts';
import { serializeHistory } from '../../src/history/format.ts';
import { runAction } from '../support/action.ts';
import { pullRequest, push, schedule } from '../support/events.ts';
import { DENIED, withGitHub, type GitHub } from '../support/github-server.ts';
import { costing, COUNTING, merged, runOf } from '../support/history.ts';
import { createRepository } from '../support/repository.ts';

const NAME = artifactName('history', 'bench');
const inputs = { ...COUNTING, id: 'bench' };
const LISTING = /^GET \S+\/actions\/artifacts\?/;

function project(github: GitHub) {
  const origin = createRepository(costing(1000));
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  const copies = () => github.artifacts.filter(({ name }) => name === NAME);
  return {
    origin,
    copies,
    pushCost(cost: number, step: any = {}) {
      origin.commit(costing(cost));
      return runAction(github, push(origin), { ...step, inputs: { ...inputs, ...step.inputs } });
    },
    /** The heads in the newest copy. */
    recorded: () =>
      JSON.parse(String(github.filesOf(copies().at(-1))['history.json'])).entries.map(
        ({ head }) => head.sha,
      ),
    plant: (text: string, run = {}, expired = false) =>
      github.addArtifact({
        name: NAME,
        run: github.addRun(run),
        files: { 'history.json': text },
        expired,
      }),
  };
}

const historyOf = (...commits: number[]) =>
  serializeHistory(merged(...commits.map((at) => runOf(at, at + 1, { old: 1 }))));
const codes = ({ result }) => result.notes.map(({ code }) => code);
const historyRequests = (github: GitHub) =>
  github.apiRequests().filter((line) => line.includes('/actions/'));

test('pushes add entries, a cancelled run leaves no hole, and a pull request only reads', () =>
  withGitHub(async (github) => {
    const { origin, pushCost, recorded, copies } = project(github);
    const first = await pushCost(1000);
    origin.commit(costing(1200));
    github.requests.length = 0;
    const third = await pushCost(1200);
    expect(third.result.base.sha).toBe(first.result.head.sha);
    expect(recorded()).toEqual([first.result.head.sha, third.result.head.sha]);
    expect(historyRequests(github)).toHaveLength(5);

    origin.git('checkout', '--quiet', '-b', 'change');
    origin.commit(costing(1201));
    github.requests.length = 0;
    const pull = await runAction(github, pullRequest(origin), { inputs });
    expect(pull.result.trends).toMatchObject([{ name: 'work', change: 0.2 }]);
    expect(copies()).toHaveLength(2);
    expect(historyRequests(github)).toHaveLength(3);
  }));

test('copies from forks, other branches and untrusted events are never read', () =>
  withGitHub(async (github) => {
    const { pushCost, plant, recorded } = project(github);
    plant(historyOf(1));
    plant(historyOf(2), { event: 'workflow_run' });
    plant(historyOf(3), { event: 'pull_request_target' });
    plant(historyOf(4), { head_branch: 'other' });
    const unnamed = { repository_id: undefined, head_repository_id: undefined };
    Object.assign(plant(historyOf(5)).workflow_run, unnamed);
    for (let copy = 0; copy < 120; copy++) plant(historyOf(6), { fork: true });
    const { result } = await pushCost(1000);
    expect(recorded()).toEqual([runOf(1, 2, {}).entries[0].head.sha, result.head.sha]);
  }));

test('the copies of runs that overlapped are merged, and then not read again', () =>
  withGitHub(async (github) => {
    const { pushCost, plant, recorded } = project(github);
    plant(historyOf(0, 1));
    plant(historyOf(0, 2));
    await pushCost(1000);
    expect(recorded()).toHaveLength(4);
    github.requests.length = 0;
    await pushCost(1000);
    expect(github.requests.filter((line) => line.endsWith('/zip'))).toHaveLength(1);
  }));

test('a damaged or newer copy is passed over, and merged once it can be read', () =>
  withGitHub(async (github) => {
    const { pushCost, plant, recorded } = project(github);
    plant(historyOf(0));
    const whole = plant(historyOf(0, 1));
    const { zip } = whole;
    whole.zip = zip.slice(0, 50);
    plant('{"format":"perf-gate-history","version":2}');
    const during = await pushCost(1000);
    expect(during.result.verdict).toBe('pass');
    expect(during.summary).toContain('the last good one was used');
    expect(recorded()).toHaveLength(2);

    whole.zip = zip;
    await pushCost(1000);
    expect(recorded()).toHaveLength(4);
  }));

test('a history that is out of reach is not replaced, and the run in between is not lost', () =>
  withGitHub(async (github) => {
    const { pushCost, plant, recorded, copies } = project(github);
    plant(historyOf(0, 1));
    const mend = github.fail(LISTING, DENIED);
    const during = await pushCost(1000);
    expect([during.status, during.result.verdict]).toEqual([0, 'pass']);
    expect(during.summary).toContain('actions: read');
    expect(copies()).toHaveLength(1);

    mend();
    const after = await pushCost(1000);
    expect(recorded().slice(2)).toEqual([during.result.head.sha, after.result.head.sha]);
  }));

test('a second attempt doubles no entry and deletes no copy', () =>
  withGitHub(async (github) => {
    const { origin, pushCost, recorded, copies } = project(github);
    const { run } = await pushCost(1000);
    const before = copies();
    const again = await runAction(github, push(origin), {
      inputs,
      run,
      env: { GITHUB_RUN_ATTEMPT: '2' },
    });
    expect(codes(again)).not.toContain('history-trouble');
    expect(copies()).toEqual(before);
    await pushCost(1000);
    expect(recorded()).toHaveLength(2);
  }));

test('after an expiry a history starts anew; a scheduled run carries it forward and uses the kept build', () =>
  withGitHub(async (github) => {
    const { origin, pushCost, plant, recorded, copies } = project(github);
    plant(historyOf(0), {}, true);
    const keeping = {
      ...inputs,
      keep: 'built.json',
      setup: 'sed "s/1000/$COST/" costs.json > built.json',
      command: 'cat built.json',
    };
    expect(codes(await pushCost(1000, { inputs: keeping, env: { COST: '1000' } }))).toContain(
      'history-expired',
    );

    const weekly = await runAction(github, schedule(origin), {
      inputs: keeping,
      env: { COST: '1260' },
    });
    expect(weekly.status).toBe(0);
    expect(weekly.summary).toContain('same source, 26% higher');
    expect(weekly.result.trends?.[0].points).toHaveLength(2);
    expect(copies()).toHaveLength(3);
    expect(new Set(recorded()).size).toBe(1);
  }));

test('shards write nothing, and their merge records one entry with every benchmark', () =>
  withGitHub(async (github) => {
    const { origin, copies, recorded } = project(github);
    const costs = { a: 1, b: 2, c: 3, d: 4, e: 5 };
    origin.commit(costing(costs));
    origin.commit(costing(costs));
    const { run } = await runAction(github, push(origin), { inputs: { ...inputs, shard: '1/2' } });
    await runAction(github, push(origin), { inputs: { ...inputs, shard: '2/2' }, run });
    expect(copies()).toHaveLength(0);
    const { result } = await runAction(github, push(origin), {
      inputs: { mode: 'merge', id: 'bench' },
      run,
    });
    expect(recorded()).toEqual([result.head.sha]);
    expect(result.trends?.map(({ name }) => name).sort()).toEqual(Object.keys(costs));
  }));

test('a secret in the command is not stored, and its trend outlasts a new secret', () =>
  withGitHub(async (github) => {
    const { pushCost, copies } = project(github);
    const using = (secret: string) => ({
      inputs: { command: `API_TOKEN=${secret}; sed "s/work/$API_TOKEN/" costs.json` },
    });
    await pushCost(1000, using('first-secret'));
    const { result } = await pushCost(1010, using('second-secret'));
    expect(result.trends).toMatchObject([{ name: 'second-secret', points: [{}, {}, {}] }]);
    const stored = copies().map((copy) => github.filesOf(copy)['history.json']);
    expect(stored.join()).not.toMatch(/(first|second)-secret/);
  }));
