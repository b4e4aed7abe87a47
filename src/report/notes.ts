import type { Note } from '../result.ts';
import { itemsFrom, type Entry, type List } from './document.ts';
import { block, linesOf, prose, type Text } from './text.ts';

export const firstLine = (note: Note): Text => prose(linesOf(note.message.trim())[0] ?? '');

const TONES = { error: 'error', warning: 'warning', info: 'neutral' } as const;

function entryOf(note: Note, inHeadline?: Note): Entry {
  const rest = block(linesOf(note.message.trim()).slice(1).join('\n'));
  if (note === inHeadline) return { text: [], block: rest };
  return { tone: TONES[note.level], text: firstLine(note), block: rest };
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
