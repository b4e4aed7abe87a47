import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import * as tar from 'tar';
import { expandPaths } from '../checkout/copy.ts';
import type { Side } from '../checkout/side.ts';
import { GateError, messageOf } from '../errors.ts';
import { emptyHistory, type KeptBuild, type Machine } from '../history/history.ts';
import { toolchainChanges } from '../history/machines.ts';
import { machineOf } from '../history/reading.ts';
import { isStep } from '../history/series.ts';
import { MAX_BUILD_BYTES, type HistoryStore } from '../history/store.ts';
import type { Findings } from '../history/ledger.ts';
import { short, worsening } from '../history/wording.ts';
import { watchMachine } from '../machine/environment.ts';
import type { Note, Row } from '../result.ts';
import { labelOf, measureEntry, withCheckout, type FollowUp } from './follow-up.ts';

/** A build is used before its artifact can expire, also where no schedule is set. */
const LONGEST_KEPT_MS = 7 * 24 * 3600_000;
const MOST_WARNINGS = 5;

/**
 * Whether it is time to use the kept build and keep a new one. Until then it stays, so that a
 * change which shows in no version number cannot slip in between two pushes.
 */
export function isDue(kept: KeptBuild, { recording }: FollowUp, machine?: Machine): boolean {
  const age = Date.parse(recording.time) - Date.parse(kept.time);
  return age > LONGEST_KEPT_MS || toolchainChanges(kept.machine, machine).length > 0;
}

export function keepsTheSame(kept: KeptBuild, { settings }: FollowUp): boolean {
  return isDeepStrictEqual(kept.paths, settings.keep);
}

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/** Builds a checkout, and gives the files that `keep` names in it. */
async function builtFiles({ workbench, settings }: FollowUp, side: Side): Promise<string[]> {
  for (const suite of settings.suites) await workbench.setUp(side, suite);
  const files: string[] = [];
  for (const entry of settings.keep) {
    const found = await expandPaths(side.root, entry);
    if (found.length === 0) {
      throw new GateError(
        'nothing-to-keep',
        `\`keep\` found nothing at "${entry}" after setup. It is read from the repository's root.`,
      );
    }
    files.push(...found);
  }
  return files;
}

/** Stores head's built files. */
export async function keepBuild(followUp: FollowUp, store: HistoryStore): Promise<Findings> {
  const { workbench, settings, recording } = followUp;
  const side = await followUp.headSide();
  const archive = join(workbench.scratch, 'build.tgz');
  let bytes = 0;
  const filter = (_path: string, { size }: { size: number }) => (bytes += size) <= MAX_BUILD_BYTES;
  const options = { file: archive, cwd: side.root, gzip: true, portable: true, filter };
  // To tar, a leading @ names another archive.
  await tar.create(
    options,
    (await builtFiles(followUp, side)).map((file) => `./${file}`),
  );
  if (bytes > MAX_BUILD_BYTES) {
    throw new GateError(
      'keep-too-large',
      `\`keep\` names more than ${MAX_BUILD_BYTES / 2 ** 20} MB. Name only the files that the command runs.`,
    );
  }
  const commands = settings.suites.flatMap(({ setup = '', command }) => [setup, command]);
  const watch = await watchMachine({ root: side.root, env: side.env, commands });
  const kept = {
    commit: recording.head,
    time: recording.time,
    machine: machineOf((await watch.finish()).environment),
    paths: settings.keep,
    sha256: await sha256Of(archive),
    location: await store.saveBuild(archive),
  };
  return { news: { ...emptyHistory(), kept } };
}

/** Measures a fresh build of the kept commit against the kept one. */
export async function compareWithKept(
  followUp: FollowUp,
  store: HistoryStore,
  kept: KeptBuild,
): Promise<Findings> {
  const { workbench } = followUp;
  const { commit } = kept;
  const text = `Measuring a fresh build of ${short(commit.sha)} against the kept one`;
  workbench.context.onProgress({ kind: 'step', text });
  const archive = join(workbench.scratch, 'kept.tgz');
  await store.loadBuild(kept.location, archive).catch((error: unknown) => {
    throw new GateError(
      'kept-build-lost',
      `It has expired or is out of reach: ${messageOf(error)}`,
    );
  });
  if ((await sha256Of(archive)) !== kept.sha256) {
    throw new GateError('kept-build-lost', 'It is not the one that the history names.');
  }

  const { rows, machine, news } = await withCheckout(workbench, 'base', commit, async (base) => {
    // Base is set up too, for everything else that the command needs.
    for (const file of await builtFiles(followUp, base)) {
      await rm(join(base.root, file), { recursive: true, force: true });
    }
    // With today's date on them, build tools take the kept files to be up to date.
    await tar.extract({ file: archive, cwd: base.root, noMtime: true });
    return withCheckout(workbench, 'head', commit, (head) =>
      measureEntry(followUp, { kind: 'toolchain', base: commit, head: commit }, { base, head }),
    );
  });
  const changes = toolchainChanges(kept.machine, machine);
  return { news, notes: toolchainNotes(rows, changes, kept) };
}

function toolchainNotes(rows: readonly Row[], changes: string[], kept: KeptBuild): Note[] {
  const cause =
    changes.join('; ') || 'no known tool changed its version, so look at libraries and build flags';
  const detail = `A fresh build of ${short(kept.commit.sha)} was measured against the one kept on ${kept.time.slice(0, 10)}.`;
  const gated = rows.filter((row) => row.gated);
  const worse = (row: Row) => Number(row.verdict === 'regression');
  const moved = gated.filter(isStep).sort((a, b) => worse(b) - worse(a));
  if (moved.length === 0) {
    const settled = gated.every(({ verdict }) => verdict === 'pass');
    const finding = settled ? 'nothing got slower' : 'too noisy to tell whether it got slower';
    const message = `${['Same source, ' + finding, ...changes].join('; ')}.\n${detail}`;
    return [{ code: 'toolchain', level: 'info', message }];
  }
  const others = moved.length > MOST_WARNINGS ? ` ${moved.length} benchmarks moved in all.` : '';
  return moved.slice(0, MOST_WARNINGS).map((row) => {
    const size = row.change === null ? 'up from zero' : worsening(1 + row.change, row);
    const message = `\`${labelOf(row)}\`: same source, ${size}; ${cause}.\n${detail}${others}`;
    return { code: 'toolchain', level: worse(row) ? 'warning' : 'info', message };
  });
}
