import { ICONS, type ColumnOf } from '../document.ts';
import { grouped } from '../figures.ts';
import type { Tone } from '../text.ts';
import { removeCharts } from './charts.ts';
import { element } from './element.ts';

export type PageColumn<Item> = Omit<ColumnOf<Item>, 'cell'> & { html: (item: Item) => string };

interface Listing<Item> {
  title: string;
  items: Item[];
  columns: PageColumn<Item>[];
  tone: (item: Item) => Tone;
  name: (item: Item) => string;
  /** The choices of the menu; the first is chosen at the start. */
  filters: [label: string, keeps: (item: Item) => boolean][];
  /** Fills an opened row, which is already on the page and so has its width. */
  open: (item: Item, into: HTMLElement) => void;
}

/** Rows join the page this many at a time, which keeps typing in the filter instant. */
const PAGE = 200;

function sorted<Item>(items: Item[], by: NonNullable<PageColumn<Item>['sortBy']>, sign: number) {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a: number | string | null, b: number | string | null) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === 'number' && typeof b === 'number') return sign * (a - b);
    return sign * collator.compare(String(a), String(b));
  };
  return items.toSorted((a, b) => compare(by(a), by(b)));
}

function rowOf<Item>(item: Item, listing: Listing<Item>): HTMLTableRowElement {
  const tone = listing.tone(item);
  const toggle = element('button', { ariaLabel: 'Details', ariaExpanded: 'false' });
  const cells = listing.columns.map(({ align, toned, html }) =>
    element('td', { className: toned ? `${align} toned` : align, innerHTML: html(item) }),
  );
  const row = element(
    'tr',
    { className: `item ${tone}` },
    element('td', {}, toggle, ICONS[tone]),
    ...cells,
  );
  const details = element('td', { colSpan: cells.length + 1 });
  const detailsRow = element('tr', { className: 'details' }, details);
  row.onclick = () => {
    toggle.ariaExpanded = String(!detailsRow.isConnected);
    if (detailsRow.isConnected) {
      removeCharts(details);
      details.replaceChildren();
      detailsRow.remove();
    } else {
      row.after(detailsRow);
      listing.open(item, details);
    }
  };
  return row;
}

/** Adds a table that can be filtered and sorted, and whose rows open. */
export function addListing<Item>(parent: HTMLElement, listing: Listing<Item>): HTMLElement {
  const search = element('input', {
    type: 'search',
    placeholder: 'Filter by name',
    ariaLabel: 'Filter by name',
  });
  const options = listing.filters.map(([label]) => new Option(label));
  const menu = element('select', { ariaLabel: 'Show' }, ...options);
  const count = element('output');
  const body = element('tbody');
  const more = element('button', { className: 'more' }, 'Show more');
  let ordered = listing.items;
  let matching: Item[] = [];
  let shown = 0;

  const showMore = () => {
    const next = matching.slice(shown, shown + PAGE);
    body.append(...next.map((item) => rowOf(item, listing)));
    shown += next.length;
    more.hidden = shown === matching.length;
    count.value = `${grouped(shown)} of ${grouped(matching.length)} shown`;
  };
  const refresh = () => {
    const wanted = search.value.trim().toLowerCase();
    const keeps = listing.filters[menu.selectedIndex]?.[1];
    matching = ordered.filter(
      (item) => keeps?.(item) && listing.name(item).toLowerCase().includes(wanted),
    );
    removeCharts(body);
    body.replaceChildren();
    shown = 0;
    showMore();
  };
  const headers = listing.columns.map(({ title, align, sortBy }) => {
    const header = element(
      'th',
      { className: align },
      sortBy ? element('button', {}, title) : title,
    );
    if (!sortBy) return header;
    header.onclick = () => {
      const first = align === 'left' ? 'ascending' : 'descending';
      const reverse = first === 'ascending' ? 'descending' : 'ascending';
      const order = header.ariaSort === first ? reverse : first;
      for (const other of headers) other.ariaSort = other === header ? order : null;
      ordered = sorted(listing.items, sortBy, order === 'ascending' ? 1 : -1);
      refresh();
    };
    return header;
  });

  search.oninput = menu.onchange = refresh;
  more.onclick = showMore;
  const head = element('thead', {}, element('tr', {}, element('th'), ...headers));
  const section = element(
    'section',
    {},
    element(
      'div',
      { className: 'controls' },
      element('h2', {}, listing.title),
      count,
      search,
      menu,
    ),
    element('div', { className: 'scroll' }, element('table', {}, head, body)),
    more,
  );
  parent.append(section);
  refresh();
  return section;
}
