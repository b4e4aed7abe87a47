import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readJob } from '../../src/github/job.ts';
import { openOrigin } from '../../src/github/origin.ts';
import { refuseForkEvent, revisionsOf, vetWishes } from '../../src/github/revisions.ts';
import * as events from '../support/events.ts';
import { FORK, REPOSITORY } from '../support/github-server.ts';
import {
  createRepository,
  repositoryAt,
  temporaryFolder,
  writeFiles,
} from '../support/repository.ts';

/** A branch of two commits, and a `main` that has moved on since the branch began. */
function diverged() {
  const origin = createRepository({ a: '1' });
  const start = origin.git('rev-parse', 'HEAD');
  origin.git('checkout', '--quiet', '-b', 'change');
  const middle = origin.commit({ b: '1' });
  const tip = origin.commit({ b: '2' });
  origin.git('checkout', '--quiet', 'main');
  return { origin, start, middle, tip, main: origin.commit({ a: '2' }) };
}

function jobOf({ event, payload, sha, ref, workspace }: events.Trigger, env = {}) {
  const folder = temporaryFolder();
  writeFiles(folder, { 'event.json': JSON.stringify(payload) });
  return readJob({
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_WORKSPACE: workspace,
    GITHUB_SERVER_URL: 'http://github.localhost',
    ...env,
  });
}

async function compared(trigger: events.Trigger, wishes = {}) {
  const job = jobOf(trigger);
  refuseForkEvent(job);
  const origin = await openOrigin(job);
  const { base, head } = await revisionsOf(job, origin, await vetWishes(job, origin, wishes));
  return [base && (await origin.resolve(base)), await origin.resolve(head)];
}

const runOf = (head_sha: string, head_repository: object) => ({
  head_sha,
  head_branch: 'change',
  repository: REPOSITORY,
  head_repository,
});

test('a pull request is its test merge against the first parent, whatever is checked out', async () => {
  const { origin, start, tip, main } = diverged();
  const trigger = events.pullRequest(origin);
  trigger.payload.pull_request.base.sha = start;
  expect(await compared(trigger)).toEqual([main, trigger.sha]);
  const workspace = events.shallowCheckout(origin, tip);
  expect(await compared({ ...trigger, workspace })).toEqual([main, trigger.sha]);
});

test('without a test merge, a pull request is compared with where its branch began', async () => {
  const { origin, start, tip } = diverged();
  const trigger = events.pullRequest(origin);
  expect(await compared(trigger, { head: tip })).toEqual([start, tip]);
  expect(await compared({ ...trigger, sha: tip })).toEqual([start, tip]);
});

test('a merge queue entry is compared with the entry before it', async () => {
  const { origin, main } = diverged();
  const trigger = events.mergeGroup(origin);
  expect(await compared(trigger)).toEqual([main, trigger.sha]);
});

test('a push is compared with what it replaced, else with where its branch began', async () => {
  const { origin, start, middle, tip, main } = diverged();
  const pushed = (fields: object) => compared(events.push(origin, { branch: 'change', ...fields }));
  expect(await pushed({})).toEqual([middle, tip]);
  expect(await pushed({ before: '0'.repeat(40), created: true })).toEqual([start, tip]);
  expect(await pushed({ before: 'f'.repeat(40), forced: true })).toEqual([start, tip]);
  expect(await compared(events.push(origin, { before: 'f'.repeat(40) }))).toEqual([start, main]);
});

test('a new branch is not judged by its last commit alone when origin is out of reach', async () => {
  const { origin, middle } = diverged();
  const trigger = events.push(origin, { branch: 'change', before: '0'.repeat(40) });
  const { git } = repositoryAt(trigger.workspace);
  git('fetch', '--quiet', '--depth=1', 'origin', middle);
  git('remote', 'set-url', 'origin', temporaryFolder());
  await expect(compared(trigger)).rejects.toThrow('git ls-remote failed');
});

test('an event with no base takes the first parent, and inputs beat the event', async () => {
  const { origin, start, tip, main } = diverged();
  expect(await compared(events.schedule(origin))).toEqual([start, main]);
  expect(await compared(events.dispatch(origin))).toEqual([start, main]);
  expect(await compared(events.dispatch(origin), { base: 'change' })).toEqual([tip, main]);
  expect(await compared(events.dispatch(origin), { head: 'change' })).toEqual([start, tip]);
});

test('a privileged event measures the change that it is about, not the default branch', async () => {
  const { origin, start, middle, tip, main } = diverged();
  const target = events.pullRequestTarget(origin);
  expect(await compared(target)).toEqual([main, origin.git('rev-parse', 'refs/pull/7/merge')]);
  expect(await compared(target, { base: middle, head: 'change' })).toEqual([middle, tip]);
  expect(await compared(events.workflowRun(origin, runOf(tip, REPOSITORY)))).toEqual([start, tip]);
});

test("a pull request of another repository is not taken for the run's own", () => {
  const { origin, tip } = diverged();
  const pull_requests = [{ number: 3, base: { repo: FORK } }];
  const trigger = events.workflowRun(origin, { ...runOf(tip, REPOSITORY), pull_requests });
  expect(jobOf(trigger).pull).toBeUndefined();
});

test("a privileged event refuses a fork's code, also when an input names it", async () => {
  const { origin, tip } = diverged();
  const refused = { code: 'fork-code' };
  const ofFork = events.pullRequestTarget(origin, { fork: true });
  await expect(compared(ofFork)).rejects.toMatchObject(refused);
  await expect(compared(events.workflowRun(origin, runOf(tip, FORK)))).rejects.toMatchObject(
    refused,
  );

  const foreign = origin.git('commit-tree', '-p', tip, '-m', 'From a fork', `${tip}^{tree}`);
  origin.git('update-ref', 'refs/pull/9/head', foreign);
  const own = events.workflowRun(origin, runOf(tip, REPOSITORY));
  await expect(compared(own, { head: 'refs/pull/9/head' })).rejects.toMatchObject(refused);
  await expect(compared(own, { base: foreign })).rejects.toMatchObject(refused);
});

test('git gets the token only when the checkout kept none, and never two', async () => {
  const sent: string[][] = [];
  const server = createServer((request, response) => {
    sent.push(request.headersDistinct.authorization ?? []);
    response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const trigger = events.schedule(createRepository({ a: '1' }));
  const { git } = repositoryAt(trigger.workspace);
  git('remote', 'set-url', 'origin', `${url}/octo/app`);
  git('config', 'remote.origin.proxy', '');
  const job = jobOf(trigger, { GITHUB_SERVER_URL: url, 'INPUT_GITHUB-TOKEN': 'secret' });
  const fetch = async () => (await openOrigin(job)).find('f'.repeat(40));

  await fetch();
  git('config', `http.${url}/.extraheader`, 'AUTHORIZATION: basic kept');
  await fetch();
  server.close();
  // A fetch that fails is tried twice.
  const [ours, kept] = [[`Basic ${btoa('x-access-token:secret')}`], ['basic kept']];
  expect(sent).toEqual([ours, ours, kept, kept]);
});
