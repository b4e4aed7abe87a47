import { parse } from 'shell-quote';
import type { Env } from '../../checkout/side.ts';

const WORD = String.raw`(?:[^\s'"\\;&|<>()\x60]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+`;
const SHAPE = new RegExp(
  String.raw`^(?<cd>cd +${WORD} *&& *)?(?<assignments>(?:\w+=(?:${WORD})? +)*)(?<call>${WORD}(?: +${WORD})*)$`,
);

interface Word {
  /** As typed. */
  text: string;
  value: string;
}

/** `[cd FOLDER &&] [NAME=value...] program arguments`, which can take further arguments. */
export class SimpleCommand {
  readonly #cd: string;
  readonly #assignments: string;
  readonly #words: readonly Word[];

  private constructor(cd: string, assignments: string, words: readonly Word[]) {
    this.#cd = cd;
    this.#assignments = assignments;
    this.#words = words;
  }

  /** Undefined for anything more: pipes, lists, redirections, substitutions. */
  static parse(script: string, env: Env): SimpleCommand | undefined {
    const line = script
      .replace(/\\\r?\n/g, '')
      .replace(/^\s*#.*$/gm, '')
      .trim()
      .replace(/ +2>&1$/, '');
    const { cd = '', assignments = '', call } = SHAPE.exec(line)?.groups ?? {};
    const texts = call?.match(new RegExp(WORD, 'g'));
    if (!texts || texts.some((text) => text.startsWith('#'))) return undefined;
    try {
      const words = texts.map((text) => ({ text, value: valueOf(text, env) }));
      return new SimpleCommand(cd, assignments, words);
    } catch {
      // A form of expansion that only bash knows.
      return undefined;
    }
  }

  /** The program and its arguments, with quotes removed and variables expanded. */
  get words(): string[] {
    return this.#words.map(({ value }) => value);
  }

  /** The position of the first word that names this program, whatever its folder. */
  find(program: RegExp): number {
    return this.words.findIndex((word) => program.test(word.replace(/^.*[\\/]|\.exe$/g, '')));
  }

  /** Whether the program is given by its path, as one that was just built is. */
  get isLocal(): boolean {
    return /[\\/]/.test(this.words[0] ?? '');
  }

  has(...flags: string[]): boolean {
    return hasFlag(this.words, ...flags);
  }

  assigns(variable: string): boolean {
    return new RegExp(`(^| )${variable}=`).test(this.#assignments);
  }

  /** Drops flags that take a value, with their values. */
  without(...flags: string[]): SimpleCommand {
    const words = this.#words.filter(
      ({ value }, index, all) =>
        !hasFlag([value], ...flags) && !flags.includes(all[index - 1]?.value ?? ''),
    );
    return new SimpleCommand(this.#cd, this.#assignments, words);
  }

  /** The command with more arguments, by default at its end. */
  with(extra: readonly string[], position = this.#words.length): string {
    const texts = this.#words.map(({ text }) => text);
    texts.splice(position, 0, ...extra.map((word) => quote([word])));
    return this.#cd + this.#assignments + texts.join(' ');
  }

  /** The command, with a suffix on the value that it assigns to this variable, if it does. */
  extending(variable: string, suffix: string): string {
    const assignment = new RegExp(`(?<=^| )${variable}=(?:${WORD})?`);
    const assignments = this.#assignments.replace(assignment, (text) => text + quote([suffix]));
    return new SimpleCommand(this.#cd, assignments, this.#words).with([]);
  }

  /** Another command in the same folder. */
  beside(script: string): string {
    return this.#cd + script;
  }

  /** A command that prints a marker, if one occurs in the file that a word names, or beside it. */
  search(position: number, markers: readonly string[], siblings = false): string {
    const word = this.#words[position]?.text ?? '';
    const file = siblings ? `"$(dirname -- ${word})"/*.*` : word;
    const patterns = quote(markers.flatMap((marker) => ['-e', marker]));
    return this.beside(`LC_ALL=C grep -aoF -m 1 ${patterns} -- ${file}`);
  }
}

/** Words for bash. Unlike a library's quoting, it leaves `--flag=value` readable in a report. */
export function quote(words: readonly string[]): string {
  const plain = /^[\w@%+=:,./-]+$/;
  return words
    .map((word) => (plain.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

function valueOf(text: string, env: Env): string {
  const [entry = ''] = parse(text, env);
  if (typeof entry === 'string') return entry;
  return 'pattern' in entry ? entry.pattern : text;
}

/** A value may follow after `=`, and a number straight after a letter: `-f1`. */
export function hasFlag(words: readonly string[], ...flags: string[]): boolean {
  return words.some((word) => flags.includes(word.replace(/(?<=^-[a-z])\d.*|=.*/s, '')));
}
