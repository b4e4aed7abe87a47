import type { Column, Table } from './document.ts';
import { narrowed, textWidth, type Palette } from './terminal-text.ts';
import { words, type Text, type Tone } from './text.ts';

const GAP = 2;
/** Names are cut to this width before any column is dropped. */
const FAIR_NAME = 28;
const SHORTEST_NAME = 8;

type Sized = Column & { index: number; width: number };

/** Drops columns, then cuts names, until the table fits. The first column holds the names. */
function fitted(columns: Sized[], room: number): Sized[] {
  const [name, ...rest] = columns;
  if (!name) return [];
  const spare = rest.reduce((left, column) => left - GAP - column.width, room - GAP);
  const next = Math.max(0, ...rest.map((column) => column.dispensable ?? 0));
  if (spare < Math.min(name.width, FAIR_NAME) && next > 0) {
    return fitted([name, ...rest.filter((column) => column.dispensable !== next)], room);
  }
  return [{ ...name, width: Math.min(name.width, Math.max(spare, SHORTEST_NAME)) }, ...rest];
}

export function tableLines(table: Table, palette: Palette, room: number): string[] {
  const lines = [...table.items()];
  const sized = table.columns.flatMap((column, index) => {
    const widest = lines.reduce(
      (most, { cells }) => Math.max(most, textWidth(cells[index] ?? [])),
      0,
    );
    return widest ? [{ ...column, index, width: Math.max(widest, column.title.length) }] : [];
  });
  const columns = fitted(sized, room);

  const write = (cells: Text[], tone: Tone) => {
    const written = columns.map(({ index, width, align, toned }) => {
      const whole = cells[index] ?? [];
      const cell = index === 0 ? narrowed(whole, width) : whole;
      const padding = ' '.repeat(Math.max(0, width - textWidth(cell)));
      const painted = palette.paint(cell);
      const coloured = toned && tone !== 'good' ? palette.tones[tone](painted) : painted;
      return align === 'left' ? coloured + padding : padding + coloured;
    });
    return `${palette.mark(tone)} ${written.join(' '.repeat(GAP))}`.trimEnd();
  };
  const titles = table.columns.map((column) => words(column.title));
  return [
    palette.dim(write(titles, 'neutral')),
    ...lines.map(({ cells, tone }) => write(cells, tone)),
  ];
}
