import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { lineOf } from '../../src/report/markdown-text.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { code, plain, words } from '../../src/report/text.ts';
import { hostileResult, hostileText, INVISIBLE, SEEDED } from './hostile.ts';
import { note, result, row } from './results.ts';

const parser = new MarkdownIt({ html: true, linkify: true });

/** What GitHub acts on in the text outside code, after Markdown is parsed. */
const ACTIVE = /@\w|#\d|GH-\d|:[\w+-]+:|\$|:\/\/|www\.|\[\^/i;
const OUR_HTML = /^(<details><summary>[\w ,]+<\/summary>|<\/details>)\n$/;
const OUR_BLOCKS = /^(heading|paragraph|table|thead|tbody|tr|th|td|bullet_list|list_item)_/;

const textOf = (token: any) => token.children.map((child: any) => child.content).join('');
const firstCell = (markdown: string) => {
  const tokens = parser.parse(markdown, {});
  const body = tokens.slice(tokens.findIndex(({ type }) => type === 'tbody_open'));
  return body.filter(({ type }) => type === 'inline').map(textOf);
};

test('no text in a result becomes markup, a link, a mention or a hidden character', () => {
  const staysText = fc.property(hostileResult, (hostile) => {
    const markdown = renderMarkdown(hostile);
    const faults = [INVISIBLE.exec(markdown.replaceAll('⚠️', ''))?.[0]];
    const tokens = parser.parse(markdown, {});
    for (const token of tokens) {
      if (token.type === 'html_block') faults.push(token.content.replace(OUR_HTML, ''));
      else if (token.type === 'fence') faults.push(token.info.replace(/^text$/, ''));
      else if (token.type !== 'inline') faults.push(!OUR_BLOCKS.test(token.type) ? token.type : '');
      for (const { type, content } of token.children ?? []) {
        if (type === 'text') faults.push(ACTIVE.test(content) ? content : '');
        else faults.push(type.replace(/^(code_inline|strong_open|strong_close)$/, ''));
      }
    }
    expect(faults.filter(Boolean)).toEqual([]);
    expect(tokens.filter(({ type }) => type === 'heading_open')).toHaveLength(1);
    expect(tokens.at(-1)?.content).toBe('</details>\n');
  });
  fc.assert(staysText, SEEDED);
});

test('a name reads back from its cell as it was, and moves no other cell', () => {
  const readsBack = fc.property(hostileText, (text) => {
    const name = `x${text}x`;
    const cells = firstCell(renderMarkdown(result([row(name, 'pass')])));
    expect(cells.slice(1, 3)).toEqual([plain(code(name)), '1.20 µs']);
  });
  fc.assert(readsBack, SEEDED);
});

test('any words read back as one paragraph of the same words', () => {
  const readsBack = fc.property(hostileText, (text) => {
    const expected = plain(words(text)).trim();
    fc.pre(expected !== '');
    const tokens = parser.parse(lineOf(words(text)), {});
    expect(tokens.map(({ type }) => type)).toEqual(['paragraph_open', 'inline', 'paragraph_close']);
    expect(textOf(tokens[1]).trim()).toBe(expected);
  });
  fc.assert(readsBack, { ...SEEDED, numRuns: SEEDED.numRuns * 10 });
});

test('a name full of markup is shown letter for letter', () => {
  const name = 'a|b <img> @team #1 `x`';
  expect(firstCell(renderMarkdown(result([row(name, 'regression', 0.2)])))[1]).toBe(name);
});

test('a note keeps its plain words plain, and its backticks mark code', () => {
  const notes = [note('x', 'warning', 'Put `npm ci` in setup (see a.yml), or ask @team.')];
  expect(renderMarkdown(result([], { notes }))).toContain(
    'Put `npm ci` in setup (see `a.yml`), or ask `@team`.',
  );
});

test('only a real commit becomes a link', () => {
  const commitUrl = (sha: string) => `http://github.localhost/commit/${sha}`;
  const against = (sha: string) =>
    renderMarkdown(result([row('a', 'pass')], { base: { sha } }), { commitUrl });
  expect(against('abcdef012345')).toContain(
    '[`abcdef0`](<http://github.localhost/commit/abcdef012345>)',
  );
  expect(against('../../elsewhere')).not.toContain('commit/../');
});
