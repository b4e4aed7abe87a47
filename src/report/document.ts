import type { Text, Tone } from './text.ts';

// What a report says, before it is Markdown, terminal text or HTML.

export const ICONS: Record<Tone, string> = {
  bad: '❌',
  error: '💥',
  unsure: '❔',
  good: '✅',
  fast: '🚀',
  warning: '⚠️',
  neutral: '',
};

export interface Entry {
  tone?: Tone;
  text: Text;
  details?: Text[];
  /** Lines to show as they are: a command, or its output. */
  block?: string;
}

export interface Column {
  title: string;
  align: 'left' | 'right';
  /** Where width is short, the columns with the highest number go first. */
  dispensable?: number;
  /** Its cells take the colour of their row. */
  toned?: boolean;
}

export interface Line {
  tone: Tone;
  cells: Text[];
}

/** Items are made on demand, because a size limit may leave out thousands. */
interface Items<T> {
  count: number;
  items: () => Iterable<T>;
}

export type Table = Items<Line> & { columns: Column[] };

interface Placement {
  /** What one item is, to say how many were left out. */
  noun: string;
  /** How many of its first items are regressions, which are counted apart. */
  regressions?: number;
  title?: string;
  folded?: boolean;
  /** The part of a size limit that it may take ahead of the sections without one. */
  reserve?: number;
}

export type List = Items<Entry> & Placement;
export type Section = List | (Table & Placement);

export interface Document {
  headline: { tone: Tone; title: Text; lead: Text };
  sections: Section[];
}

export function itemsFrom<S, T>(sources: readonly S[], make: (source: S) => T): Items<T> {
  return {
    count: sources.length,
    *items() {
      for (const source of sources) yield make(source);
    },
  };
}

export const listed = (entries: readonly Entry[]) => itemsFrom(entries, (entry) => entry);

export const sentences = (texts: readonly (Text | undefined)[]) =>
  listed(texts.flatMap((text) => (text ? [{ text }] : [])));

export type ColumnOf<S> = Column & {
  cell: (source: S) => Text;
  sortBy?: (source: S) => number | string | null;
};

export function tableOf<S>(
  sources: readonly S[],
  columns: ColumnOf<S>[],
  toneOf: (source: S) => Tone,
): Table {
  const line = (source: S) => ({
    tone: toneOf(source),
    cells: columns.map((column) => column.cell(source)),
  });
  return { columns, ...itemsFrom(sources, line) };
}
