import { merge, parseResult } from '../commands/merge.ts';
import { GateError } from '../errors.ts';
import type { Result } from '../result.ts';
import {
  artifactName,
  downloadArtifact,
  downloadOwnArtifact,
  listOwnArtifacts,
} from './artifacts.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { trackingOf } from './measure.ts';
import { latestAttempts, MAX_RESULT_BYTES, RESULT_FILE } from './result-artifact.ts';

/** Joins the shards that this run has uploaded, and records them in the history. */
export async function mergeShards(job: Job, inputs: Inputs): Promise<Result> {
  const uploaded = latestAttempts(await listOwnArtifacts()).filter(({ stem }) =>
    stem.startsWith('perf-gate-shard-'),
  );
  const ours = uploaded.filter(
    ({ stem }) => stem.replace(/\.\d+-of-\d+$/, '') === artifactName('shard', inputs.id),
  );
  if (ours.length === 0) {
    const message = `This run has no shard with the id "${inputs.id}". Make this job wait for the shards with \`needs\`, and give it their \`id\`.`;
    const others = uploaded.map(({ name }) => `Found ${name}`);
    throw new GateError('shard-missing', [message, ...others].join('\n'));
  }
  const results: Result[] = [];
  for (const artifact of ours) {
    const wanted = { maxBytes: MAX_RESULT_BYTES, only: [RESULT_FILE] };
    // The service has been known to refuse the artifacts of an earlier attempt.
    const files = await downloadOwnArtifact(artifact, wanted).catch((error: unknown) =>
      downloadArtifact(job.api, artifact.id, wanted).catch(() => Promise.reject(error as Error)),
    );
    results.push(parseResult(files[RESULT_FILE], `The artifact ${artifact.name}`));
  }
  const merged = merge(results);
  const tracking = await trackingOf(job, inputs);
  return tracking ? (await import('../commands/track.ts')).addHistory(merged, tracking) : merged;
}
