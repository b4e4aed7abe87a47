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

// While runs are timed, the view draws when it is told of a pair, which is between runs. Only a
// pair of over a minute gets signs of life, which are too rare to show in its times.

interface ProgressView {
  onProgress: ProgressListener;
  /** Takes the live lines off the screen. Call it before printing anything else. */
  close: () => void;
}

type Stream = NodeJS.WritableStream & { isTTY?: boolean; columns?: number; rows?: number };
type PairProgress = Extract<Progress, { kind: 'pair' }>;

interface ProgressOptions {
  colour?: boolean;
  /** Redraw in place. By default, when the stream is a terminal. */
  live?: boolean;
  now?: () => number;
}

interface Display {
  pairEveryMs: number;
  tickEveryMs: number;
  step: (text: string) => void;
  tick: (text: string) => void;
  pair: (progress: PairProgress) => void;
  clear: () => void;
}

/** Drawing may take one part in this many of the time, however many benchmarks there are. */
const DRAWING_SHARE = 50;
const LONG_PAIR_MS = 60_000;
const MOST_LIVE_ROWS = 8;
/** With fewer, an interval can run to millions of percent, and tells nothing. */
const PAIRS_FOR_INTERVAL = 4;

function standing({ rows, elapsedMs, budgetMs }: PairProgress) {
  const gated = rows().filter((row) => row.gated);
  const open = worstFirst(gated.filter((row) => row.verdict === 'inconclusive'));
  const decided = `${grouped(gated.length - open.length)} of ${grouped(gated.length)} decided`;
  const spent = `${duration(elapsedMs / 1000)} of a ${duration(budgetMs / 1000)} budget`;
  return { gated, open, status: `${decided} in ${spent}` };
}

function estimate(row: Row) {
  const interval =
    row.interval !== null && row.pairs >= PAIRS_FOR_INTERVAL && ` (${range(row.interval)})`;
  const change = row.change !== null && ` ${signedPercent(row.change)}`;
  // A falling rate would otherwise read as less time.
  const rate = row.better === 'higher' && ` ${row.unit}`;
  return say`; ${nameOf(row)}${rate}${change}${interval} after ${counted(row.pairs, 'pair')}`;
}

const TO_FIT =
  'Choose benchmarks with `only`, divide them with `shard`, or shorten them in the harness.';

const overrun = ({ leastMs, budgetMs }: Extract<Progress, { kind: 'overrun' }>) =>
  `The fewest pairs will take about ${duration(leastMs / 1000)}, and the budget is ${duration(budgetMs / 1000)}. ${TO_FIT}`;

function signOfLife(ms: number, step?: Extract<Progress, { kind: 'step' }>): string {
  const time = duration(Math.round(ms / 1000));
  if (!step) return `This pair has run for ${time}`;
  const late = ms > (step.fitsMs ?? Infinity) ? `, too slowly for the budget. ${TO_FIT}` : '';
  return `${plain(words(step.text))} (${time})${late}`;
}

function logDisplay(stream: Stream): Display {
  const print = (line: string) => stream.write(`${withoutWorkflowCommands(line)}\n`);
  const told = new Set<string>();
  return {
    pairEveryMs: 15_000,
    tickEveryMs: 60_000,
    // A bisection takes the same steps for every commit, and they would bury its findings.
    step(text) {
      if (!told.has(text)) print(text);
      told.add(text);
    },
    tick: print,
    pair(progress) {
      const { open, status } = standing(progress);
      print(plain(say`  ${status}${open[0] && estimate(open[0])}`));
    },
    clear: () => undefined,
  };
}

function liveDisplay(stream: Stream, colour: boolean): Display {
  const palette = createPalette(colour);
  // Hiding the cursor would install signal handlers, and the gate has its own.
  const update = createLogUpdate(stream, { showCursor: true });
  const draw = (...lines: string[]) => update(withoutWorkflowCommands(lines.join('\n')));
  // While measuring, the narrowing interval matters more than the values.
  const columns = [...terminalColumns('run', []), GAUGE]
    .filter(({ title }) => title !== '')
    .map((column) => (column.dispensable === 1 ? { ...column, dispensable: 10 } : column));
  let table: string[] = [];
  const tick = (text: string) => draw(...table, `${palette.dim('…')} ${text}`);
  return {
    pairEveryMs: 100,
    tickEveryMs: 1000,
    step(text) {
      table = [];
      tick(text);
    },
    tick,
    pair(progress) {
      const { gated, open, status } = standing(progress);
      const most = Math.min(MOST_LIVE_ROWS, Math.max(1, (stream.rows || 24) - 4));
      const chosen = new Set([...new Set([...open, ...worstFirst(gated)])].slice(0, most));
      // Rows keep their order, so that they do not jump about as their estimates move.
      const rows = gated.filter((row) => chosen.has(row));
      table = [...tableLines(tableOf(rows, columns, toneOf), palette, stream.columns || 80), ''];
      tick(status);
    },
    clear: () => update.clear(),
  };
}

export function createProgressView(stream: Stream, options: ProgressOptions = {}): ProgressView {
  const { colour = false, live = stream.isTTY, now = () => performance.now() } = options;
  const display = live ? liveDisplay(stream, colour) : logDisplay(stream);
  let ticker: NodeJS.Timeout | undefined;
  let dueAt = 0;
  return {
    onProgress(progress) {
      clearInterval(ticker);
      const started = now();
      const step = progress.kind === 'step' ? progress : undefined;
      const tick = () => display.tick(signOfLife(now() - started, step));
      ticker = setInterval(tick, step?.untimed ? display.tickEveryMs : LONG_PAIR_MS).unref();
      if (progress.kind === 'step') display.step(plain(words(progress.text)));
      else if (progress.kind === 'overrun') display.step(overrun(progress));
      else if (started >= dueAt) display.pair(progress);
      else return;
      const ended = now();
      dueAt = ended + Math.max(display.pairEveryMs, (ended - started) * DRAWING_SHARE);
    },
    close() {
      clearInterval(ticker);
      display.clear();
    },
  };
}
