import * as z from 'zod';
import { GateError } from '../errors.ts';
import type { Measurement } from '../measurement.ts';
import type { Output } from './harness.ts';

interface JsonForm<T, Item> {
  /** A quick look at a document. One that passes and then breaks the schema is refused. */
  isOne: (document: unknown) => boolean;
  /** Keys that give such a document away when it is damaged. */
  keys: string[];
  schema: z.ZodType<T>;
  read: (document: T) => Item[];
}

export function jsonForm<T, Item = Measurement>({ isOne, keys, schema, read }: JsonForm<T, Item>) {
  const damaged = (output: Output) =>
    output.broken().find(({ start, end }) => {
      const piece = output.text.slice(start, end);
      return keys.every((key) => piece.includes(`"${key}"`));
    });
  return {
    recognises: (output: Output) => output.documents().some(isOne) || damaged(output) !== undefined,
    read: (output: Output): Item[] => {
      const piece = damaged(output);
      if (piece) throw invalidJson(output.text, piece);
      return output
        .documents()
        .filter(isOne)
        .flatMap((document) => read(checked(schema, document)));
    },
  };
}

function invalidJson(text: string, piece: { start: number; end: number }): GateError {
  const lineAt = (position: number) => text.slice(0, position).split('\n').length;
  const where = `between lines ${lineAt(piece.start)} and ${lineAt(piece.end)}`;
  const near = text.slice(Math.max(piece.start, piece.end - 30), piece.end + 30);
  return new GateError(
    'bad-output',
    `The results are not valid JSON ${where}, up to: ${near.replace(/\s+/g, ' ').trim()}\n` +
      'Look for a cut, a stray comma or comment, or text that a benchmark printed. ' +
      'If benchmarks print, have the harness write its results to a file.',
  );
}

export function checked<T>(schema: z.ZodType<T>, document: unknown): T {
  const parsed = schema.safeParse(document);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the top level'}: ${message}`);
  throw new GateError('bad-output', `The results cannot be read at ${problems.join('\n')}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function has(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return isRecord(value) && keys.every((key) => Object.hasOwn(value, key));
}

/** Whether `list` is an array with an item that has all of `keys`. */
export function lists(list: unknown, ...keys: string[]): list is unknown[] {
  return Array.isArray(list) && list.some((item) => has(item, ...keys));
}
