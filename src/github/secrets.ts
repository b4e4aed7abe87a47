import { escapeRegExp } from '../regexp.ts';
import type { Result } from '../result.ts';
import type { Inputs } from './inputs.ts';

// The runner masks secrets in the log and the summary, but not in a comment, a check or an artifact.

const SECRET_NAME = /token(?![a-z])|secret|passw(or)?d|credential|(api|access|private)[_-]?key/i;
const IN_COMMAND = new RegExp(
  String.raw`(?:(?:${SECRET_NAME.source})=|--token |--password |\bBearer |://[^\s/:@]*:)["']?(?<secret>[^\s"'@$;&|]+)`,
  'gi',
);
/** Shorter values, such as `true`, are settings. */
const SHORTEST_SECRET = 8;

/** The result as anyone may see it: without the inputs, or any value that looks like a secret. */
export function forPublishing(result: Result, inputs: Pick<Inputs, 'suites'>): Result {
  const commands = inputs.suites.flatMap(({ setup, prepare, command }) => [
    setup,
    prepare,
    command,
  ]);
  const secrets = [
    ...Object.entries(process.env).map(([name, value]) => SECRET_NAME.test(name) && value),
    ...[...commands.join('\n').matchAll(IN_COMMAND)].map(({ groups }) => groups?.secret),
  ].flatMap((value) => (value && value.length >= SHORTEST_SECRET ? escapeRegExp(value) : []));
  const open = { ...result, method: result.method && { ...result.method, repeat: undefined } };
  if (secrets.length === 0) return open;
  const pattern = new RegExp(secrets.join('|'), 'g');
  const masked = (_key: string, value: unknown) =>
    typeof value === 'string' ? value.replace(pattern, '***') : value;
  return JSON.parse(JSON.stringify(open, masked)) as Result;
}
