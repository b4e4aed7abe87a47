import { GateError } from '../errors.ts';
import { CONFIRMING_ALPHA_SHARE, suspectCreep } from '../history/creep.ts';
import { idOf, type History } from '../history/history.ts';
import { mergeHistories } from '../history/merge.ts';
import { historyOf } from '../history/reading.ts';
import { trendsOf } from '../history/trends.ts';
import type { Findings } from '../history/ledger.ts';
import { short, worsening } from '../history/wording.ts';
import type { Note, Row } from '../result.ts';
import { isSlower, labelOf, measureSince, narrowedTo, type FollowUp } from './follow-up.ts';
import { thresholdsIn } from './history.ts';

const MOST_WARNINGS = 5;
/** These say that the old commit is of no use, now or later. */
const HOPELESS = ['base-failed', 'unknown-revision'];

/** Where the chain suggests creep, measures the old commit against today's. */
export async function confirmCreep(
  followUp: FollowUp,
  history: History,
  thorough: boolean,
): Promise<Findings> {
  const { workbench, settings, recording } = followUp;
  const { head, time } = recording;
  const suspicion = suspectCreep(history, head.sha, thresholdsIn(settings), thorough);
  if (!suspicion) return {};

  const { since, benchmarks } = suspicion;
  const old = short(since.sha);
  workbench.context.onProgress({ kind: 'step', text: `Checking for creep since ${old}` });
  const alpha = settings.alpha * CONFIRMING_ALPHA_SHARE;
  const narrowed = { ...followUp, settings: { ...narrowedTo(settings, benchmarks), alpha } };
  if (narrowed.settings.suites.length === 0) return {};
  try {
    const { rows, news } = await measureSince(narrowed, 'creep', since);
    const crept = rows.filter(isSlower);
    const whole = mergeHistories(history, news);
    const notes = crept.slice(0, MOST_WARNINGS).map((row) => creepNote(row, old, whole));
    if (crept.length > 0) return { news, notes };
    const message = `The trend suggested creep since ${old}. Measuring that commit against this one did not confirm it.`;
    return { news, notes: [{ code: 'creep-unconfirmed', level: 'info', message }] };
  } catch (error) {
    if (!(error instanceof GateError && HOPELESS.includes(error.code))) throw error;
    const message = `The trend suggests creep since ${old}, but that commit can no longer be measured.\n${error.message}`;
    return {
      // An entry with no readings keeps later runs from trying this commit again.
      news: historyOf({ kind: 'creep', base: since, head, time }, []),
      notes: [{ code: 'creep-unconfirmed', level: 'warning', message }],
    };
  }
}

function creepNote(row: Row, old: string, history: History): Note {
  const [trend] = trendsOf(history, (id) => (id === idOf(row) ? row.threshold : undefined));
  const most = (trend?.contributors ?? []).slice(0, 3).map(({ sha }) => short(sha));
  const size = row.change === null ? 'worse' : worsening(1 + row.change, row);
  return {
    code: 'creep',
    level: 'warning',
    message: `Creep: \`${labelOf(row)}\` is ${size} than at ${old}, measured directly. No single commit failed the gate; ${most.join(', ')} added most.`,
  };
}
