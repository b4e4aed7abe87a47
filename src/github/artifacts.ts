import { createHash, randomUUID } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ArtifactClient } from '@actions/artifact';
import { GateError, messageOf } from '../errors.ts';
import type { Api } from './api.ts';

const MEGABYTE = 1024 * 1024;

/** The files of an artifact, by their path in it. */
export type ArtifactFiles = Record<string, Uint8Array>;

export interface Wanted {
  /** The most that is downloaded, and the most that is unpacked. */
  maxBytes: number;
  /** Paths to unpack; all of them when unset. */
  only?: string[];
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
function transferMs(bytes: number): number {
  return 20_000 + Math.ceil((bytes / MEGABYTE) * 1000);
}

/** The client retries for minutes and takes no signal, so a call that is late is left behind. */
async function callService<T>(bytes: number, call: (client: ArtifactClient) => Promise<T>) {
  const { default: client } = await import('@actions/artifact');
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    const error = new GateError('artifact-service', 'The artifact service did not answer in time.');
    timer = setTimeout(() => reject(error), transferMs(bytes));
  });
  return Promise.race([call(client), late]).finally(() => clearTimeout(timer));
}

/**
 * Uploads every file in a folder, and gives the artifact's id. When this run already has an
 * artifact of that name, the old one is replaced or the new one gets a suffix.
 */
export async function uploadArtifact(
  name: string,
  folder: string,
  onConflict: 'replace' | 'rename',
): Promise<number | undefined> {
  const { glob } = await import('tinyglobby');
  const files = await glob('**', { cwd: folder, absolute: true, dot: true });
  const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const { id } = await callService(bytes, (client) =>
    client.uploadArtifact(name, files, folder).catch(async (error: unknown) => {
      if (!messageOf(error).includes('(409)')) throw error;
      if (onConflict === 'replace') await client.deleteArtifact(name);
      const free = onConflict === 'replace' ? name : `${name}~${randomUUID().slice(0, 8)}`;
      return client.uploadArtifact(free, files, folder);
    }),
  );
  return id;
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
  return (await callService(0, (client) => client.listArtifacts())).artifacts;
}

export async function downloadOwnArtifact(artifact: { id: number; size: number }, wanted: Wanted) {
  const path = await mkdtemp(join(tmpdir(), 'perf-gate-artifact-'));
  try {
    await callService(artifact.size, (client) =>
      client.downloadArtifact(artifact.id, { path, skipDecompress: true }),
    );
    const [zip = ''] = await readdir(path);
    return await unpack(await readFile(join(path, zip)), wanted);
  } finally {
    await rm(path, { recursive: true, force: true });
  }
}

/** Nothing is written to disk, so the paths in an archive can do no harm. */
async function unpack(zip: Uint8Array, wanted: Wanted): Promise<ArtifactFiles> {
  const { unzipSync } = await import('fflate');
  let bytes = 0;
  return unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (wanted.only && !wanted.only.includes(name)) return false;
      bytes += originalSize;
      if (bytes > wanted.maxBytes) throw tooLarge(wanted);
      return true;
    },
  });
}

function tooLarge({ maxBytes }: Wanted): GateError {
  return new GateError('artifact-too-large', `The artifact is over ${maxBytes / MEGABYTE} MB.`);
}
