import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { renderHtml } from '../../src/report/html.ts';
import { hostileResult, SEEDED } from './hostile.ts';
import { fullResult } from './results.ts';

const page = { script: 'draw()' };
const OUR_TAGS =
  /<\/?(header|h1|p|ul|li|pre|code|strong|details|summary|main|noscript)( class="\w+")?>/g;

test('no text in a result opens a tag or ends the data early', () => {
  const staysText = fc.property(hostileResult, (hostile) => {
    const html = renderHtml(hostile, { page });
    const [, body, data] =
      /<body>(.*?)<script type="application\/json" id="data">(.*?)<\/script>/s.exec(html)!;
    expect(body.replace(OUR_TAGS, '') + data).not.toContain('<');
    expect(html).toMatch(/<title>[^<]*<\/title>\n<style>/);
    expect(JSON.parse(data).result.benchmarks).toEqual(hostile.benchmarks);
  });
  fc.assert(staysText, SEEDED);
});

test('commits link only to web addresses', () => {
  const linked = (prefix: string) =>
    renderHtml(fullResult(), { page, commitUrl: (sha) => prefix + sha });
  expect(linked('http://github.localhost/')).toContain('<a href="http://github.localhost/13abc');
  expect(linked('javascript:')).not.toContain('javascript:');
});
