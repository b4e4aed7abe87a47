import fc from 'fast-check';
import type { Result } from '../../src/result.ts';
import { fullResult, note, row, secondary } from './results.ts';

const PIECES = [
  ...['a|b', '\\|', '|', '<img src=x>', '</details>', '</script>', '<!--', '&amp;', '&#64;team'],
  ...['@team', '@org/team', '#1', 'GH-1', 'o/r#1', ':smile:', ':+1:', '$x$', '$$', 'deadbeef1'],
  ...['https://example.com', 'www.example.com', 'a@example.com', '[x](y)', '![x](y)', '[^1]'],
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '~~x~~',
    '**',
    '_x_',
    '\\',
    '# ',
    '> ',
    '- ',
    '+ ',
    '1. ',
    '---',
    '=',
  ],
  ...[
    '\n',
    '\r\n',
    '\r',
    '\n\n',
    '\t',
    '    ',
    ' ',
    '\0',
    '\x1b[2J',
    '\x1b]0;x\x07',
    '\x9b',
    '\x85',
  ],
  ...[
    '\u202e',
    '\u2066',
    '\u200b',
    '\u2028',
    '\u00a0',
    '\ud83d',
    '::error::',
    '##[error]',
    '#',
    '[',
  ],
  ...['(', ')', '"', "'", ':', '.', '!', 'www', 'www. ', '\nSee ', 'word', '12', '漢字', '🚀', 'é'],
];

export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));

/** The fields whose values the schema fixes. Every other string is the user's. */
const FIXED = new Set(['command', 'verdict', 'better', 'level']);

function withTexts(template: Result, texts: string[]): Result {
  let next = 0;
  return JSON.parse(JSON.stringify(template), (key, value) =>
    typeof value === 'string' && !FIXED.has(key) ? texts[next++ % texts.length] : value,
  );
}

function templates(): Result[] {
  const full = fullResult();
  const exact = row('x', 'regression', 1, { ...secondary('x'), gated: true, exact: true });
  return [
    full,
    { ...full, accepted: 'label' },
    { ...full, command: 'compare', benchmarks: [exact], method: { ...full.method!, test: 'x' } },
    { ...full, command: 'bisect', culprit: { sha: 'x', subject: 'x' } },
    { ...full, verdict: 'error', notes: [note('x', 'error', 'x'), ...full.notes] },
    { ...full, verdict: 'pass', skipped: 'x' },
  ];
}

/** A valid result in which every free string is hostile. */
export const hostileResult = fc
  .tuple(
    fc.constantFrom(...templates()),
    fc.array(hostileText, { minLength: 1, maxLength: 30, size: 'max' }),
  )
  .map(([template, texts]) => withTexts(template, texts));

export const SEEDED = { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };
export const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
