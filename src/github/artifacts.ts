import { createHash, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ArtifactClient } from '@actions/artifact';
import { GateError, messageOf } from '../errors.ts';
import type { Api } from './api.ts';

const MEGABYTE = 1024 * 1024;
/** No verdict can do without a shard, so that gets the time for all of the client's retries. */
const PATIENCE_MS = { optional: 20_000, vital: 120_000 };

interface Wanted {
  /** The most that is downloaded, and the most that is unpacked. */
  maxBytes: number;
  /** The paths to unpack. */
  only: string[];
}

/** Enterprise Server has no artifact service. This is the test that the client itself makes. */
export function hasArtifacts(): boolean {
  const { hostname } = new URL(process.env.GITHUB_SERVER_URL ?? 'https://github.com');
  return (
    /^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname) && !!process.env.ACTIONS_RUNTIME_TOKEN
  );
}

export function requireArtifacts(): void {
  if (hasArtifacts()) return;
  const advice = 'Run the gate in one job, or join the shards with `perf-gate merge`.';
  throw new GateError('no-artifacts', `Shards need artifacts, which this server lacks. ${advice}`);
}

/** `perf-gate-KIND-ID`. An id that a name cannot hold as it is gets a hash, to stay distinct. */
export function artifactName(kind: string, id: string): string {
  const plain = (id.match(/\w+/g) ?? []).join('-').slice(0, 100);
  const hash = createHash('sha256').update(id).digest('hex').slice(0, 8);
  return `perf-gate-${kind}-${plain === id ? id : `${plain}.${hash}`}`;
}

/** Allows for a slow service, and for one megabyte a second. */
function transferMs(bytes: number, patienceMs = PATIENCE_MS.optional): number {
  return patienceMs + Math.ceil((bytes / MEGABYTE) * 1000);
}

/** The client retries for minutes and takes no signal, so a call that is late is left behind. */
async function callService<T>(timeoutMs: number, call: (client: ArtifactClient) => Promise<T>) {
  const { default: client } = await import('@actions/artifact');
  const late = sleep(timeoutMs, undefined, { ref: false }).then(() => {
    throw new GateError('artifact-service', 'The artifact service did not answer in time.');
  });
  return Promise.race([call(client), late]);
}

export async function withFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'perf-gate-artifact-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/**
 * Uploads every file in a folder. When this run has taken the name already, the new artifact gets
 * a suffix, unless it is to `replace` the old one.
 */
export async function uploadArtifact(
  name: string,
  folder: string,
  { replace = false, vital = false } = {},
) {
  const { glob } = await import('tinyglobby');
  const files = await glob('**', { cwd: folder, absolute: true, dot: true });
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  return callService(transferMs(bytes, vital ? PATIENCE_MS.vital : undefined), async (client) => {
    try {
      return { ...(await client.uploadArtifact(name, files, folder)), nameWasTaken: false };
    } catch (error) {
      if (!messageOf(error).includes('(409)')) throw error;
      if (replace) await client.deleteArtifact(name);
      const free = replace ? name : `${name}~${randomUUID().slice(0, 8)}`;
      return { ...(await client.uploadArtifact(free, files, folder)), nameWasTaken: true };
    }
  });
}

/** Reads an artifact of any run into memory. Needs `actions: read`; an expired one throws 410. */
export async function downloadArtifact(api: Api, id: number, wanted: Wanted) {
  const { octokit, repo } = await api();
  const { data } = await octokit.rest.actions.downloadArtifact({
    ...repo,
    artifact_id: id,
    archive_format: 'zip',
    request: { parseSuccessResponseBody: false, timeoutMs: transferMs(wanted.maxBytes / 10) },
  });
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of data as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > wanted.maxBytes) throw tooLarge(wanted);
    chunks.push(chunk);
  }
  return unpack(Buffer.concat(chunks), wanted);
}

/** The artifacts of this run. Unlike the REST API, the service asks for no permission. */
export async function listOwnArtifacts() {
  return (await callService(PATIENCE_MS.vital, (client) => client.listArtifacts())).artifacts;
}

export function downloadOwnArtifact({ id, size }: { id: number; size: number }, wanted: Wanted) {
  return withFolder(async (path) => {
    await callService(transferMs(size, PATIENCE_MS.vital), (client) =>
      client.downloadArtifact(id, { path, skipDecompress: true }),
    );
    const [zip = ''] = await readdir(path);
    return unpack(await readFile(join(path, zip)), wanted);
  });
}

/** Nothing is written to disk, so the paths in an archive can do no harm. */
async function unpack(zip: Uint8Array, wanted: Wanted) {
  const { unzipSync } = await import('fflate');
  let bytes = 0;
  return unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (!wanted.only.includes(name)) return false;
      bytes += originalSize;
      if (bytes > wanted.maxBytes) throw tooLarge(wanted);
      return true;
    },
  });
}

function tooLarge({ maxBytes }: Wanted): GateError {
  return new GateError('artifact-too-large', `The artifact is over ${maxBytes / MEGABYTE} MB.`);
}
