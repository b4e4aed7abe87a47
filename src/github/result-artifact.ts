import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Result } from '../result.ts';
import { artifactName, uploadArtifact } from './artifacts.ts';
import { isShard, type Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { commitUrlIn } from './post.ts';
import { pullNumberOf } from './pull.ts';
import { withoutRepeat } from './secrets.ts';

export const RESULT_FILE = 'result.json';
/** What `mode: publish` needs to know to post the result. */
export const ADDRESS_FILE = 'address.json';
export const MAX_RESULT_BYTES = 64 * 1024 * 1024;

/** Uploads the result with its HTML report and whatever else is in the folder. */
export async function uploadResult(job: Job, inputs: Inputs, masked: Result, folder: string) {
  const { id, comment, failOn } = inputs;
  const result = withoutRepeat(masked);
  const { renderHtml } = await import('../report/html.ts');
  const { loadPage } = await import('../report/page-assets.ts');
  const html = renderHtml(result, { commitUrl: commitUrlIn(job), page: await loadPage() });
  const address = { id, comment, failOn, pull: pullNumberOf(job) };
  await writeFile(join(folder, 'report.html'), html);
  await writeFile(join(folder, ADDRESS_FILE), JSON.stringify(address));
  await writeFile(join(folder, RESULT_FILE), `${JSON.stringify(result)}\n`);
  return uploadArtifact(`${stemOf(inputs)}.attempt-${job.attempt}`, folder, {
    vital: isShard(inputs),
  });
}

function stemOf({ mode, shard, id }: Inputs): string {
  if (mode === 'run' && shard)
    return `${artifactName('shard', id)}.${shard.index}-of-${shard.count}`;
  return artifactName(mode === 'run' || mode === 'merge' ? 'result' : mode, id);
}

/** A re-run replaces the jobs that it ran again, and leaves the artifacts of the others. */
export function latestAttempts<T extends { name: string }>(artifacts: readonly T[]) {
  const parsed = artifacts.flatMap((artifact) => {
    const [, stem, attempt] = /^(perf-gate-.+)\.attempt-(\d+)(~\w+)?$/.exec(artifact.name) ?? [];
    return stem === undefined ? [] : { ...artifact, stem, attempt: Number(attempt) };
  });
  return parsed.filter(
    ({ stem, attempt }) => !parsed.some((other) => other.stem === stem && other.attempt > attempt),
  );
}
