import { once } from 'node:events';
import { messageOf } from '../errors.ts';
import { errorNote, exitStatus } from '../outcome.ts';
import type { Note, Result } from '../result.ts';
import { explainFailure, isDenied } from './api.ts';
import { hasArtifacts } from './artifacts.ts';
import { postCheck } from './check.ts';
import { postComment } from './comment.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { markdownOf, type Source } from './post.ts';
import { fetchPull, pullNumberOf, withAcceptance } from './pull.ts';
import { uploadResult, writeResult } from './result-artifact.ts';
import * as runner from './runner.ts';
import { forPublishing } from './secrets.ts';

/** Where a result goes. `folder` becomes its artifact. */
export interface Delivery {
  job: Job;
  folder: string;
  signal: AbortSignal;
}

/** Shows a result through the runner alone: the log, the outputs and the summary. */
export async function show({ job, folder }: Delivery, source: Source): Promise<void> {
  runner.printReport(source.result);
  runner.setOutputs(source.result, await writeResult(folder, source.result));
  await runner.writeSummary(markdownOf(job, source, runner.SUMMARY_BYTES));
}

/** For a job that only passes a result on, or has none: it fails for its own problems alone. */
export function conclude(problems: readonly Note[]): number {
  runner.annotate(problems.map(({ message }) => ({ level: 'error', title: 'perf-gate', message })));
  return problems.length > 0 ? 2 : 0;
}

/** A shard only uploads. The job that merges gives the verdict. */
export async function deliverShard(delivery: Delivery, inputs: Inputs, result: Result) {
  const { job, folder, signal } = delivery;
  runner.printReport(result);
  runner.setOutputs(result, await writeResult(folder, result));
  try {
    await unlessInterrupted(signal, () =>
      uploadResult(job, inputs, forPublishing(result, inputs), folder),
    );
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
export async function deliver(delivery: Delivery, inputs: Inputs, measured: Result) {
  const { job, folder, signal } = delivery;
  const warnings: runner.Annotation[] = [];
  const attempt = <T>(failure: string, permission: string | undefined, work: () => Promise<T>) =>
    unlessInterrupted(signal, work).catch((error: unknown) => {
      if (job.readOnly && isDenied(error)) runner.log(`${failure} The token is read-only here.`);
      else {
        const message = `${failure} ${explainFailure(error, permission)}`;
        warnings.push({ level: 'warning', title: 'perf-gate', message });
      }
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
  const result = withAcceptance(measured, live ?? pull_request, inputs);
  const status = exitStatus(result, inputs.failOn);

  const artifactId = hasArtifacts()
    ? await attempt('The result was not uploaded.', undefined, () =>
        uploadResult(job, inputs, forPublishing(result, inputs), folder),
      )
    : undefined;
  const source = { result, runId: job.runId, artifactId };
  await show(delivery, source);

  const sha = pull_request?.head.sha ?? merge_group?.head_sha ?? workflow_run?.head_sha;
  if (isGate && sha !== undefined) {
    const post = { ...inputs, ...source, result: forPublishing(result, inputs), sha };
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
