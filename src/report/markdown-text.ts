import { isWebAddress, shown, type CommitUrl, type Span, type Text } from './text.ts';

// GitHub finds mentions, references and emoji after it has undone backslash escapes, and leaves
// only code alone. So a word is written bare only when it is known to be inert; any other is code.

const WORD = /^([("']*)(.*?)([)"'.,;:!?]*)$/;
const INERT = /^(?:[\p{L}\p{M}\p{N},;%+=()/'"’−–…×·→-]|\.(?!\p{L}))*$/u;
const LINKED = /^--|\/\/|www|\p{L}-\d|[\da-f]{7}/iu;
const FIGURES = /^[\d%+−–…× ]*(?:\.\d[\d%+−…× ]*)*(?:[nµm]?s)?$/;

function inertSpans(text: string): Span[] {
  if (FIGURES.test(text)) return [{ style: 'plain', text }];
  return text.split(/( +)/).flatMap((word): Span[] => {
    const [, before = '', core = '', after = ''] = WORD.exec(word) ?? [];
    if (core.trim() === '' || (INERT.test(core) && !LINKED.test(core))) {
      return [{ style: 'plain', text: word }];
    }
    if (/[(:"']/.test(core)) return [{ style: 'code', text: word }];
    return [
      { style: 'plain', text: before },
      { style: 'code', text: core },
      { style: 'plain', text: after },
    ];
  });
}

/** Joins neighbours of one style: two code spans that touch would merge their backticks. */
function coalesced(spans: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const style = span.style === 'quoted' ? 'code' : span.style;
    const last = runs.at(-1);
    if (last?.style === style && style !== 'commit') last.text += span.text;
    else if (span.text !== '') runs.push({ style, text: span.text });
  }
  return runs;
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function codeSpan(text: string): string {
  const fence = backticksAround(text, 1);
  const space = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
  return fence + space + text + space + fence;
}

export function codeBlock(text: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

export function link(label: string, url: string): string {
  if (!isWebAddress(url)) return label;
  return `[${label}](<${url.replace(/[\s<>\\|]/g, encodeURIComponent)}>)`;
}

export function inline(text: Text, commitUrl?: CommitUrl): string {
  const spans = coalesced(text).flatMap((span) =>
    span.style === 'plain' ? inertSpans(span.text) : span,
  );
  const write = (span: Span): string => {
    if (span.style === 'plain') return span.text;
    if (span.style === 'strong')
      return `**${inline([{ style: 'plain', text: span.text.trim() }])}**`;
    const written = codeSpan(shown(span));
    return span.style === 'commit' && commitUrl ? link(written, commitUrl(span.text)) : written;
  };
  return coalesced(spans).map(write).join('').trim();
}

/** Text that begins a line, where a few otherwise inert characters would begin a block. */
export function lineOf(text: Text, commitUrl?: CommitUrl): string {
  return inline(text, commitUrl).replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}
