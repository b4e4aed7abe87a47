import { readFileSync } from 'node:fs';
import { createApi, type Api } from './api.ts';

/** The parts of a pull request that are used, alike in events and in the REST API. */
export interface Pull {
  number: number;
  merged?: boolean;
  labels?: { name: string }[];
  base: { sha: string; ref: string; repo?: { id: number } };
  /** `repo` is null once a fork has been deleted. */
  head: { sha: string; ref: string; repo: { id: number } | null };
}

export interface WorkflowRun {
  id: number;
  event: string;
  head_sha: string;
  head_branch: string | null;
  repository: { id: number };
  head_repository: { id: number } | null;
  pull_requests: Pull[];
}

interface Payload {
  repository?: { default_branch: string };
  pull_request?: Pull;
  merge_group?: { base_sha: string; base_ref: string; head_sha: string; head_ref: string };
  workflow_run?: WorkflowRun;
  before?: string;
  deleted?: boolean;
}

/** What the runner says about the job that the action runs in. */
export interface Job {
  event: string;
  payload: Payload;
  /** The pull request that the event is about, as it was then. */
  pull?: Pull;
  sha: string;
  /** The commit that the event is about. Under a privileged event, `sha` is the default branch. */
  head: string;
  runId: number;
  attempt: number;
  workspace: string;
  serverUrl: string;
  repositoryUrl: string;
  defaultBranch: string;
  /** The commit is already on the default branch. */
  onDefaultBranch: boolean;
  /** The event is about a commit from another repository. */
  fromFork: boolean;
  /** GitHub makes the token read-only here, so a refused write is no fault of the workflow. */
  readOnly: boolean;
  token: string;
  api: Api;
}

export function readJob(env: NodeJS.ProcessEnv): Job {
  const event = env.GITHUB_EVENT_NAME ?? '';
  const payload = JSON.parse(
    env.GITHUB_EVENT_PATH ? readFileSync(env.GITHUB_EVENT_PATH, 'utf8') : '{}',
  ) as Payload;
  const { pull_request: pull, workflow_run: run } = payload;
  const branch = env.GITHUB_REF?.replace(/^refs\/heads\//, '');
  // A schedule runs on the default branch, and its payload may name no repository.
  const defaultBranch = (event === 'schedule' ? branch : payload.repository?.default_branch) ?? '';
  const home = pull?.base.repo?.id ?? run?.repository.id;
  const source = pull?.head.repo?.id ?? run?.head_repository?.id;
  const fromFork = (pull ?? run) !== undefined && (source === undefined || source !== home);
  const sha = env.GITHUB_SHA ?? 'HEAD';
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const repository = env.GITHUB_REPOSITORY ?? '';
  const token = env['INPUT_GITHUB-TOKEN']?.trim() ?? '';
  return {
    event,
    payload,
    // A run also lists the pull requests that other repositories have opened from its branch.
    pull: pull ?? run?.pull_requests.find(({ base }) => base.repo?.id === home),
    sha,
    head: run?.head_sha ?? pull?.head.sha ?? sha,
    runId: Number(env.GITHUB_RUN_ID),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    serverUrl,
    repositoryUrl: `${serverUrl}/${repository}`,
    defaultBranch,
    onDefaultBranch: !pull && !fromFork && (run ? run.head_branch : branch) === defaultBranch,
    fromFork,
    readOnly: (fromFork && !isPrivileged(event)) || env.GITHUB_ACTOR === 'dependabot[bot]',
    token,
    api: createApi(token, repository),
  };
}

/** Whether what is judged is on the default branch already. An input may name another head. */
export function isMerged(job: Job, head = job.head): boolean {
  return job.onDefaultBranch && (head === job.head || head === job.sha);
}

/** A fork can start these events, and yet their jobs hold secrets and a token that can write. */
export function isPrivileged(event: string): boolean {
  return event === 'pull_request_target' || event === 'workflow_run';
}

/** The events whose runs on the default branch run only that branch's code. */
export function mayRecord(event: string): boolean {
  return ['push', 'schedule', 'workflow_dispatch'].includes(event);
}

export const runUrl = (job: Job, runId = job.runId) => `${job.repositoryUrl}/actions/runs/${runId}`;
