import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { artifactService } from './github-artifact-service.ts';
import { restRoutes } from './github-rest.ts';
import { createState, type Reply } from './github-state.ts';
import { violations } from './openapi.ts';

export { DENIED } from './github-rest.ts';
export { BOT, FORK, REPOSITORY } from './github-state.ts';

/** `drop` cuts the connection, `lose-reply` does the work first, `cut` ends in mid-answer, and `hang` never answers. */
type Fault = Reply | 'drop' | 'lose-reply' | 'cut' | 'hang';

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;

/** GitHub's REST API and artifact service, on loopback. */
export async function startGitHub() {
  const state = createState();
  const routes = Object.entries(restRoutes(state)).map(([route, answer]) => {
    const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    return { route, pattern, answer };
  });
  const answerArtifactCall = artifactService(state);
  const faults: { pattern: RegExp; fault: Fault; times: number }[] = [];
  const requests: string[] = [];
  const problems: string[] = [];

  function answer(method: string, url: URL, bytes: Buffer): Reply {
    if (/^\/(twirp|blob)\//.test(url.pathname)) return answerArtifactCall(url, bytes);
    if (url.pathname === '/graphql') return { status: 200, body: { data: { viewer: state.user } } };
    const line = `${method} ${url.pathname.replace(/^\/api\/v3/, '')}`;
    const match = routes.find(({ pattern }) => pattern.test(line));
    if (!match) throw new Error('no such route');
    const parameters = {
      ...match.pattern.exec(line)!.groups,
      ...Object.fromEntries(url.searchParams),
    };
    const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    const wrong = violations(match.route, parameters, body);
    if (wrong.length > 0) throw new Error(wrong.join());
    return match.answer({ url, parameters, body });
  }

  const server = createServer(async (request, response) => {
    const line = `${request.method} ${request.url}`;
    requests.push(line);
    const planned = faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (planned) planned.times--;
    const fault = planned?.fault;
    if (fault === 'hang') return;
    if (fault === 'drop') return request.socket.destroy();
    let reply: Reply;
    try {
      const bytes = await buffer(request);
      const address = new URL(request.url!, url);
      reply = typeof fault === 'object' ? fault : answer(request.method!, address, bytes);
    } catch (error) {
      problems.push(`${line}: ${error}`);
      reply = { status: 400, body: { message: String(error) } };
    }
    if (fault === 'lose-reply') return request.socket.destroy();
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    if (fault === 'cut') return response.write('{"id', () => request.socket.destroy());
    response.end(ArrayBuffer.isView(reply.body) ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    url,
    /** Each as `METHOD /path?query`. */
    requests,
    /** The requests that count against the token's rate limit. */
    apiRequests: () => requests.filter((line) => !/ \/(twirp|blob)\//.test(line)),
    /** Spoils the requests whose `METHOD /path?query` matches. Returns a function that mends it. */
    fail(pattern: RegExp, fault: Fault, times = Infinity) {
      const planned = { pattern, fault, times };
      faults.push(planned);
      return () => void (planned.times = 0);
    },
    /** Throws if any request was one that GitHub's OpenAPI description does not allow. */
    close() {
      server.close().closeAllConnections();
      if (problems.length > 0) throw new Error(`Invalid requests:\n${problems.join('\n')}`);
    },
  });
}

export async function withGitHub<T>(work: (github: GitHub) => Promise<T>): Promise<T> {
  const github = await startGitHub();
  try {
    return await work(github);
  } finally {
    github.close();
  }
}
