import { escapeRegExp } from '../regexp.ts';
import type { Result } from '../result.ts';
import type { Settings } from '../settings.ts';

// The runner masks nothing in a comment, a check or an artifact. In the log and the summary it
// masks only whole secrets, and a report cuts long text short.

const SECRET_NAME =
  /(token|_pat)(?![a-z])|secret|passw(or)?d|credential|(api|access|private)[_-]?key/i;
const ASSIGNED = new RegExp(
  String.raw`(?:(?:${SECRET_NAME.source})=|--token |--password |\bBearer )["']?(?<secret>[^\s"'@$;&|]+)`,
  'gi',
);
const IN_URL = /:\/\/[^\s/:@]*:(?<secret>[^\s@$][^\s@]*)@/g;
/** Shorter values, such as `true`, are settings. */
const SHORTEST_SECRET = 8;
/** Fields that are read by programs, and hold no output. A password such as `benchmark` is common. */
const UNMASKED = /^(verdict|command|code|format|kind|sha|time|file|readings|kept)$/;

type Commands = Pick<Settings, 'suites'>;

const textOf = ({ suites }: Commands) =>
  suites.flatMap(({ setup, prepare, command }) => [setup, prepare, command]).join('\n');

/** Every value that looks like a secret. The longest come first, since one may hold another. */
function secretsOf(commands: Commands): string[] {
  const text = [textOf(commands), ...Object.values(process.env)].join('\n');
  const values = [
    ...Object.entries(process.env).map(([name, value]) => (SECRET_NAME.test(name) ? value : '')),
    ...[...text.matchAll(ASSIGNED), ...text.matchAll(IN_URL)].map(({ groups }) => groups?.secret),
  ];
  // Output may hold only some lines of a key.
  const lines = values.flatMap((value = '') => value.split('\n').map((line) => line.trim()));
  return [...new Set(lines)]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

/** The secrets that can get into the name of a benchmark, which may be a command. */
export function secretsIn(commands: Commands): string[] {
  return secretsOf(commands).filter((secret) => textOf(commands).includes(secret));
}

/** A copy of a result, or of a part of one, with every secret masked. */
export function withoutSecrets<T>(result: T, commands: Commands): T {
  const secrets = secretsOf(commands);
  if (secrets.length === 0) return result;
  const pattern = new RegExp(secrets.map(escapeRegExp).join('|'), 'g');
  const masked = (value: unknown, field = ''): unknown => {
    if (UNMASKED.test(field)) return value;
    if (Array.isArray(value)) return value.map((item) => masked(item, field));
    if (value instanceof Object) {
      return Object.fromEntries(Object.entries(value).map(([key, of]) => [key, masked(of, key)]));
    }
    if (typeof value !== 'string') return value;
    if (field === 'unrecorded') return JSON.stringify(masked(JSON.parse(value)));
    return value.replace(pattern, '***');
  };
  return masked(result) as T;
}

/** That command holds every input, and so any secret that only the runner knows to be one. */
export function withoutRepeat(result: Result): Result {
  return { ...result, method: result.method && { ...result.method, repeat: undefined } };
}
