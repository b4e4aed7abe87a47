import type { Note, Result, Row } from '../result.ts';
import { counted, duration, grouped, percent, roundPercent, signedFinePercent } from './figures.ts';
import { firstLine } from './notes.ts';
import { comparative, countBenchmarks, fullName, isOneSided, isSpeed } from './rows.ts';
import { nameOf, reasons, revisionName, rowSentence, valueOf } from './sentences.ts';
import { worstFirst } from './sort.ts';
import { clip, code, commit, joined, plain, prose, say, strong, words } from './text.ts';
import { withoutWorkflowCommands, type Text, type Tone } from './text.ts';

/** The first two lines of every report: can I merge, and if not, why. */
interface Headline {
  tone: Tone;
  title: Text;
  lead: Text;
  /** The note whose first line is the lead, so that it is not said twice. */
  note?: Note;
  /** The row that the lead describes. */
  row?: Row;
}

const gatedRows = (result: Result, verdict: Row['verdict']) =>
  worstFirst(result.benchmarks.filter((row) => row.gated && row.verdict === verdict));

const comparedRows = (result: Result) =>
  result.benchmarks.filter((row) => row.gated && !isOneSided(row));

const direction = (rows: Row[], cost: number) => comparative(cost, rows.every(isSpeed));

function share(rows: Row[], result: Result): string {
  const all = countBenchmarks(comparedRows(result));
  if (all === 1) return 'The benchmark';
  return `${grouped(countBenchmarks(rows))} of ${counted(all, 'benchmark')}`;
}

const NOUNS: Record<string, string> = { compare: 'comparison', calibrate: 'calibration' };

function failed(result: Result): Headline {
  const note = result.notes.find(({ level }) => level === 'error');
  const rows = gatedRows(result, 'error');
  const [row] = rows;
  let title = row
    ? `${share(rows, result)} failed`
    : `The ${NOUNS[result.command] ?? result.command} failed`;
  if (note?.code === 'interrupted') title = 'Interrupted before the verdict';
  const ofRow = row ? rowSentence(row, result) : say`No cause was recorded.`;
  return { tone: 'error', title: words(title), lead: note ? firstLine(note) : ofRow, note };
}

function regressed(result: Result): Headline {
  const rows = gatedRows(result, 'regression');
  const [row] = rows;
  const lead = row ? rowSentence(row, result) : say`The result names no benchmark.`;
  const title = row ? say`${share(rows, result)} got ${direction(rows, 1)}` : say`It got slower`;
  return { tone: 'bad', title, lead, row };
}

function undecided(result: Result): Headline {
  const note = result.notes.find(({ code }) => code === 'base-failed');
  const compared = comparedRows(result).some((row) => row.pairs > 0);
  const title = say`Inconclusive: ${compared ? 'not everything' : 'nothing'} was compared`;
  if (note) return { tone: 'unsure', title, lead: firstLine(note), note };
  const rows = gatedRows(result, 'inconclusive');
  const [row] = rows;
  if (row) {
    const title = say`Inconclusive: ${share(rows, result).toLowerCase()} could not be decided`;
    return { tone: 'unsure', title, lead: rowSentence(row, result), row };
  }
  const oneSided = (['added', 'removed'] as const).map((verdict) => {
    const count = result.benchmarks.filter((row) => row.primary && row.verdict === verdict).length;
    return count > 0 && say`${grouped(count)} ${verdict}`;
  });
  const counts = joined(oneSided, ', ');
  const lead = say`No gated benchmark was measured on both sides${counts.length > 0 && say` (${counts})`}.`;
  return { tone: 'unsure', title, lead };
}

function passed(result: Result): Headline {
  const compared = comparedRows(result);
  const worse = direction(compared, 1);
  const improved = gatedRows(result, 'improvement');
  const [row] = improved;
  const all = countBenchmarks(compared);
  if (row) {
    const title = say`${share(improved, result)} got ${direction(improved, -1)}${all > 1 && `, and none got ${worse}`}`;
    return { tone: 'fast', title, lead: rowSentence(row, result), row };
  }
  const [threshold, another] = new Set(compared.map(({ threshold }) => threshold));
  const limit =
    threshold !== undefined && another === undefined && ` of ${roundPercent(threshold)}`;
  const [only] = compared;
  const subject =
    only && all === 1
      ? say`${nameOf(only)} is`
      : say`${all === 2 ? 'Both' : `All ${grouped(all)}`} are`;
  const lead = say`${subject} within the threshold${limit}, compared with ${revisionName(result.base, 'base')}.`;
  return { tone: 'good', title: say`No benchmark got ${worse}`, lead };
}

