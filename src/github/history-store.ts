import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GateError } from '../errors.ts';
import { HISTORY_FILE, parseHistory, serializeHistory } from '../history/format.ts';
import type { History } from '../history/history.ts';
import { mergeHistories } from '../history/merge.ts';
import { MAX_BUILD_BYTES, type HistoryStore } from '../history/store.ts';
import { thin } from '../history/thin.ts';
import type { Note } from '../result.ts';
import { explainFailure } from './api.ts';
import { artifactName, downloadArtifact, uploadArtifact, withFolder } from './artifacts.ts';
import { Copies, COVERED_FILE } from './history-copies.ts';
import type { Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { secretsIn } from './secrets.ts';

const BUILD_FILE = 'build.tgz';
/** As many as the listings can reach. */
const MOST_COVERED = 2_000;

/** With each text of `from` in its benchmarks' names replaced by its fellow in `to`. */
function renamed(history: History, from: readonly string[], to: readonly string[]): History {
  if (from.length === 0) return history;
  const rename = (name: string) =>
    from.reduce((text, part, index) => text.split(part).join(to[index]), name);
  const benchmarks = new Map(history.benchmarks);
  for (const [id, { name, key, ...rest }] of benchmarks) {
    benchmarks.set(id, { ...rest, name: rename(name), key: key && rename(key) });
  }
  // Reading it back files the readings under their new ids.
  return parseHistory(Buffer.from(serializeHistory({ ...history, benchmarks })), 'The history');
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
export function artifactStore(job: Job, inputs: Inputs): HistoryStore {
  const main = new Copies(job, artifactName('history', inputs.id));
  const aside = new Copies(job, artifactName('unmerged', inputs.id));
  // Unlike a mask, these can be undone, so a trend outlasts a change of the secret.
  const secrets = secretsIn(inputs);
  const standIns = secrets.map((_secret, index) => `{secret ${index + 1}}`);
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
      return renamed(main.history, standIns, secrets);
    },

    async add(news) {
      const readable = (await obstacleTo(main)) === undefined;
      for (const covered of main.covered) aside.covered.add(covered);
      await obstacleTo(aside);
      const hidden = renamed(news, secrets, standIns);
      const history = thin([main.history, aside.history, hidden].reduce(mergeHistories));
      const covered = [...aside.covered].sort((a, b) => b - a).slice(0, MOST_COVERED);
      // A run can use a name only once, and an earlier attempt's copy is not deleted to free it.
      const { name } = readable && !main.runs.has(job.runId) ? main : aside;
      await withFolder(async (folder) => {
        await writeFile(join(folder, HISTORY_FILE), serializeHistory(history));
        await writeFile(join(folder, COVERED_FILE), JSON.stringify(covered));
        await uploadArtifact(name, folder, { replace: true });
      });
      if (!readable) {
        const message = `This run's entry waits in the artifact ${aside.name}, and joins the history once that can be read.`;
        notes.push({ code: 'history-aside', level: 'info', message });
      }
      return renamed(history, standIns, secrets);
    },

    saveBuild: (archive) =>
      withFolder(async (folder) => {
        await copyFile(archive, join(folder, BUILD_FILE));
        return String((await uploadArtifact(artifactName('build', inputs.id), folder)).id);
      }),

    // The id comes from a trusted history, which also holds the archive's digest.
    async loadBuild(location, archive) {
      const wanted = { maxBytes: MAX_BUILD_BYTES, only: [BUILD_FILE] };
      const files = await downloadArtifact(job.api, Number(location), wanted);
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
