import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { FORK, REPOSITORY } from './github-state.ts';
import { repositoryAt, temporaryFolder } from './repository.ts';

const webhooks = createRequire(import.meta.url)('@octokit/webhooks-examples');

type Repository = ReturnType<typeof repositoryAt>;

/** What starts a job: the event, and the checkout that its first step made. */
export interface Trigger {
  event: string;
  payload: any;
  sha: string;
  ref: string;
  workspace: string;
}

/** GitHub's own example of an event, moved to the test repository. */
function example(event: string) {
  const payload = structuredClone(webhooks.find(({ name }: any) => name === event).examples[0]);
  return { ...payload, repository: { ...payload.repository, ...REPOSITORY } };
}

/** One commit at depth 1, as actions/checkout fetches it. */
export function shallowCheckout(origin: Repository, sha: string): string {
  const { git, root } = repositoryAt(temporaryFolder());
  git('init', '--quiet');
  git('remote', 'add', 'origin', pathToFileURL(origin.root).href);
  git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', sha);
  git('checkout', '--quiet', '--detach', sha);
  return root;
}

function onMain(origin: Repository, event: string, payload: object): Trigger {
  const sha = origin.git('rev-parse', 'main');
  return { event, payload, sha, ref: 'refs/heads/main', workspace: shallowCheckout(origin, sha) };
}

function testMerge(origin: Repository, base: string, head: string, ref: string): string {
  const { git } = origin;
  const current = git('branch', '--show-current');
  git('checkout', '--quiet', '--detach', base);
  git('merge', '--quiet', '--no-ff', '--no-edit', head);
  git('update-ref', ref, 'HEAD');
  git('checkout', '--quiet', current);
  return git('rev-parse', ref);
}

/** A pull request from a branch into `main`. `payload.pull_request` is also its REST form. */
export function pullRequest(
  origin: Repository,
  { branch = 'change', number = 7, fork = false, labels = [] as string[] } = {},
): Trigger {
  const payload = { ...example('pull_request'), number };
  const pull = payload.pull_request;
  const ref = `refs/pull/${number}/merge`;
  const sha = testMerge(origin, 'main', branch, ref);
  Object.assign(pull, { number, state: 'open', labels: labels.map((name) => ({ name })) });
  Object.assign(pull.base, { ref: 'main', sha: origin.git('rev-parse', 'main'), repo: REPOSITORY });
  Object.assign(pull.head, {
    ref: branch,
    sha: origin.git('rev-parse', branch),
    repo: fork ? FORK : REPOSITORY,
  });
  return { event: 'pull_request', payload, sha, ref, workspace: shallowCheckout(origin, sha) };
}

export function pullRequestTarget(origin: Repository, options = {}): Trigger {
  return onMain(origin, 'pull_request_target', pullRequest(origin, options).payload);
}

export function mergeGroup(origin: Repository, { branch = 'change', number = 7 } = {}): Trigger {
  const payload = example('merge_group');
  const base = origin.git('rev-parse', 'main');
  const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${base}`;
  const sha = testMerge(origin, base, branch, ref);
  Object.assign(payload.merge_group, {
    base_sha: base,
    base_ref: 'refs/heads/main',
    head_sha: sha,
    head_ref: ref,
  });
  return { event: 'merge_group', payload, sha, ref, workspace: shallowCheckout(origin, sha) };
}

/** A push of a branch's last commit. `fields` override the payload's, such as `before`. */
export function push(origin: Repository, { branch = 'main', ...fields }: any = {}): Trigger {
  const ref = `refs/heads/${branch}`;
  const sha = origin.git('rev-parse', branch);
  const before = fields.before ?? origin.git('rev-parse', `${branch}^`);
  const flags = { created: false, deleted: false, forced: false };
  const payload = { ...example('push'), ...flags, ref, before, after: sha, ...fields };
  return { event: 'push', payload, sha, ref, workspace: shallowCheckout(origin, sha) };
}

export const dispatch = (origin: Repository) =>
  onMain(origin, 'workflow_dispatch', { ...example('workflow_dispatch'), ref: 'refs/heads/main' });

export const schedule = (origin: Repository) =>
  onMain(origin, 'schedule', { schedule: '0 3 * * 1' });

/** The event that follows the end of `run`, which is one of the server's runs. */
export function workflowRun(origin: Repository, run: object): Trigger {
  const payload = example('workflow_run');
  Object.assign(payload.workflow_run, { pull_requests: [] }, run);
  return onMain(origin, 'workflow_run', payload);
}
