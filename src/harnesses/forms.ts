import type * as z from 'zod';
import { GateError } from '../errors.ts';
import type { Measurement } from '../measurement.ts';
import type { Harness } from './harness.ts';

/** One of the ways in which a harness writes its results. */
export type Form = Omit<Harness, 'name'>;

export function harness(name: string, ...forms: Form[]): Harness {
  return {
    name,
    recognises: (output) => forms.some((form) => form.recognises(output)),
    read: (output) => forms.flatMap((form) => form.read(output)),
  };
}

/**
 * A form that is a JSON document. `isOne` is a quick look at a few telling keys. A document that
 * passes it and then breaks the schema is refused, not overlooked.
 */
export function jsonForm<T>(
  isOne: (document: unknown) => boolean,
  schema: z.ZodType<T>,
  read: (document: T) => Measurement[],
): Form {
  return {
    recognises: (output) => output.documents().some(isOne),
    read: (output) =>
      output
        .documents()
        .filter(isOne)
        .flatMap((document) => read(checked(schema, document))),
  };
}

export function checked<T>(schema: z.ZodType<T>, document: unknown): T {
  const parsed = schema.safeParse(document);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map(({ path, message }) => {
    const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return `${steps.join('') || 'the top level'}: ${message}`;
  });
  throw new GateError('bad-output', `The JSON results cannot be read at ${problems.join('\n')}`);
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
