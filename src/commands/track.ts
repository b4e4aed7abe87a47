import { parseHistory, serializeHistory } from '../history/format.ts';
import { historyOf, machineOf } from '../history/reading.ts';
import { Ledger, thresholdsOf, type Findings } from '../history/ledger.ts';
import type { HistoryStore } from '../history/store.ts';
import { short } from '../history/wording.ts';
import { errorResult, skippedResult } from '../outcome.ts';
import type { Result } from '../result.ts';
import type { Settings } from '../settings.ts';
import { confirmCreep } from './confirm-creep.ts';
import { measureSince, type FollowUp } from './follow-up.ts';
import type { Gated } from './gate.ts';
import { thresholdsIn } from './history.ts';
import { planRecording, uncommittedFiles, type Occasion } from './recording.ts';
import { run } from './run.ts';
import { withWorkbench, type Context, type Workbench } from './workbench.ts';

export interface Tracking extends Occasion {
  store: HistoryStore;
  /** False for a pull request, which only reads. */
  record: boolean;
}

const ALREADY_RECORDED = 'This commit is in the history already, so it was not measured again.';

/** As `run`, with trends. A recording run also follows up on the history and adds to it. */
export async function runWithHistory(
  settings: Settings,
  context: Context,
  tracking: Tracking,
): Promise<Result> {
  const { store } = tracking;
  const ledger = new Ledger(store);
  const isDeferred = settings.shard !== undefined && !store.takesShards;
  try {
    if (!tracking.record || (await isUncommitted(settings, context, store, ledger))) {
      const result = await run(settings, context);
      if (isDeferred || result.benchmarks.length === 0 || context.signal.aborted) {
        return ledger.annotate(result);
      }
      await ledger.read(false);
      return ledger.annotate(result, thresholdsOf(result));
    }
    await ledger.read(true);
    const result = await recordingRun(settings, context, tracking, ledger);
    if (isDeferred) {
      return { ...ledger.annotate(result), unrecorded: [serializeHistory(ledger.news)] };
    }
    // With nothing new it is still written: that is what keeps an artifact from expiring.
    if (ledger.whole().entries.length > 0) await ledger.write();
    return ledger.annotate(result, result.skipped ? thresholdsIn(settings) : thresholdsOf(result));
  } catch (error) {
    return errorResult('run', error);
  }
}

/** For a result that was merged from shards: records what they measured, and adds trends. */
export async function addHistory(
  { unrecorded = [], ...result }: Result,
  { store, record }: Tracking,
): Promise<Result> {
  const ledger = new Ledger(store);
  // With a shard missing, its benchmarks would have a hole. The next run covers this commit too.
  if (record && unrecorded.length > 0 && result.verdict !== 'error') {
    for (const text of unrecorded) {
      const read = () => ({ news: parseHistory(Buffer.from(text), 'Its entry') });
      await ledger.attempt('A shard was not recorded.', read);
    }
    await ledger.write();
  } else await ledger.read(false);
  return ledger.annotate(result, thresholdsOf(result));
}

async function isUncommitted(
  settings: Settings,
  context: Context,
  store: HistoryStore,
  ledger: Ledger,
) {
  if (settings.head !== undefined) return false;
  const reports = Object.values(settings.reports).filter(Boolean);
  const files = await uncommittedFiles(context, [...store.files, ...reports]);
  if (files.length === 0) return false;
  const named = files.slice(0, 3).join(', ') + (files.length > 3 ? ' and more' : '');
  const message = `This run was not recorded: the working tree has uncommitted changes (${named}).\nCommit them, or record the last commit with \`--head HEAD\`.`;
  ledger.add({ notes: [{ code: 'history-uncommitted', level: 'warning', message }] });
  return true;
}

async function recordingRun(
  settings: Settings,
  context: Context,
  tracking: Tracking,
  ledger: Ledger,
) {
  const recording = await planRecording(ledger.known, settings, context, tracking);
  const { base, head, time } = recording;
  ledger.add({ notes: recording.notes });
  const followUp = (workbench: Workbench, { result, sides }: Gated, latest = head) => {
    let side = sides && Promise.resolve(sides.head);
    const headSide = () => (side ??= workbench.checkOut('head', latest.sha));
    const parts = { workbench, settings, recording: { ...recording, head: latest }, headSide };
    return followUpOn(result, parts, tracking, ledger);
  };

  if (!base) {
    const result = skippedResult(settings, head.sha, ALREADY_RECORDED);
    await withWorkbench(settings, context, (workbench) => followUp(workbench, { result }));
    return result;
  }
  const revisions = { base: settings.base ?? base.sha, head: settings.head ?? head.sha };
  // The event's name for base may not fit the commit that the history chose.
  const labels = settings.base === undefined ? { head: context.labels?.head } : context.labels;
  return run({ ...settings, ...revisions }, { ...context, labels }, async (workbench, gated) => {
    const { verdict, skipped, environment, benchmarks } = gated.result;
    // Nothing that matters has changed since base, so base stands for today's code.
    if (skipped && tracking.scheduled) await followUp(workbench, { result: gated.result }, base);
    // The next run measures from the last recorded commit, so this leaves no hole.
    if (verdict === 'error' || skipped) return;
    const machine = environment && machineOf(environment);
    ledger.add({ news: historyOf({ kind: 'commit', base, head, time, machine }, benchmarks) });
    if (gated.sides) await workbench.discard(gated.sides.base);
    await followUp(workbench, gated);
  });
}

async function followUpOn(result: Result, followUp: FollowUp, tracking: Tracking, ledger: Ledger) {
  const { workbench, settings, recording } = followUp;
  const { store, scheduled = false } = tracking;
  const step = async (failure: string, work: () => Promise<Findings>) => {
    if (workbench.context.signal.aborted) return;
    await ledger.attempt(failure, work);
  };

  const { bridge } = recording;
  if (bridge) {
    await step(`Trends miss the changes since ${short(bridge.sha)}.`, () =>
      measureSince(followUp, 'commit', bridge),
    );
  }
  await step('Creep was not checked.', () => confirmCreep(followUp, ledger.whole(), scheduled));
  if (settings.keep.length === 0) return;

  const { compareWithKept, isDue, keepBuild, keepsTheSame } = await import('./keep.ts');
  const { kept } = ledger.known;
  if (kept && keepsTheSame(kept, followUp)) {
    if (!scheduled && !isDue(kept, followUp, result.environment)) return;
    await step('The kept build was not measured.', () => compareWithKept(followUp, store, kept));
  }
  // Shards build the same files, and a history has one kept build.
  if ((settings.shard?.index ?? 1) !== 1) return;
  await step('The build was not kept.', () => keepBuild(followUp, store));
}