function calibrated(result: Result): Headline | undefined {
  const rows = result.benchmarks.flatMap((row) =>
    row.gated && row.calibration ? [{ row, ...row.calibration }] : [],
  );
  const [noisiest] = rows.toSorted((a, b) => b.resolvable - a.resolvable);
  if (!noisiest) return undefined;
  const most = (field: 'threshold' | 'budgetSeconds') =>
    rows.reduce((largest, row) => Math.max(largest, row[field]), 0);
  const threshold = code(`threshold: ${roundPercent(most('threshold'))}`);
  const budget = code(`budget: ${duration(most('budgetSeconds'))}`);
  const biased = rows.filter((row) => row.biased).length;
  return {
    tone: biased ? 'warning' : 'good',
    title: say`This machine can resolve a change of ${percent(noisiest.resolvable)}`,
    lead: joined(
      [
        say`Use ${threshold} and ${budget}.`,
        rows.length > 1 && say`The noisiest benchmark is ${nameOf(noisiest.row)}.`,
        biased > 0 &&
          say`The two checkouts of the same code ${strong('differ')} on ${counted(biased, 'benchmark')}.`,
      ],
      ' ',
    ),
  };
}

function bisected(result: Result): Headline {
  const { culprit } = result;
  if (culprit) {
    const title = say`The first slow commit is ${commit(culprit.sha)}: ${code(culprit.subject)}`;
    return { ...regressed(result), title };
  }
  const note = result.notes.find(({ code }) => code.startsWith('bisect'));
  const verdict = BY_VERDICT[result.verdict](result);
  const title = say`No single commit was found to blame`;
  return note ? { tone: verdict.tone, title, lead: firstLine(note), note } : { ...verdict, title };
}

const BY_VERDICT = { error: failed, regression: regressed, inconclusive: undecided, pass: passed };

export function headline(result: Result): Headline {
  const { verdict, command, skipped, accepted } = result;
  if (verdict === 'error') return failed(result);
  if (verdict === 'pass' && skipped !== undefined) {
    return { tone: 'good', title: say`Passed without measuring`, lead: prose(skipped) };
  }
  if (command === 'bisect') return bisected(result);
  const calibration = command === 'calibrate' ? calibrated(result) : undefined;
  if (calibration) return calibration;
  const found = BY_VERDICT[verdict](result);
  if (accepted === undefined || verdict === 'pass') return found;
  const title = say`${found.title}, accepted by the label ${code(accepted)}`;
  return { ...found, tone: 'warning', title };
}

const LONGEST_TITLE = 140;

/** One plain line for a check or a commit status. */
export function title(result: Result): string {
  const { title: whole, lead } = headline(result);
  const rows = gatedRows(result, 'regression');
  const [row] = rows;
  let text = plain(result.verdict === 'error' ? say`${whole}: ${lead}` : whole);
  if (
    row &&
    result.verdict === 'regression' &&
    ['run', 'merge', 'compare'].includes(result.command)
  ) {
    const counts = `${grouped(countBenchmarks(rows))} of ${grouped(countBenchmarks(comparedRows(result)))}`;
    // A falling rate would otherwise read as less time.
    const isPlain = row.primary && row.better === 'lower';
    const what = clip(isPlain ? fullName(row) : `${fullName(row)} ${row.metric}`, 80);
    const size =
      row.change === null ? `0 → ${valueOf(row, 'head')}` : signedFinePercent(row.change);
    const accepted = result.accepted !== undefined && ' (accepted)';
    text = plain(say`${counts} ${direction(rows, 1)}${accepted}: ${what} ${size}`);
  }
  return clip(withoutWorkflowCommands(text), LONGEST_TITLE);
}

/** One row in plain sentences, for an annotation. */
export function describeRow(row: Row, result: Result): string {
  const lines = [rowSentence(row, result), ...reasons(row)];
  return withoutWorkflowCommands(lines.map(plain).join('\n'));
}
