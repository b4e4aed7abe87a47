// Every sentence is written once, as spans. Each renderer escapes every span in its own way, so
// no sentence has to know which of its words came from a user.

export interface Span {
  /** `quoted` is code that its author put between backticks; plain text keeps them. */
  style: 'plain' | 'strong' | 'code' | 'quoted' | 'commit';
  text: string;
}

export type Text = readonly Span[];
export type Tone = 'bad' | 'error' | 'unsure' | 'good' | 'fast' | 'warning' | 'neutral';
export type CommitUrl = (sha: string) => string;

export const isWebAddress = (url: string): boolean => /^https?:\/\//.test(url);

const LONGEST_NAME = 160;
const LONGEST_LINE = 1000;
const LONGEST_BLOCK = 4000;

/** Cuts from the middle: names differ most at their end, and output ends with its cause. */
export function clip(text: string, length: number, mark = '…'): string {
  if (text.length <= length) return text;
  const start = Math.floor((length - mark.length) / 2);
  const end = text.length - (length - mark.length - start);
  return (
    text.slice(0, start).replace(/\p{Cs}$/u, '') + mark + text.slice(end).replace(/^\p{Cs}/u, '')
  );
}

/** Spells out the characters that would move the cursor, reorder a line or hide in it. */
function reveal(line: string): string {
  return line
    .replace(/\p{Cc}\[[\d;]*m|\uFE0F/gu, '')
    .replace(/[\t\r\n]/g, ' ')
    .replace(
      /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
      (character) => `\\u{${character.codePointAt(0)?.toString(16) ?? ''}}`,
    );
}

function line(text: string, length: number): string {
  const clipped = clip(text, length);
  return /^[ -~µ−…×]*$/.test(clipped) ? clipped : clip(reveal(clipped), length);
}

export const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** Several lines, such as a command's output, safe to show as they are. */
export function block(text: string): string {
  const shorten = (long: string) => clip(long, LONGEST_BLOCK, '\n…\n');
  const lines = linesOf(shorten(text).replaceAll('\t', '    '));
  return shorten(lines.map(reveal).join('\n')).replace(/^\n+/, '').trimEnd();
}

export const words = (text: string): Text => [{ style: 'plain', text: line(text, LONGEST_LINE) }];
export const strong = (text: string): Text => [{ style: 'strong', text: line(text, LONGEST_NAME) }];
export const code = (text: string): Text => [{ style: 'code', text: line(text, LONGEST_NAME) }];

export function commit(sha: string): Text {
  return /^[0-9a-f]{7,64}$/.test(sha) ? [{ style: 'commit', text: sha }] : code(sha);
}

/** A sentence from elsewhere in the result, which may put code between backticks. */
export function prose(text: string): Text {
  return line(text, LONGEST_LINE)
    .split(/(?<![`\w])`([^`]+)`(?![`\w])/)
    .map((part, index) => ({ style: index % 2 ? 'quoted' : 'plain', text: part }));
}

type Part = Text | string | number | false | undefined;

/** Builds a sentence. Parts that are false or undefined are left out. */
export function say(literals: TemplateStringsArray, ...parts: Part[]): Text {
  return literals.flatMap((text, index): Text => {
    const part = parts[index] ?? false;
    const spans = typeof part === 'object' ? part : part === false ? [] : words(String(part));
    return text ? [{ style: 'plain', text }, ...spans] : spans;
  });
}

export function joined(texts: readonly (Text | false | undefined)[], separator: string): Text {
  return texts
    .filter((text): text is Text => typeof text === 'object' && text.length > 0)
    .flatMap((text, index) => (index ? [...words(separator), ...text] : text));
}

export function shown({ style, text }: Span): string {
  if (style === 'quoted') return `\`${text}\``;
  return style === 'commit' ? text.slice(0, 7) : text;
}

export const plain = (text: Text): string => text.map(shown).join('');

/** The Actions runner obeys `::` at the start of a log line and `##[` anywhere in one. */
export function withoutWorkflowCommands(text: string): string {
  if (!text.includes('::') && !text.includes('##[')) return text;
  return text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1\\:');
}
