import type { getOctokit } from '@actions/github';
import { GateError, messageOf } from '../errors.ts';

const REQUEST_TIMEOUT_MS = 10_000;
const RETRIES = 2;
/** In all, for one job: enough for the minute that GitHub asks for after a secondary limit. */
const RATE_LIMIT_WAIT_SECONDS = 65;

export interface Client {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

/** Gives the job's one client. Octokit is loaded by the first call, to keep start-up short. */
export type Api = () => Promise<Client>;

export function createApi(token: string, repository: string): Api {
  let client: Promise<Client> | undefined;
  return () => (client ??= connect(token, repository));
}

async function connect(token: string, repository: string): Promise<Client> {
  if (!token) throw new GateError('no-token', 'The input `github-token` is empty.');
  const [{ getOctokit }, { retry }, { throttling }] = await Promise.all([
    import('@actions/github'),
    import('@octokit/plugin-retry'),
    import('@octokit/plugin-throttling'),
  ]);
  let secondsLeft = RATE_LIMIT_WAIT_SECONDS;
  const mayWait = (seconds: number, _request: unknown, _octokit: unknown, retried: number) => {
    if (retried >= RETRIES || seconds > secondsLeft) return false;
    secondsLeft -= seconds;
    return true;
  };
  const limitEachAttempt = (octokit: Parameters<typeof retry>[0]) => {
    octokit.hook.wrap('request', async (request, options) => {
      const timeoutMs = (options.request.timeoutMs as number | undefined) ?? REQUEST_TIMEOUT_MS;
      options.request.signal = AbortSignal.timeout(timeoutMs);
      const response = await request(options);
      // Octokit hands over a JSON body that was cut off as text, with no error.
      const isJson = response.status !== 204 && response.headers['content-type']?.includes('json');
      if (!isJson || typeof response.data !== 'string') return response;
      throw Object.assign(new Error('The answer was cut off'), { status: 500, request: options });
    });
    return {};
  };
  const octokit = getOctokit(
    token,
    {
      // 429 is left to the throttling plugin, which waits as long as it is told to.
      retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
      throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
    },
    limitEachAttempt,
    throttling,
    retry,
  );

  // After one request has used up its retries the API counts as down, and the rest get one try.
  let down = false;
  octokit.hook.before('request', (options) => {
    if (down) options.request.retries = 0;
  });
  octokit.hook.error('request', (error, options) => {
    down ||= isOutage(error) && options.request.retries !== 0;
    throw error;
  });
  const [owner = '', repo = ''] = repository.split('/');
  return { octokit, repo: { owner, repo } };
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined;
}

/** Octokit also reports a timeout or a lost connection as 500. */
export function isOutage(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

/** Rate limits answer 403 too, and a private repository answers 404 to a token that lacks access. */
export function isDenied(error: unknown): boolean {
  const status = statusOf(error);
  return (status === 403 || status === 404) && !/rate limit/i.test(messageOf(error));
}

/** Why a request failed, as a sentence. `permission` is the one it needs, such as `actions: read`. */
export function explainFailure(error: unknown, permission?: string): string {
  return permission && isDenied(error)
    ? `Add \`${permission}\` to the job's \`permissions\`.`
    : `${messageOf(error).slice(0, 300).replace(/\.$/, '')}.`;
}
