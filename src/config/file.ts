import { readFile, stat } from 'node:fs/promises';
import { isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { GateError, messageOf } from '../errors.ts';
import { fileSchema, problemsOf, type ConfigFile } from './schema.ts';

const MOST_BYTES = 2 ** 20;

/** `shownAs` is the file's name in messages. */
export async function readConfigFile(path: string, shownAs: string): Promise<ConfigFile> {
  const refuse = (message: string) => new GateError('bad-config', `${shownAs}${message}`);
  if ((await stat(path)).size > MOST_BYTES) throw refuse(' is over the limit of 1 MiB.');

  const text = (await readFile(path, 'utf8')).replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const at = (offset = 0) => `, line ${lines.linePos(offset).line}`;
  // Every scalar stays text, as in a flag: `base: 1234e56` is a commit and `command: true` a program.
  const document = parseDocument(text, {
    schema: 'failsafe',
    merge: true,
    prettyErrors: false,
    lineCounter: lines,
    uniqueKeys: (one, other) => one === other || keyText(one) === keyText(other),
  });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const advice = /alias|compact mapping/i.test(syntaxError.message) ? ' Quote the value.' : '';
    throw refuse(`${at(syntaxError.pos[0])}: ${syntaxError.message}.${advice}`);
  }
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw refuse(
        `${at(alias.range?.[0])}: quote *${alias.source}, or YAML reads it as an alias.`,
      );
    },
  });
  tidy(document);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw refuse(`: ${messageOf(error)}.`);
  }
  const parsed = fileSchema.safeParse(data || {});
  if (parsed.success) return parsed.data;
  const messages = problemsOf(parsed.error).map(({ path: keys, message }) => {
    const key = keys.filter((step) => typeof step === 'string').join('.');
    return `${shownAs}${at(offsetOf(document, keys))}: ${key && `${key}: `}${message}`;
  });
  throw new GateError('bad-config', messages.slice(0, 10).join('\n'));
}

function keyText(key: unknown): unknown {
  return isScalar(key) && typeof key.value === 'string' ? key.value.toLowerCase() : key;
}

/** Option names may be typed in any case, and a key without a value counts as absent. */
function tidy(document: Document): void {
  const suites = () => document.get('suites', true);
  visit(document, {
    Pair(_, pair, ancestors) {
      if (ancestors.at(-1) === suites()) return undefined;
      if (isScalar(pair.key) && typeof pair.key.value === 'string')
        pair.key.value = keyText(pair.key);
      const empty = pair.value === null || (isScalar(pair.value) && pair.value.value === '');
      return empty ? visit.REMOVE : undefined;
    },
  });
}

/** Where the key stands, or the nearest thing around it when it is missing. */
function offsetOf(document: Document, keys: PropertyKey[]): number | undefined {
  const node = document.getIn(keys, true);
  if (!isNode(node)) return keys.length > 0 ? offsetOf(document, keys.slice(0, -1)) : undefined;
  let offset = node.range?.[0];
  visit(document, {
    Pair(_, pair) {
      if (pair.value === node && isNode(pair.key)) offset = pair.key.range?.[0];
    },
  });
  return offset;
}
