import type { Column, Line, Table } from './document.ts';
import { narrowed, textWidth, type Palette } from './terminal-text.ts';
import { words } from './text.ts';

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
  const measured = ({ tone, cells }: Line) => ({ tone, cells, widths: cells.map(textWidth) });
  const lines = Array.from(table.items(), measured);
  const sized = table.columns.flatMap((column, index) => {
    const widest = lines.reduce((most, { widths }) => Math.max(most, widths[index] ?? 0), 0);
    return widest ? [{ ...column, index, width: Math.max(widest, column.title.length) }] : [];
  });
  const columns = fitted(sized, room);

  const write = ({ tone, cells, widths }: ReturnType<typeof measured>) => {
    let line = palette.mark(tone);
    for (const { index, width, align, toned } of columns) {
      let cell = cells[index] ?? [];
      let spare = width - (widths[index] ?? 0);
      if (spare < 0) {
        cell = narrowed(cell, width);
        spare = Math.max(0, width - textWidth(cell));
      }
      const painted = palette.paint(cell);
      const coloured = toned && tone !== 'good' ? palette.tones[tone](painted) : painted;
      const padding = ' '.repeat(spare);
      line +=
        ' '.repeat(index ? GAP : 1) + (align === 'left' ? coloured + padding : padding + coloured);
    }
    return line.trimEnd();
  };
  const titles = measured({
    tone: 'neutral',
    cells: table.columns.map(({ title }) => words(title)),
  });
  return [palette.dim(write(titles)), ...lines.map(write)];
}
