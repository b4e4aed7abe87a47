import { once } from 'node:events';
import { messageOf } from '../errors.ts';
import { errorNote, exitStatus } from '../outcome.ts';
import type { Note, Result } from '../result.ts';
import { explainFailure, isDenied } from './api.ts';
import { hasArtifacts } from './artifacts.ts';
import { postCheck } from './check.ts';
import { postComment } from './comment.ts';
import type { Inputs } from './inputs.ts';
import { isMerged, type Job } from './job.ts';
import { markdownOf, type Source } from './post.ts';
import { fetchPull, pullNumberOf, withAcceptance } from './pull.ts';
import { uploadResult } from './result-artifact.ts';
import * as runner from './runner.ts';
import { withoutRepeat, withoutSecrets } from './secrets.ts';

/** Where a result goes. */
export interface Delivery {
  job: Job;
  /** Becomes the artifact. */
  folder: string;
  /** Not masked, and so outside `folder`: an upload that was given up on may still read that. */
  resultFile: string;
  signal: AbortSignal;
}

/** Shows a result through the runner alone: the log, the outputs and the summary. */
export async function show({ job, resultFile }: Delivery, source: Source, whole = source.result) {
  runner.printReport(source.result);
  await runner.setOutputs(whole, resultFile);
  await runner.writeSummary(markdownOf(job, source, runner.SUMMARY_BYTES));
}

/** For a job that only passes a result on, or has none: it fails for its own problems alone. */
export function conclude(problems: readonly Note[]): number {
  runner.annotate(problems.map(({ message }) => ({ level: 'error', title: 'perf-gate', message })));
  return problems.length > 0 ? 2 : 0;
}

/** A shard only uploads. The job that merges gives the verdict. */
export async function deliverShard(delivery: Delivery, inputs: Inputs, whole: Result) {
  const { job, folder, resultFile, signal } = delivery;
  const result = withoutSecrets(whole, inputs);
  runner.printReport(result);
  await runner.setOutputs(whole, resultFile);
  try {
    await unlessInterrupted(signal, () => uploadResult(job, inputs, result, folder));
    return 0;
  } catch (error) {
    return conclude([errorNote(`This shard's result was not uploaded. ${messageOf(error)}`)]);
  }
}

/** A cancelled job has a few seconds left, and spends none of them waiting for the network. */
function unlessInterrupted<T>(signal: AbortSignal, work: () => Promise<T>) {
  if (signal.aborted) return Promise.resolve(undefined);
  return Promise.race([work(), once(signal, 'abort').then(() => undefined)]);
}

/** Reports a result everywhere, and gives the exit status. No failure of the API changes that. */
export async function deliver(delivery: Delivery, given: Inputs, measured: Result) {
  const { job, folder, signal } = delivery;
  // A merge learns only from its shards what was judged.
  const judged = given.mode === 'merge' ? measured.head.sha : given.head;
  const failOn = given.failOn ?? (isMerged(job, judged) ? 'never' : 'regression');
  const inputs = { ...given, failOn };
  const warnings: runner.Annotation[] = [];
  const warn = (message: string) =>
    warnings.push({ level: 'warning', title: 'perf-gate', message });
  const attempt = <T>(failure: string, permission: string | undefined, work: () => Promise<T>) =>
    unlessInterrupted(signal, work).catch((error: unknown) => {
      if (job.readOnly && isDenied(error)) runner.log(`${failure} The token is read-only here.`);
      else warn(`${failure} ${explainFailure(error, permission)}`);
      return undefined;
    });

  const { pull_request, merge_group, workflow_run } = job.payload;
  const isGate = inputs.mode === 'run' || inputs.mode === 'merge';
  const number = isGate ? pullNumberOf(job) : undefined;
  const live =
    number === undefined
      ? undefined
      : await attempt('The latest labels were not read.', 'pull-requests: read', () =>
          fetchPull(job, number),
        );
  const whole = withAcceptance(measured, live ?? pull_request, inputs);
  const result = withoutSecrets(whole, inputs);
  const status = exitStatus(result, failOn);

  const artifact = hasArtifacts()
    ? await attempt('The result was not uploaded.', undefined, () =>
        uploadResult(job, inputs, result, folder),
      )
    : undefined;
  if (artifact?.nameWasTaken) {
    warn(
      `Another gate in this run seems to have the id "${inputs.id}" too. They would overwrite each other's comment, check and history, so give each its own \`id\`.`,
    );
  }
  const source = { result, runId: job.runId, artifactId: artifact?.id };
  await show(delivery, source, whole);

  const sha = pull_request?.head.sha ?? merge_group?.head_sha ?? workflow_run?.head_sha;
  if (isGate && sha !== undefined) {
    const post = { ...inputs, ...source, result: withoutRepeat(result), sha };
    await attempt('The check was not posted.', 'checks: write', () => postCheck(job, post));
    // A queue's commit is not the pull request's, and an old commit's result is no longer news.
    if (number !== undefined && !merge_group && (live?.head.sha ?? sha) === sha) {
      await attempt('The comment was not posted.', 'pull-requests: write', () =>
        postComment(job, number, post),
      );
    }
  }
  // The author of a fork can do nothing about the history.
  const notes = result.notes.filter(({ code }) => !(job.readOnly && code.startsWith('history')));
  runner.annotate([...warnings, ...runner.annotationsOf({ ...result, notes }, status !== 0)]);
  return status;
}
