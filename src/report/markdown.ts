import { ICONS, type Entry, type Line, type Section } from './document.ts';
import { counted } from './figures.ts';
import { layout } from './markdown-layout.ts';
import { codeBlock, inline, lineOf, link } from './markdown-text.ts';
import type { Report } from './outline.ts';
import { words, type CommitUrl } from './text.ts';

interface MarkdownOptions {
  maxBytes?: number;
  links?: { label: string; url: string }[];
  commitUrl?: CommitUrl;
}

/** Room for the sentence that says what was left out. */
const APOLOGY_BYTES = 400;

const bytes = (text: string) => Buffer.byteLength(text);
const tableRow = (cells: string[]) => `| ${cells.join(' | ')} |\n`;

function writeLine({ tone, cells }: Line, commitUrl?: CommitUrl): string {
  const written = cells.map((cell) => inline(cell, commitUrl).replaceAll('|', '\\|'));
  return tableRow([ICONS[tone], ...written]);
}

function writeEntry({ tone, text, details = [], block }: Entry, commitUrl?: CommitUrl): string {
  const icon = tone && (ICONS[tone] || 'ℹ️');
  const paragraphs = [
    [icon, lineOf(text, commitUrl)].filter(Boolean).join(' '),
    details.map((detail) => `- ${lineOf(detail, commitUrl)}`).join('\n'),
    block && codeBlock(block),
  ];
  return paragraphs.map((paragraph) => (paragraph ? `${paragraph}\n\n` : '')).join('');
}

function frame(section: Section): [string, string] {
  const { title = '', folded } = section;
  let opening = title && `**${title}**\n\n`;
  let closing = '';
  if (folded) [opening, closing] = [`<details><summary>${title}</summary>\n\n`, '</details>\n\n'];
  if (!('columns' in section)) return [opening, closing];
  const titles = tableRow(['', ...section.columns.map((column) => column.title)]);
  const rule = section.columns.map(({ align }) => (align === 'left' ? '---' : '--:'));
  return [opening + titles + tableRow(['---', ...rule]), `\n${closing}`];
}

/** As many of a section's first items as fit. */
function fit(section: Section, room: number, commitUrl?: CommitUrl) {
  const [opening, closing] = frame(section);
  const kept: string[] = [];
  let size = bytes(opening + closing);
  for (const item of section.items()) {
    const written = 'cells' in item ? writeLine(item, commitUrl) : writeEntry(item, commitUrl);
    size += bytes(written);
    if (size > room) break;
    kept.push(written);
  }
  const text = kept.length ? opening + kept.join('') + closing : '';
  return { text, kept: kept.length };
}

function apology(leftOut: Map<string, number>): string {
  const counts = [...leftOut].map(([noun, count]) => counted(count, noun)).join(', ');
  return counts && `Left out to fit the size limit: ${counts}. The JSON result has everything.\n\n`;
}

/** The report as GitHub Markdown. Its headline is always there, whatever `maxBytes` says. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Infinity, links = [], commitUrl } = options;
  const { headline, sections } = layout(report, maxBytes < Infinity);
  const title = [ICONS[headline.tone], inline(headline.title, commitUrl)].filter(Boolean).join(' ');
  const top = `### ${title}\n${lineOf(headline.lead, commitUrl)}\n\n`;
  const footer = links.map(({ label, url }) => link(inline(words(label)), url)).join(' · ');

  // The short sections that every report needs go first, each within its share. The others follow
  // in reading order, and once one is cut short, none after it takes the room.
  let room = maxBytes - bytes(top + footer) - APOLOGY_BYTES;
  let full = false;
  const texts = new Map<Section, string>();
  const leftOut = new Map<string, number>();
  const leaveOut = (noun: string, count: number) => {
    if (count > 0) leftOut.set(noun, (leftOut.get(noun) ?? 0) + count);
  };
  for (const section of sections.toSorted((a, b) => Number(!a.reserve) - Number(!b.reserve))) {
    const { reserve, noun, count, regressions = 0 } = section;
    const fitted = fit(section, full ? 0 : Math.min(room, maxBytes * (reserve ?? 1)), commitUrl);
    texts.set(section, fitted.text);
    room -= bytes(fitted.text);
    leaveOut('regression', regressions - fitted.kept);
    leaveOut(noun, count - Math.max(regressions, fitted.kept));
    if (fitted.kept < count && !reserve) full = true;
  }
  const body = sections.map((section) => texts.get(section)).join('');
  return `${(top + body + apology(leftOut) + footer).trimEnd()}\n`;
}
