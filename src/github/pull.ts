import type { Result } from '../result.ts';
import type { Inputs } from './inputs.ts';
import type { Job, Pull } from './job.ts';

export async function fetchPull(job: Job, number: number): Promise<Pull> {
  const { octokit, repo } = await job.api();
  return (await octokit.rest.pulls.get({ ...repo, pull_number: number })).data;
}

/** A queue entry names its pull request only in its branch: gh-readonly-queue/main/pr-7-SHA. */
export function pullNumberOf({ payload, pull }: Job): number | undefined {
  const queued = /\/pr-(\d+)-\w+$/.exec(payload.merge_group?.head_ref ?? '');
  return queued ? Number(queued[1]) : pull?.number;
}

/** Only a label on the pull request accepts a result, whatever the result itself claims. */
export function withAcceptance(
  result: Result,
  pull: Pull | undefined,
  { acceptLabel, failOn }: Pick<Inputs, 'acceptLabel' | 'failOn'>,
): Result {
  const label = pull?.labels?.find(({ name }) => name.toLowerCase() === acceptLabel.toLowerCase());
  const needsIt =
    result.verdict === 'regression' ||
    (result.verdict === 'inconclusive' && failOn === 'inconclusive');
  return { ...result, accepted: needsIt ? label?.name : undefined };
}
