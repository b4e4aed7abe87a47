import type { Note } from '../result.ts';
import { itemsFrom, type Entry, type List } from './document.ts';
import { block, joined, linesOf, prose, type Text } from './text.ts';

export const firstLine = (note: Note): Text => prose(linesOf(note.message.trim())[0] ?? '');

const TONES = { error: 'error', warning: 'warning', info: 'neutral' } as const;

const MOST_ADVICE = 4;

/** Sentences of advice wrap like any text. Whatever follows them is a command's output. */
function adviceLength(lines: string[]): number {
  const isAdvice = (line: string, index: number) =>
    index < MOST_ADVICE && /^[\p{Lu}`].* .*[.:]$/u.test(line) && !lines[index - 1]?.endsWith(':');
  const end = lines.findIndex((line, index) => line.length > 500 || !isAdvice(line, index));
  return end < 0 ? lines.length : end;
}

function entryOf(note: Note, inHeadline?: Note): Entry {
  const rest = linesOf(note.message.trim()).slice(1);
  const advice = rest.splice(0, adviceLength(rest)).map(prose);
  const output = block(rest.join('\n'));
  if (note === inHeadline) return { text: joined(advice, ' '), block: output };
  return {
    tone: TONES[note.level],
    text: joined([firstLine(note), ...advice], ' '),
    block: output,
  };
}

/** The notes by where they go. That wall time was chosen is never folded away. */
export function noteSections(notes: readonly Note[], inHeadline?: Note) {
  const placeOf = (note: Note) => {
    if (note === inHeadline) return 'error';
    return note.code === 'wall-time' ? note.code : note.level;
  };
  const section = (place: ReturnType<typeof placeOf>, reserve?: number): List => {
    const placed = notes.filter((note) => placeOf(note) === place);
    return { noun: 'note', reserve, ...itemsFrom(placed, (note) => entryOf(note, inHeadline)) };
  };
  return {
    errors: section('error', 1 / 4),
    warnings: section('warning', 1 / 8),
    wallTime: section('wall-time', 1 / 16),
    information: { ...section('info'), title: 'Notes', folded: true },
  };
}
