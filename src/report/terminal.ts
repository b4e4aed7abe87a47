import wrapAnsi from 'wrap-ansi';
import type { Result, Row } from '../result.ts';
import { sentences, tableOf, type Document, type Entry, type Section } from './document.ts';
import { grouped } from './figures.ts';
import { historyParts } from './history.ts';
import { lockstep, revisions, sampling } from './method.ts';
import { isResource, partsOf, type HistoryReport, type Report } from './outline.ts';
import { byBenchmark, isListed, isNews, isOneSided, rowTone } from './rows.ts';
import { isGate, worstFirst } from './sort.ts';
import { GAUGE, terminalColumns } from './terminal-columns.ts';
import { tableLines } from './terminal-table.ts';
import { createPalette, type Palette } from './terminal-text.ts';
import { say, withoutWorkflowCommands } from './text.ts';

interface TerminalOptions {
  colour: boolean;
  /** The terminal's width. Without one, as in a pipe, nothing is wrapped, cut or drawn. */
  columns?: number;
}

/** Beyond this, the passes of a run would scroll its news away. */
const MOST_PASSES = 50;

/** The verdict comes near the end, where the eye is when the command exits. */
interface Screen {
  above: Section[];
  headline: Document['headline'];
  below: Section[];
}

/** The worst benchmark first, each with its metrics under it. */
function gateRows(listedRows: Row[]) {
  const groups = [...byBenchmark(worstFirst(listedRows)).values()];
  const passes = groups.filter((group) => !group.some((row) => isNews(row) || isOneSided(row)));
  const hidden = new Set(passes.slice(MOST_PASSES));
  return { rows: groups.filter((group) => !hidden.has(group)).flat(), hidden: hidden.size };
}

function resultScreen(result: Result, drawn: boolean): Screen {
  const parts = partsOf(result);
  const resource = isResource(result);
  const all = result.benchmarks.filter((row) => isListed(row) || resource(row));
  const gating = isGate(result);
  const { rows, hidden } = gating ? gateRows(all) : { rows: all, hidden: 0 };
  const columns = [...terminalColumns(result.command, rows), ...(drawn && gating ? [GAUGE] : [])];
  const facts = [
    hidden > 0 ? say`Not shown: ${grouped(hidden)} more that passed.` : undefined,
    parts.mean,
    lockstep(all),
    ...(all.length > 0 ? [revisions(result), sampling(result)] : []),
  ];
  return {
    above: [
      { noun: 'row', ...tableOf(rows, columns, rowTone(result)) },
      { noun: 'fact', folded: true, ...sentences(facts) },
      ...parts.trends,
      ...(all.length > 0 || result.verdict !== 'error'
        ? [{ ...parts.information, title: undefined }]
        : []),
      parts.wallTime,
      parts.warnings,
    ],
    headline: parts.headline,
    below: [parts.errors, parts.remarks],
  };
}

function historyScreen(history: HistoryReport): Screen {
  const { headline, table, remarks, notes } = historyParts(history);
  return { above: [table, remarks], headline, below: notes };
}

function createWriter(palette: Palette, columns: number) {
  const hanging = (prefix: string, indent: number, text: string) => {
    const wrapped = columns === Infinity ? text : wrapAnsi(text, Math.max(10, columns - indent));
    return prefix + wrapped.replaceAll('\n', `\n${' '.repeat(indent)}`);
  };
  const entry = ({ tone = 'neutral', text, details = [], block }: Entry): string[] => [
    ...(text.length ? [hanging(`${palette.mark(tone)} `, 2, palette.paint(text))] : []),
    ...details.map((detail) => hanging('  - ', 4, palette.paint(detail))),
    ...(block ? block.split('\n').map((line) => `    ${line}`.trimEnd()) : []),
  ];
  const section = (content: Section): string => {
    if (content.count === 0) return '';
    const title = content.title ? [`  ${palette.bold(content.title)}`] : [];
    const lines =
      'columns' in content
        ? tableLines(content, palette, columns)
        : [...content.items()].flatMap(entry);
    return [...title, ...(content.folded ? lines.map((line) => palette.dim(line)) : lines)].join(
      '\n',
    );
  };
  const headline = ({ tone, title, lead }: Document['headline']) => {
    const painted = palette.bold(palette.tones[tone](palette.paint(title)));
    return [hanging(`${palette.mark(tone)} `, 2, painted), ...entry({ text: lead })].join('\n');
  };
  return { section, headline };
}

export function renderTerminal(report: Report, options: TerminalOptions): string {
  const columns = options.columns || Infinity;
  const write = createWriter(createPalette(options.colour), columns);
  const { above, headline, below } =
    report.command === 'history' ? historyScreen(report) : resultScreen(report, columns < Infinity);
  const texts = [
    ...above.map(write.section),
    write.headline(headline),
    ...below.map(write.section),
  ];
  return withoutWorkflowCommands(`${texts.filter(Boolean).join('\n\n')}\n`);
}
