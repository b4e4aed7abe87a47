import type { Tracking } from '../commands/track.ts';
import type { Context } from '../commands/workbench.ts';
import { skippedResult } from '../outcome.ts';
import type { Result } from '../result.ts';
import { hasArtifacts } from './artifacts.ts';
import type { Inputs } from './inputs.ts';
import { isMerged, mayRecord, type Job } from './job.ts';
import { openOrigin } from './origin.ts';
import { pushedOver, refuseForkEvent, revisionsOf, vetWishes } from './revisions.ts';

/** How this job takes part in the history, if it does. */
export async function trackingOf(job: Job, inputs: Inputs): Promise<Tracking | undefined> {
  if (!inputs.keepsHistory || !hasArtifacts()) return undefined;
  const { artifactStore } = await import('./history-store.ts');
  return {
    store: artifactStore(job, inputs),
    record: isMerged(job, inputs.head) && mayRecord(job.event),
    scheduled: job.event === 'schedule',
    eventBase: pushedOver(job),
  };
}

/** The modes that run the repository's code: run, calibrate and bisect. */
export async function measure(job: Job, inputs: Inputs, given: Context): Promise<Result> {
  refuseForkEvent(job);
  if (job.payload.deleted) return skippedResult(inputs, '', 'The push deleted a branch or tag.');
  const origin = await openOrigin(job);
  const wishes = await vetWishes(job, origin, inputs);
  const context = { ...given, fetchEnv: origin.fetchEnv };

  const tracking = inputs.mode === 'run' ? await trackingOf(job, inputs) : undefined;
  if (tracking?.record) {
    const { runWithHistory } = await import('../commands/track.ts');
    // Shards read the history at different moments, and must still agree on base.
    const isPinned = inputs.shard !== undefined && job.event === 'push';
    const { base } = isPinned ? await revisionsOf(job, origin, wishes) : inputs;
    return runWithHistory({ ...inputs, base, head: job.sha }, context, tracking);
  }

  const { base, head, labels } = await revisionsOf(job, origin, wishes);
  const settings = { ...inputs, base, head };
  if (inputs.mode === 'calibrate') {
    const { calibrate } = await import('../commands/calibrate.ts');
    return calibrate(settings, { ...context, labels });
  }
  if (base === undefined) {
    return skippedResult(inputs, head, 'The first commit has nothing to be compared with.');
  }
  if (inputs.mode === 'bisect') {
    const { bisect } = await import('../commands/bisect.ts');
    return bisect({ good: base, bad: head }, settings, context);
  }
  if (!tracking) return (await import('../commands/run.ts')).run(settings, { ...context, labels });
  const { runWithHistory } = await import('../commands/track.ts');
  return runWithHistory(settings, { ...context, labels }, tracking);
}
