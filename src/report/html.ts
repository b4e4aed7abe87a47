import { createHash } from 'node:crypto';
import { ICONS, type Entry, type List } from './document.ts';
import { historyParts } from './history.ts';
import { escaped, inlineHtml } from './html-text.ts';
import { partsOf, type Report } from './outline.ts';
import type { Page } from './page-assets.ts';
import type { PageData } from './page/data.ts';
import { isWebAddress, plain, type CommitUrl } from './text.ts';
import { trendRemarks } from './trends.ts';

interface HtmlOptions {
  page: Page;
  commitUrl?: CommitUrl;
}

function writeEntry({ tone, text, details = [], block }: Entry, commitUrl?: CommitUrl): string {
  const icon = tone && ICONS[tone] ? `${ICONS[tone]} ` : '';
  const items = details.map((detail) => `<li>${inlineHtml(detail, commitUrl)}</li>`).join('');
  return [
    text.length > 0 && `<p>${icon}${inlineHtml(text, commitUrl)}</p>`,
    items && `<ul>${items}</ul>`,
    block && `<pre>${escaped(block)}</pre>`,
  ]
    .filter(Boolean)
    .join('\n');
}

function writeList(list: List, commitUrl?: CommitUrl): string {
  if (list.count === 0) return '';
  const entries = [...list.items()].map((entry) => writeEntry(entry, commitUrl)).join('\n');
  if (!list.folded) return `${entries}\n`;
  return `<details><summary>${escaped(list.title ?? '')}</summary>\n${entries}\n</details>\n`;
}

/** The words around the tables. The tables and charts are drawn in the browser. */
function contentOf(report: Report) {
  if (report.command === 'history') {
    const { headline, remarks, notes } = historyParts(report);
    return { headline, above: notes, below: [remarks], trends: report.benchmarks };
  }
  const parts = partsOf(report);
  const { trends = [] } = report;
  return {
    headline: parts.headline,
    above: [parts.errors, parts.remarks, parts.warnings, parts.wallTime],
    below: [trendRemarks(trends), parts.information, parts.method],
    trends,
  };
}

function commitUrls({ result, trends }: Omit<PageData, 'commitUrls'>, commitUrl?: CommitUrl) {
  const shas = new Set(result ? [result.base.sha, result.head.sha] : []);
  for (const { points } of trends) for (const { sha } of points) shas.add(sha);
  return [...shas]
    .filter((sha) => /^[\da-f]+$/.test(sha))
    .map((sha): [string, string] => [sha, commitUrl?.(sha) ?? ''])
    .filter(([, url]) => isWebAddress(url));
}

/** One file that needs no network, and whose security policy allows it none. */
export function renderHtml(report: Report, { page, commitUrl }: HtmlOptions): string {
  const { headline, above, below, trends } = contentOf(report);
  const result = report.command === 'history' ? undefined : { ...report, trends: undefined };
  const data: PageData = { result, trends, commitUrls: commitUrls({ result, trends }, commitUrl) };
  const lists = (all: List[]) => all.map((list) => writeList(list, commitUrl)).join('');
  const scriptHash = createHash('sha256').update(page.script).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>perf-gate: ${escaped(plain(headline.title))}</title>
<style>${page.style ?? ''}</style>
</head>
<body>
<header class="${headline.tone}">
<h1>${ICONS[headline.tone]} ${inlineHtml(headline.title, commitUrl)}</h1>
<p>${inlineHtml(headline.lead, commitUrl)}</p>
</header>
${lists(above)}<main><noscript>The tables and charts need JavaScript.</noscript></main>
${lists(below)}<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${page.script}</script>
</body>
</html>
`;
}
