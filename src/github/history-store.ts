import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GateError } from '../errors.ts';
import { HISTORY_FILE, serializeHistory } from '../history/format.ts';
import { mergeHistories } from '../history/merge.ts';
import { MAX_BUILD_BYTES, type HistoryStore } from '../history/store.ts';
import { thin } from '../history/thin.ts';
import type { Note } from '../result.ts';
import { explainFailure, type Api } from './api.ts';
import { artifactName, downloadArtifact, uploadArtifact } from './artifacts.ts';
import { Copies, COVERED_FILE } from './history-copies.ts';

export { RECORDING_EVENTS } from './history-copies.ts';

const BUILD_FILE = 'build.tgz';
/** As many as the listings can reach. */
const MOST_COVERED = 2_000;

export interface Place {
  api: Api;
  id: string;
  defaultBranch: string;
}

async function uploadFiles(
  name: string,
  onConflict: 'replace' | 'rename',
  write: (folder: string) => Promise<void>,
) {
  const folder = await mkdtemp(join(tmpdir(), 'perf-gate-history-'));
  try {
    await write(folder);
    return await uploadArtifact(name, folder, onConflict);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Undefined when the history is at hand, or there is none; else why it is not. */
async function obstacleTo(copies: Copies): Promise<string | undefined> {
  try {
    if ((await copies.gather()) || copies.found) return undefined;
    return [...copies.failures.values()][0] ?? 'Other runs wrote many artifacts of its name.';
  } catch (error) {
    return copies.found ? undefined : explainFailure(error, 'actions: read');
  }
}

/**
 * A history as workflow artifacts. Each recording run uploads the whole of it anew. While no copy
 * can be read, runs write under another name, so that a short history never hides a long one.
 */
export function artifactStore({ api, id, defaultBranch }: Place): HistoryStore {
  const names = { main: artifactName('history', id), aside: artifactName('unmerged', id) };
  const main = new Copies(api, names.main, defaultBranch);
  const aside = new Copies(api, names.aside, defaultBranch);
  const notes: Note[] = [];

  return {
    files: [],
    takesShards: false,
    get notes() {
      return [...notesOn(main), ...notes];
    },

    async load() {
      const obstacle = await obstacleTo(main);
      if (obstacle !== undefined) throw new GateError('history-unreachable', obstacle);
      return main.history;
    },

    async add(news) {
      const readable = (await obstacleTo(main)) === undefined;
      for (const covered of main.covered) aside.covered.add(covered);
      await obstacleTo(aside);
      const history = thin([main.history, aside.history, news].reduce(mergeHistories));
      const covered = [...aside.covered].sort((a, b) => b - a).slice(0, MOST_COVERED);
      // A run can use a name only once, and an earlier attempt's copy is not deleted to free it.
      const isFree = !main.runs.has(Number(process.env.GITHUB_RUN_ID));
      await uploadFiles(
        readable && isFree ? names.main : names.aside,
        'replace',
        async (folder) => {
          await writeFile(join(folder, HISTORY_FILE), serializeHistory(history));
          await writeFile(join(folder, COVERED_FILE), JSON.stringify(covered));
        },
      );
      if (!readable) {
        const message = `This run's entry waits in the artifact ${names.aside}, and joins the history once that can be read.`;
        notes.push({ code: 'history-aside', level: 'info', message });
      }
      return history;
    },

    async saveBuild(archive) {
      const write = (folder: string) => copyFile(archive, join(folder, BUILD_FILE));
      return String(await uploadFiles(artifactName('build', id), 'rename', write));
    },

    // The id comes from a trusted history, which also holds the archive's digest.
    async loadBuild(location, archive) {
      const wanted = { maxBytes: MAX_BUILD_BYTES, only: [BUILD_FILE] };
      const files = await downloadArtifact(api, Number(location), wanted);
      await writeFile(archive, files[BUILD_FILE] ?? '');
    },
  };
}

function notesOn({ found, expired, failures }: Copies): Note[] {
  const [reason] = failures.values();
  if (found && reason !== undefined) {
    const message = `A copy of the history could not be read, so the last good one was used. ${reason}\nWhat it holds is merged in once it can be read. If it never can, delete artifact ${[...failures.keys()].join(', ')}.`;
    return [{ code: 'history-fallback', level: 'warning', message }];
  }
  if (found || !expired || reason !== undefined) return [];
  const message =
    'The history has expired, and starts anew.\nA scheduled run keeps it alive while nothing is pushed.';
  return [{ code: 'history-expired', level: 'warning', message }];
}
