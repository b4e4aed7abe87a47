import { strToU8, unzipSync, zipSync } from 'fflate';

export const REPOSITORY = { id: 1, full_name: 'octo/app', default_branch: 'main', fork: false };
export const FORK = { id: 2, full_name: 'visitor/app', default_branch: 'main', fork: true };
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

interface NewArtifact {
  name: string;
  run: any;
  files?: Record<string, string | Uint8Array>;
  /** The archive itself, instead of `files`. */
  zip?: Uint8Array;
  expired?: boolean;
}

/** What the loopback server knows, in the shapes of the REST API. Tests read and change it. */
export function createState() {
  let lastId = 100;
  const state = {
    comments: [] as any[],
    checkRuns: [] as any[],
    statuses: [] as any[],
    pulls: [] as any[],
    runs: [] as any[],
    artifacts: [] as any[],
    /** Whose token it is. */
    user: BOT,
    nextId: () => ++lastId,
    /** Later ids are later times. */
    timeOf: (id: number) => new Date(Date.UTC(2027, 0, 1) + id * 1000).toISOString(),

    addRun({ fork = false, ...fields }: Record<string, any> = {}) {
      const id = fields.id ?? state.nextId();
      const run = {
        id,
        event: 'push',
        head_branch: 'main',
        head_sha: '0'.repeat(40),
        run_attempt: 1,
        created_at: state.timeOf(id),
        repository: REPOSITORY,
        head_repository: fork ? FORK : REPOSITORY,
        ...fields,
      };
      state.runs.push(run);
      return run;
    },

    addArtifact({ name, run, files = {}, zip, expired = false }: NewArtifact) {
      const id = state.nextId();
      const entries = Object.entries(files).map(([path, content]) => [
        path,
        typeof content === 'string' ? strToU8(content) : content,
      ]);
      const archive = zip ?? zipSync(Object.fromEntries(entries));
      const artifact = {
        id,
        name,
        expired,
        size_in_bytes: archive.length,
        created_at: state.timeOf(id),
        workflow_run: {
          id: run.id,
          repository_id: run.repository.id,
          head_repository_id: run.head_repository.id,
          head_branch: run.head_branch,
          head_sha: run.head_sha,
        },
      };
      // Not enumerable, so that it stays out of the listings.
      Object.defineProperty(artifact, 'zip', { value: archive, writable: true });
      state.artifacts.push(artifact);
      return artifact as typeof artifact & { zip: Uint8Array };
    },

    filesOf(artifact: { zip: Uint8Array }): Record<string, Buffer> {
      const files = Object.entries(unzipSync(artifact.zip));
      return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
    },
  };
  return state;
}

export type State = ReturnType<typeof createState>;

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}
