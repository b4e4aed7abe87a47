import { isWebAddress, shown, type CommitUrl, type Span, type Text } from './text.ts';

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The one way that words become HTML, here and in the browser. */
export function inlineHtml(text: Text, commitUrl?: CommitUrl): string {
  const write = (span: Span) => {
    if (span.style === 'plain') return escaped(span.text);
    if (span.style === 'strong') return `<strong>${escaped(span.text)}</strong>`;
    if (span.style !== 'commit') return `<code>${escaped(span.text)}</code>`;
    const written = `<code>${escaped(shown(span))}</code>`;
    const url = commitUrl?.(span.text) ?? '';
    return isWebAddress(url) ? `<a href="${escaped(url)}">${written}</a>` : written;
  };
  return text.map(write).join('');
}
