import type { Reply, State } from './github-state.ts';

/** The artifact client reads the run from this token, and never checks its signature. */
export function runtimeToken(runId: number): string {
  const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${runId}:job` })}.unsigned`;
}

/** The results service and the blob store behind it. */
export function artifactService(state: State) {
  const uploads: { name: string; runId: number; blocks: Map<string, Buffer>; zip?: Buffer }[] = [];

  function call(method: string, request: any, origin: string): Reply {
    const runId = Number(request.workflow_run_backend_id);
    const own = state.artifacts.filter((artifact) => artifact.workflow_run.id === runId);
    const named = own.find((artifact) => artifact.name === request.name);
    const ok = (body: object) => ({ status: 200, body });
    switch (method) {
      case 'CreateArtifact': {
        if (named) return { status: 409, body: { code: 'already_exists', msg: 'name is taken' } };
        const index = uploads.push({ name: request.name, runId, blocks: new Map() }) - 1;
        const url = `${origin}/blob/uploads/${index}?sig=signatureofthetestserver`;
        return ok({ ok: true, signed_upload_url: url });
      }
      case 'FinalizeArtifact': {
        const { name, zip } = uploads.findLast(
          (u) => u.name === request.name && u.runId === runId,
        )!;
        const run = state.runs.find(({ id }) => id === runId) ?? state.addRun({ id: runId });
        return ok({ ok: true, artifact_id: String(state.addArtifact({ name, run, zip }).id) });
      }
      case 'ListArtifacts':
        return ok({
          artifacts: own
            .filter(({ name }) => name === (request.name_filter ?? name))
            .filter(({ id }) => id === Number(request.id_filter ?? id))
            .map((artifact) => ({
              workflow_run_backend_id: String(runId),
              workflow_job_run_backend_id: 'job',
              database_id: String(artifact.id),
              name: artifact.name,
              size: String(artifact.size_in_bytes),
              created_at: artifact.created_at,
            })),
        });
      case 'GetSignedArtifactURL':
        return ok({ signed_url: `${origin}/blob/zips/${named.id}` });
      case 'DeleteArtifact':
        state.artifacts.splice(state.artifacts.indexOf(named), 1);
        return ok({ ok: true, artifact_id: String(named.id) });
      default:
        throw new Error(`The artifact service has no method ${method}`);
    }
  }

  return (url: URL, bytes: Buffer): Reply => {
    const [, area, kind, last] = url.pathname.split('/');
    if (area === 'twirp') return call(last, JSON.parse(bytes.toString()), url.origin);
    if (kind === 'zips') {
      const { zip } = state.artifacts.find(({ id }) => id === Number(last));
      return { status: 200, body: zip, headers: { 'content-type': 'application/zip' } };
    }
    const upload = uploads[Number(last)];
    if (url.searchParams.get('comp') === 'block') {
      upload.blocks.set(url.searchParams.get('blockid')!, bytes);
    } else {
      const order = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      upload.zip = Buffer.concat(order.map(([, id]) => upload.blocks.get(id)!));
    }
    return { status: 201 };
  };
}
