import * as z from 'zod';
import { parseResult } from '../commands/merge.ts';
import { GateError } from '../errors.ts';
import { errorNote, errorResult, skippedResult } from '../outcome.ts';
import type { Note, Result } from '../result.ts';
import { explainFailure } from './api.ts';
import { artifactName, downloadArtifact } from './artifacts.ts';
import { postCheck } from './check.ts';
import { postComment } from './comment.ts';
import type { Inputs } from './inputs.ts';
import type { Job, WorkflowRun } from './job.ts';
import type { Source } from './post.ts';
import { fetchPull, withAcceptance } from './pull.ts';
import { ADDRESS_FILE, latestAttempts, MAX_RESULT_BYTES, RESULT_FILE } from './result-artifact.ts';
import { log } from './runner.ts';
import { withoutRepeat } from './secrets.ts';

// Everything in the artifact was written by the fork's code. Only the event and the API are trusted.

/** Each result may become a comment, so a fork must not choose their number freely. */
const MOST_RESULTS = 30;
const WORST_FIRST = ['error', 'regression', 'inconclusive', 'pass'];

const addressSchema = z.object({
  id: z.string().max(1000),
  comment: z.enum(['auto', 'always', 'never']),
  failOn: z.enum(['regression', 'inconclusive', 'never']),
  pull: z.int().positive(),
});

const failed = (what: string, permission: string) => (error: unknown) => {
  throw new GateError('not-published', `${what} ${explainFailure(error, permission)}`);
};

/** Posts the results of the run that has just ended. Gives the worst, and what went wrong. */
export async function publish(job: Job, inputs: Inputs): Promise<Source & { problems: Note[] }> {
  const run = job.payload.workflow_run;
  if (!run) throw new GateError('bad-option', '`mode: publish` needs the `workflow_run` event.');
  const artifacts = run.event === 'pull_request' ? await resultArtifacts(job, run) : [];
  const posted: Source[] = [];
  const problems: Note[] = [];
  for (const artifact of artifacts) {
    try {
      const source = await publishOne(job, inputs, run, artifact);
      if (source) posted.push(source);
    } catch (error) {
      problems.push(errorNote(error));
    }
  }
  const rank = ({ result }: Source) => WORST_FIRST.indexOf(result.verdict);
  const [worst] = posted.sort((a, b) => rank(a) - rank(b));
  if (worst) return { ...worst, problems };
  const result: Result =
    problems.length > 0
      ? { ...errorResult('run', ''), notes: problems }
      : skippedResult(
          inputs,
          run.head_sha,
          'That run has no result for the latest commit of a pull request.',
        );
  return { result, runId: run.id, problems };
}

async function resultArtifacts(job: Job, run: WorkflowRun) {
  const { octokit, repo } = await job.api();
  const listed = await octokit
    .paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
      ...repo,
      run_id: run.id,
      per_page: 100,
    })
    .catch(failed("The run's artifacts could not be listed.", 'actions: read'));
  const results = latestAttempts(listed).filter(({ stem }) => stem.startsWith('perf-gate-result-'));
  if (results.length <= MOST_RESULTS) return results;
  const message = `That run has ${results.length} results, and at most ${MOST_RESULTS} are published.`;
  throw new GateError('not-published', message);
}

async function readArtifact(job: Job, { id, stem }: { id: number; stem: string }) {
  const wanted = { maxBytes: MAX_RESULT_BYTES, only: [RESULT_FILE, ADDRESS_FILE] };
  const files = await downloadArtifact(job.api, id, wanted).catch(
    failed(`Artifact ${id} could not be read.`, 'actions: read'),
  );
  const result = parseResult(files[RESULT_FILE], `Artifact ${id}`);
  try {
    const address = addressSchema.parse(JSON.parse(new TextDecoder().decode(files[ADDRESS_FILE])));
    if (artifactName('result', address.id) === stem) return { result, address };
  } catch {
    // Refused below.
  }
  throw new GateError('bad-result', `Artifact ${id} does not say where its result belongs.`);
}

async function publishOne(
  job: Job,
  inputs: Inputs,
  run: WorkflowRun,
  artifact: { id: number; stem: string },
): Promise<Source | undefined> {
  const { result, address } = await readArtifact(job, artifact);
  const pull = await fetchPull(job, address.pull).catch(
    failed(`Pull request ${address.pull} could not be read.`, 'pull-requests: write'),
  );
  const { repo, ref, sha } = pull.head;
  if (!repo || repo.id !== run.head_repository?.id || ref !== run.head_branch) {
    const message = `Artifact ${artifact.id} names pull request ${pull.number}, which is not the one that its run was for.`;
    throw new GateError('bad-result', message);
  }
  if (sha !== run.head_sha) {
    log(`Pull request ${pull.number} has a newer commit, so this result is not posted.`);
    return undefined;
  }
  // Nobody should be invited to paste a stranger's command into a shell.
  const shown = withoutRepeat(result);
  const post = {
    ...address,
    comment: inputs.comment === 'auto' ? address.comment : inputs.comment,
    result: withAcceptance(shown, pull, { ...inputs, failOn: address.failOn }),
    runId: run.id,
    artifactId: artifact.id,
    sha,
  };
  await postComment(job, pull.number, post).catch(
    failed('The comment was not posted.', 'pull-requests: write'),
  );
  await postCheck(job, post).catch((error: unknown) => {
    log(`The check was not posted. ${explainFailure(error, 'checks: write')}`);
  });
  return post;
}
