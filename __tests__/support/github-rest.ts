import type { Reply, State } from './github-state.ts';

interface Call {
  url: URL;
  /** From the path and the query. */
  parameters: Record<string, string>;
  body: any;
}

const REPO = '/repos/{owner}/{repo}';
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
export const DENIED = { status: 403, body: { message: 'Resource not accessible by integration' } };

const found = (body: unknown): Reply => (body ? { status: 200, body } : NOT_FOUND);

function page({ url, parameters }: Call, items: unknown[], key?: string): Reply {
  const size = Math.min(Number(parameters.per_page ?? 30), 100);
  const number = Number(parameters.page ?? 1);
  const slice = items.slice((number - 1) * size, number * size);
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  return {
    status: 200,
    body: key ? { total_count: items.length, [key]: slice } : slice,
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

export function restRoutes(state: State): Record<string, (call: Call) => Reply> {
  const byId = (items: any[], id: string) => items.find((item) => item.id === Number(id));
  const create = (items: any[], fields: object) => {
    items.push({ id: state.nextId(), ...fields });
    return { status: 201, body: items.at(-1) };
  };
  const listArtifacts = (call: Call) => {
    const { name, run_id } = call.parameters;
    const listed = state.artifacts
      .filter((artifact) => !name || artifact.name === name)
      .filter((artifact) => !run_id || artifact.workflow_run.id === Number(run_id));
    return page(call, listed.reverse(), 'artifacts');
  };
  // Limits that GitHub enforces, and that its OpenAPI description leaves out.
  const invalid = (message: string) => ({ status: 422, body: { message } });
  const tooLong = ({ body }: any) => body.length > 65_536 && invalid('Body is too long');
  const badStatus = ({ description }: any) =>
    (description.length > 140 && invalid('description is too long')) ||
    (/[^\0-\uffff]/u.test(description) && invalid("description doesn't accept 4-byte Unicode"));

  return {
    [`GET ${REPO}/pulls/{pull_number}`]: ({ parameters }) =>
      found(state.pulls.find((pull) => pull.number === Number(parameters.pull_number))),
    [`GET ${REPO}/issues/{issue_number}/comments`]: (call) =>
      page(
        call,
        state.comments.filter(({ issue }) => issue === Number(call.parameters.issue_number)),
      ),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ parameters, body }) =>
      tooLong(body) ||
      create(state.comments, { ...body, issue: Number(parameters.issue_number), user: state.user }),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ parameters, body }) => {
      const comment = byId(state.comments, parameters.comment_id);
      return tooLong(body) || found(comment && Object.assign(comment, body));
    },
    [`DELETE ${REPO}/issues/comments/{comment_id}`]: ({ parameters }) => {
      state.comments.splice(state.comments.indexOf(byId(state.comments, parameters.comment_id)), 1);
      return { status: 204 };
    },
    [`POST ${REPO}/check-runs`]: ({ body }) => create(state.checkRuns, body),
    [`POST ${REPO}/statuses/{sha}`]: ({ parameters, body }) =>
      badStatus(body) || create(state.statuses, { ...body, sha: parameters.sha }),
    [`GET ${REPO}/actions/artifacts`]: listArtifacts,
    [`GET ${REPO}/actions/runs/{run_id}/artifacts`]: listArtifacts,
    [`GET ${REPO}/actions/artifacts/{artifact_id}/{archive_format}`]: ({ url, parameters }) => {
      const artifact = byId(state.artifacts, parameters.artifact_id);
      if (!artifact) return NOT_FOUND;
      if (artifact.expired) return { status: 410, body: { message: 'Artifact has expired' } };
      return { status: 302, headers: { location: `${url.origin}/blob/zips/${artifact.id}` } };
    },
    [`GET ${REPO}/actions/runs/{run_id}`]: ({ parameters }) =>
      found(byId(state.runs, parameters.run_id)),
  };
}
