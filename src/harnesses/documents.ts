export interface Found {
  documents: unknown[];
  /** Where something began as a JSON document and did not end as one. */
  broken: { start: number; end: number }[];
}

const BARE_WORD = /-?Infinity|-?NaN|true|false|null/y;
const BETWEEN_TOKENS = /[\s\d,:.+eE]*/y;
const STRING_STOP = /["\\\n]/g;

/** Finds the JSON documents among other text, in one pass. */
export function findDocuments(text: string): Found {
  const found: Found = { documents: [], broken: [] };
  const opening = /\{\s*"|\[\s*[{[\]]/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { end, json } = scan(text, match.index);
    const document = json === undefined ? undefined : parse(json);
    if (document === undefined) found.broken.push({ start: match.index, end });
    else found.documents.push(document);
    opening.lastIndex = end;
  }
  return found;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Goes to the bracket that closes the one at `start`, or to the first thing that is not JSON. */
function scan(text: string, start: number): { end: number; json?: string } {
  let json = '';
  let copied = start;
  let depth = 0;
  let at = start;
  while (at < text.length) {
    const character = text[at];
    if (character === '{' || character === '[') {
      depth++;
      at++;
    } else if (character === '}' || character === ']') {
      at++;
      if (--depth === 0) return { end: at, json: json + text.slice(copied, at) };
    } else if (character === '"') {
      at = closingQuote(text, at);
      if (text[at] !== '"') break;
      at++;
    } else {
      const end = after(BARE_WORD, text, at);
      if (end === at && character !== '-') break;
      // Python and Google Benchmark write NaN and Infinity, for which JSON has no word.
      if (text[end - 1] === 'N' || text[end - 1] === 'y') {
        json += `${text.slice(copied, at)}null`;
        copied = end;
      }
      at = Math.max(end, at + 1);
    }
    at = after(BETWEEN_TOKENS, text, at);
  }
  return { end: at };
}

function after(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** The position of the quote that ends a string, or of the line's end if none does. */
function closingQuote(text: string, opening: number): number {
  STRING_STOP.lastIndex = opening + 1;
  while (STRING_STOP.test(text)) {
    const stop = STRING_STOP.lastIndex - 1;
    if (text[stop] !== '\\') return stop;
    STRING_STOP.lastIndex++;
  }
  return text.length;
}
