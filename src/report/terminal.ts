import wrapAnsi from 'wrap-ansi';
import type { Result } from '../result.ts';
import { columnsFor } from './columns.ts';
import { listed, tableOf, type Document, type Entry, type Section } from './document.ts';
import { counted } from './figures.ts';
import { lockstep, revisions, sampling } from './method.ts';
import { inReadingOrder, isResource, outline, partsOf, rowTone, type Report } from './outline.ts';
import { isListed } from './rows.ts';
import { GAUGE, tableLines } from './terminal-table.ts';
import { createPalette, type Palette } from './terminal-text.ts';
import { say, withoutWorkflowCommands } from './text.ts';

export interface TerminalOptions {
  colour: boolean;
  /** The terminal's width. Without one, as in a pipe, nothing is wrapped, cut or drawn. */
  columns?: number;
}

/** Beyond this, the passes of a run would scroll its news away. */
const MOST_PASSES = 50;

function resultDocument(result: Result, drawn: boolean): Document {
  const parts = partsOf(result);
  const resource = isResource(result);
  const rows = inReadingOrder(result).filter((row) => isListed(row) || resource(row));
  const isGate = result.command !== 'compare' && result.command !== 'calibrate';
  const passes = isGate ? rows.filter((row) => row.verdict === 'pass') : [];
  const hidden = new Set(passes.slice(MOST_PASSES));
  const columns = [...columnsFor(result.command), ...(drawn && isGate ? [GAUGE] : [])];
  const facts = [
    hidden.size > 0 ? say`Not shown: ${counted(hidden.size, 'more row')} that passed.` : undefined,
    parts.mean,
    lockstep(rows),
    ...(rows.length > 0 ? [revisions(result), sampling(result)] : []),
  ];
  const shown = rows.filter((row) => !hidden.has(row));
  return {
    headline: parts.headline,
    sections: [
      { noun: 'row', ...tableOf(shown, columns, rowTone(result)) },
      { noun: 'fact', folded: true, ...listed(facts.flatMap((text) => (text ? [{ text }] : []))) },
      ...parts.trends,
      { ...parts.information, title: undefined },
      parts.wallTime,
      parts.warnings,
      // The verdict comes last, where the eye is when the command ends, with its reasons below it.
      { noun: 'verdict', ...listed([]) },
      parts.errors,
      parts.remarks,
    ],
  };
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
  const { headline, sections } =
    report.command === 'history' ? outline(report) : resultDocument(report, columns < Infinity);
  const texts = sections.map((section) =>
    section.noun === 'verdict' ? write.headline(headline) : write.section(section),
  );
  if (report.command === 'history') texts.push(write.headline(headline));
  return withoutWorkflowCommands(`${texts.filter(Boolean).join('\n\n')}\n`);
}
