import { createLogUpdate } from 'log-update';
import type { Progress, ProgressListener } from '../progress.ts';
import type { Row } from '../result.ts';
import { tableOf } from './document.ts';
import { counted, duration, grouped, range, signedPercent } from './figures.ts';
import { toneOf } from './rows.ts';
import { nameOf } from './sentences.ts';
import { worstFirst } from './sort.ts';
import { GAUGE, terminalColumns } from './terminal-columns.ts';
import { tableLines } from './terminal-table.ts';
import { createPalette } from './terminal-text.ts';
import { plain, say, withoutWorkflowCommands, words } from './text.ts';

// The view has no timer. It draws only when it is told of progress, which is between runs, so it
// never competes with a run that is being timed.

export interface ProgressView {
  onProgress: ProgressListener;
  /** Takes the live lines off the screen. Call it before printing anything else. */
  close: () => void;
}

type Stream = NodeJS.WritableStream & { isTTY?: boolean; columns?: number; rows?: number };
type PairProgress = Extract<Progress, { kind: 'pair' }>;

export interface ProgressOptions {
  colour?: boolean;
  /** Redraw in place. By default, when the stream is a terminal. */
  live?: boolean;
  now?: () => number;
}

const FRAME_MS = 100;
const LOG_LINE_MS = 15_000;
/** Drawing may take one part in this many of the time, however many benchmarks there are. */
const DRAWING_SHARE = 50;
const MOST_LIVE_ROWS = 8;

function standing({ rows, elapsedMs, budgetMs }: PairProgress) {
  const gated = rows().filter((row) => row.gated);
  const open = worstFirst(gated.filter((row) => row.verdict === 'inconclusive'));
  const decided = `${grouped(gated.length - open.length)} of ${grouped(gated.length)} decided`;
  const spent = `${duration(elapsedMs / 1000)} of at most ${duration(budgetMs / 1000)}`;
  return { gated, open, status: `Measuring: ${decided}, ${spent}` };
}

function estimate(row: Row) {
  const interval = row.interval && ` (${range(row.interval)})`;
  const change = row.change !== null && ` ${signedPercent(row.change)}`;
  return say`; ${nameOf(row)}${change}${interval ?? ''} after ${counted(row.pairs, 'pair')}`;
}

function logDisplay(stream: Stream) {
  const print = (line: string) => stream.write(`${withoutWorkflowCommands(line)}\n`);
  return {
    everyMs: LOG_LINE_MS,
    step: print,
    pair(progress: PairProgress) {
      const { open, status } = standing(progress);
      print(plain(say`${status}${open[0] && estimate(open[0])}`));
    },
    close: () => undefined,
  };
}

function liveDisplay(stream: Stream, colour: boolean) {
  const palette = createPalette(colour);
  // Hiding the cursor would install signal handlers, and the gate has its own.
  const update = createLogUpdate(stream, { showCursor: true });
  // While measuring, the narrowing interval matters more than the values.
  const columns = [...terminalColumns('run', []), GAUGE].map((column) =>
    column.dispensable === 1 ? { ...column, dispensable: 10 } : column,
  );
  return {
    everyMs: FRAME_MS,
    step(text: string) {
      update.clear();
      stream.write(`${palette.dim(withoutWorkflowCommands(text))}\n`);
    },
    pair(progress: PairProgress) {
      const { gated, open, status } = standing(progress);
      const most = Math.min(MOST_LIVE_ROWS, Math.max(1, (stream.rows || 24) - 5));
      const chosen = new Set(
        [...open, ...worstFirst(gated)].slice(0, gated.length > most ? most : undefined),
      );
      const table = tableOf(
        gated.filter((row) => chosen.has(row)),
        columns,
        toneOf,
      );
      const lines = table.count ? tableLines(table, palette, stream.columns || 80) : [];
      update(withoutWorkflowCommands(['', ...lines, '', `  ${status}`].join('\n')));
    },
    close: () => update.clear(),
  };
}

export function createProgressView(stream: Stream, options: ProgressOptions = {}): ProgressView {
  const { colour = false, live = stream.isTTY, now = () => performance.now() } = options;
  const display = live ? liveDisplay(stream, colour) : logDisplay(stream);
  let dueAt = 0;
  return {
    onProgress(progress) {
      const started = now();
      if (progress.kind === 'step') display.step(plain(words(progress.text)));
      else if (started >= dueAt) display.pair(progress);
      else return;
      const ended = now();
      dueAt = ended + Math.max(display.everyMs, (ended - started) * DRAWING_SHARE);
    },
    close: display.close,
  };
}
