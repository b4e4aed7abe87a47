import { isAbsolute, posix } from 'node:path';
import * as z from 'zod';
import { didYouMean } from './suggest.ts';

// Flags, inputs and the file all give text. Numbers and booleans are listed for editors' sake.
const scalar = z.union([z.string(), z.number(), z.boolean()], 'expected a single value');

class Refusal extends Error {}

/** A kind of value, from a function that returns it or throws a `Refusal`. */
function kind<T>(parse: (text: string) => T) {
  return scalar.transform((given, context) => {
    try {
      return parse(String(given).trim());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // With an issue, zod drops what is returned.
      context.addIssue({ code: 'custom', message: `"${String(given)}" ${error.message}` });
      return undefined as T;
    }
  });
}

const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e-?\d+)?`;

export const text = kind((given) => given);

export const yesOrNo = kind((given) => {
  if (/^(true|yes|on)$/i.test(given)) return true;
  if (/^(false|no|off)$/i.test(given)) return false;
  throw new Refusal('is neither true nor false.');
}).meta({ examples: [true, false] });

export function wholeNumber(least: number, most: number) {
  return kind((given) => {
    const value = Number(given);
    if (/^\d+$/.test(given) && value >= least && value <= most) return value;
    throw new Refusal(`is not a whole number from ${least} to ${most}.`);
  });
}

export function oneOf<const T extends string>(
  choices: readonly T[],
  find = (given: string) => choices.find((choice) => choice === given.toLowerCase()),
) {
  return kind((given) => {
    const choice = find(given);
    if (choice !== undefined) return choice;
    throw new Refusal(`is not one of: ${choices.join(', ')}.${didYouMean(given, choices)}`);
  }).meta({ examples: [...choices] });
}

function numberWithPercentSign(given: string): [value: number, percent: boolean] {
  const [, digits, sign] = new RegExp(`^\\+?(${DECIMAL})\\s*(%?)$`).exec(given) ?? [];
  return [Number(digits), sign === '%'];
}

export const percentage = kind((given) => {
  const [value, percent] = numberWithPercentSign(given);
  if (!Number.isFinite(value)) throw new Refusal('is not a percentage such as 5% or 2.5%.');
  if (percent || value === 0 || value >= 1) return value / 100;
  throw new Refusal(`is ambiguous. Write ${Number((value * 100).toPrecision(12))}% or ${value}%.`);
});

export const probability = kind((given) => {
  const [value, percent] = numberWithPercentSign(given);
  const chance = percent ? value / 100 : value;
  if (chance > 0 && chance <= 0.5) return chance;
  throw new Refusal('is not a chance above 0 and at most 0.5, such as 0.01.');
});

const TIME_UNITS: [spelling: RegExp, nanoseconds: number][] = [
  [/^ns$/, 1],
  [/^[uµμ]s$/, 1e3],
  [/^(ms|milliseconds?)$/, 1e6],
  [/^(s|secs?|seconds?)$/, 1e9],
  [/^(m|mins?|minutes?)$/, 60e9],
  [/^(h|hrs?|hours?)$/, 3600e9],
];

/** Reads `90s` or `1m 30s`; anything else gives NaN. */
function nanoseconds(given: string): number {
  let total = 0;
  const rest = given
    .toLowerCase()
    .replace(new RegExp(`(${DECIMAL})\\s*(\\p{L}+)\\s*`, 'guy'), (_, digits, unit: string) => {
      total += Number(digits) * (TIME_UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? NaN);
      return '';
    });
  return rest === '' ? total : NaN;
}

const LONGEST_MS = 7 * 24 * 3600_000;

/** In milliseconds. */
export function duration({ zero }: { zero: boolean }) {
  return kind((given) => {
    const value = given === '0' ? 0 : nanoseconds(given) / 1e6;
    if (Number.isNaN(value)) throw new Refusal('is not a time with a unit, such as 30s or 10m.');
    if (value > LONGEST_MS) throw new Refusal('is longer than a week.');
    if (value === 0 && !zero) throw new Refusal('leaves no time at all.');
    return value;
  });
}

/** A time, in nanoseconds, or a plain number in a metric's own unit. */
export const amount = kind((given) => {
  const value = new RegExp(`^${DECIMAL}$`).test(given) ? Number(given) : nanoseconds(given);
  if (Number.isFinite(value)) return value;
  throw new Refusal('is neither a number nor a time such as 5ns or 2ms.');
});

export const share = kind((given) => {
  const [, index = 0, count = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(given)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new Refusal('is not a share such as 2/5. Shards count from 1.');
});

export const pathFromRoot = kind((given) => {
  const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
  if (!isAbsolute(given) && !/^\.\.(\/|$)/.test(path)) return path;
  throw new Refusal("is not a path inside the repository. Write it from the repository's root.");
});

/** A list, or text with one item a line. */
export function listOf(item: z.ZodType<string>, separator = /\n/) {
  return z
    .union([scalar, z.array(scalar)], 'expected a list of single values')
    .transform((given): unknown =>
      [given]
        .flat()
        .flatMap((entry) => String(entry).split(separator))
        .filter((entry) => entry.trim() !== ''),
    )
    .pipe(z.array(item));
}
