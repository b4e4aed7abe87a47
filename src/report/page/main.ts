import type { Result, Row, Trend } from '../../result.ts';
import { columnsFor } from '../columns.ts';
import type { ColumnOf } from '../document.ts';
import { gaugeOf, THRESHOLD, ZERO } from '../gauge.ts';
import { inlineHtml } from '../html-text.ts';
import { fullName, isListed, isNews, isOneSided, rowTone } from '../rows.ts';
import { reasons, rowSentence } from '../sentences.ts';
import { inReadingOrder } from '../sort.ts';
import type { Text } from '../text.ts';
import {
  hasMoved,
  TREND_COLUMNS,
  trendEvents,
  trendSentence,
  trendTone,
  worstTrendsFirst,
} from '../trends.ts';
import { addSamples, addTrend } from './charts.ts';
import type { PageData } from './data.ts';
import { element } from './element.ts';
import { addFlameGraph } from './flame-graph.ts';
import './page.css';
import './table.css';
import { addListing, type PageColumn } from './table.ts';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData;
const urls = new Map(data.commitUrls);
const commitUrl = (sha: string) => urls.get(sha) ?? '';

const inHtml = <Item>(column: ColumnOf<Item>): PageColumn<Item> => ({
  ...column,
  html: (item) => inlineHtml(column.cell(item), commitUrl),
});

function addSentences(parent: HTMLElement, sentences: Text[]): HTMLElement {
  const figures = element('div', { className: 'figures' });
  const html = sentences.map((text) => inlineHtml(text, commitUrl)).join(' ');
  parent.append(element('p', { innerHTML: html }), figures);
  return figures;
}

const GAUGE: PageColumn<Row> = {
  title: 'Against the threshold',
  align: 'left',
  toned: true,
  html(row) {
    const found = gaugeOf(row);
    if (!found) return '';
    const places = Object.entries({ ...found, zero: ZERO, threshold: THRESHOLD });
    const style = places.map(([name, place]) => `--${name}:${(place * 100).toFixed(1)}%`).join(';');
    const legend =
      'The solid line is no change; beyond the dashed one is worse than the threshold.';
    return `<div class="gauge" style="${style}" title="${legend}"><i></i><b></b></div>`;
  },
};

function addRows(main: HTMLElement, result: Result): HTMLElement {
  const calibrating = result.command === 'calibrate';
  return addListing<Row>(main, {
    title: 'Benchmarks',
    items: inReadingOrder(result),
    columns: [
      ...columnsFor(result.command, result.benchmarks).map(inHtml),
      ...(calibrating ? [] : [GAUGE]),
    ],
    tone: rowTone(result),
    name: (row) => (row.primary ? fullName(row) : `${fullName(row)} ${row.metric}`),
    filters: [
      ['All benchmarks', isListed],
      ['Changed or undecided', isNews],
      ['Regressions', (row) => row.verdict === 'regression'],
      ['Improvements', (row) => row.verdict === 'improvement'],
      ['Added or removed', (row) => row.primary && isOneSided(row)],
      ['Every metric', () => true],
    ],
    open(row, into) {
      const figures = addSentences(
        into,
        calibrating ? [] : [rowSentence(row, result), ...reasons(row)],
      );
      addSamples(figures, row, result.command !== 'compare');
      if (row.profile?.length) addFlameGraph(into, row.profile);
    },
  });
}

function addTrends(main: HTMLElement, trends: Trend[]): HTMLElement {
  return addListing<Trend>(main, {
    title: 'History',
    items: worstTrendsFirst(trends),
    columns: TREND_COLUMNS.map(inHtml),
    tone: trendTone,
    name: fullName,
    filters: [
      ['All benchmarks', () => true],
      ['Creep or steps', hasMoved],
    ],
    open(trend, into) {
      addTrend(addSentences(into, [trendSentence(trend), ...trendEvents(trend)]), trend, commitUrl);
    },
  });
}

for (const main of document.querySelectorAll('main')) {
  const { result, trends } = data;
  const sections = [
    ...(result?.benchmarks.length ? [addRows(main, result)] : []),
    ...(trends.length ? [addTrends(main, trends)] : []),
  ];
  // The worst row is the one that the reader came for.
  for (const section of sections) section.querySelector<HTMLElement>('.item')?.click();
}
