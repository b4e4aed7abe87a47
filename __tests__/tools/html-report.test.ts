import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { chromium, type Browser, type Page } from 'playwright-core';
import which from 'which';
import { renderHtml } from '../../src/report/html.ts';
import type { Report } from '../../src/report/outline.ts';
import { fullResult, note, result, row, sha, trend } from '../report/results.ts';
import { bundled, cli } from '../support/cli.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

let browser: Browser;
let troubles: string[] = [];

beforeAll(async () => {
  const executablePath = await which('chromium');
  browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
});
afterAll(() => browser.close());
afterEach(() => {
  const seen = troubles;
  troubles = [];
  expect(seen).toEqual([]);
});

/** Any error, or request beyond the file itself fails the test. */
async function visit(file: string, colorScheme: 'light' | 'dark' = 'light'): Promise<Page> {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, colorScheme });
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  page.on('request', (request) => request.url() !== url && troubles.push(request.url()));
  await page.goto(url);
  return page;
}

function show(report: Report, colorScheme?: 'light' | 'dark'): Promise<Page> {
  const [script, style] = ['page.js', 'page.css'].map((name) =>
    readFileSync(bundled(name), 'utf8'),
  );
  const commitUrl = (commit: string) => `http://github.localhost/commit/${commit}`;
  const file = join(temporaryFolder(), 'report.html');
  writeFileSync(file, renderHtml(report, { page: { script, style }, commitUrl }));
  return visit(file, colorScheme);
}

const names = (page: Page) => page.locator('.item td:nth-child(2)').allTextContents();

/** How many pixels of a chart have exactly this colour. */
const pixels = (page: Page, chart: string, colour: number[]) =>
  page.getByRole('img', { name: chart }).evaluate((canvas: HTMLCanvasElement, rgb) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += Number(rgb.every((part, i) => data[at + i] === part));
    return count;
  }, colour);
const RED = [0xe5, 0x48, 0x4d];

test('the CLI writes a page that works by itself', async () => {
  const folder = temporaryFolder();
  const runs = (ns: number) =>
    Array.from({ length: 10 }, (_, run) => `BenchmarkParse-4 1000 ${ns + run} ns/op\n`).join('');
  writeFiles(folder, { 'old.txt': runs(1000), 'new.txt': runs(1300) });
  const finished = await cli(folder, ['compare', 'old.txt', 'new.txt', '--html', 'report.html']);
  expect(finished).toMatchObject({ status: 1 });
  const page = await visit(join(folder, 'report.html'));
  expect(await page.locator('h1').textContent()).toContain('got slower');
  expect(await names(page)).toEqual([expect.stringContaining('Parse')]);
});

test('the worst row starts open, and its chart marks outliers only where there are some', async () => {
  const page = await show(
    result([row('calm', 'pass'), row('slow', 'regression', 0.2, { outliers: [2] })]),
  );
  expect(await pixels(page, 'Samples', RED)).toBeGreaterThan(0);
  await page.locator('.item', { hasText: 'slow' }).first().click();
  await page.locator('.item', { hasText: 'calm' }).getByRole('button').press('Enter');
  expect(await page.locator('.details').textContent()).toContain('calm is within');
  expect(await pixels(page, 'Samples', RED)).toBe(0);
});

test('the flame graph is reddest where the time was added, and zooms', async () => {
  const page = await show(fullResult());
  const frame = (name: string) => page.locator(`.frame[name="${name}"] rect`);
  const redness = (name: string) =>
    frame(name).evaluate((rect) => {
      const [red, , blue] = getComputedStyle(rect).fill.match(/\d+/g)!.map(Number);
      return red - blue;
    });
  expect(await redness('skipSpace')).toBeGreaterThan(await redness('regexp.Compile'));
  expect(await redness('build')).toBeLessThan(0);
  await frame('skipSpace').click();
  await frame('build').waitFor({ state: 'detached' });
  expect(await page.locator('.frame[name="skipSpace"] title').textContent()).toContain(
    '+67.5% against base',
  );
});

test('2,000 benchmarks can be paged, filtered and sorted', async () => {
  const rows = Array.from({ length: 2000 }, (_, index) =>
    index === 777 ? row('b777', 'regression', 0.3) : row(`b${index}`, 'pass', index / 1e5),
  );
  const page = await show(result(rows));
  expect((await names(page)).slice(0, 2)).toEqual(['b777', 'b1999']);
  await page.getByText('Show more').click();
  expect(await names(page)).toHaveLength(400);
  await page.getByLabel('Filter by name').fill('B199');
  await page.getByRole('button', { name: 'Benchmark' }).click();
  expect((await names(page)).slice(0, 3)).toEqual(['b199', 'b1990', 'b1991']);
  await page.getByRole('button', { name: 'Change' }).click();
  expect((await names(page))[0]).toBe('b1999');
  await page.getByLabel('Filter by name').fill('');
  await page.getByLabel('Show').selectOption('Regressions');
  expect(await names(page)).toEqual(['b777']);
});

test('names stay text in the table, the notes and the flame graph', async () => {
  const name = '</script><img src=x onerror=alert(1)><!--';
  const profile = [{ stack: [name, '__proto__'], base: 1, head: 2 }];
  const hostile = row(name, 'regression', 0.2, {
    unit: name,
    metric: name,
    profile,
    explanation: [name],
  });
  const page = await show(
    result([hostile], {
      notes: [note('x', 'warning', `${name}\n${name}`)],
      trends: [trend(name, [0, 0.1])],
    }),
  );
  expect(await names(page)).toEqual([name, name]);
  await page.locator('.d3-flame-graph-label', { hasText: name }).waitFor();
  expect(await page.locator('img').count()).toBe(0);
});

test('a history draws its steps and links its commits', async () => {
  const stepped = trend('Parse', [0, 0, 0.2, 0.2]);
  stepped.points[2].step = true;
  const page = await show({ version: 1, command: 'history', benchmarks: [stepped], notes: [] });
  expect(await pixels(page, 'Change since', RED)).toBeGreaterThan(0);
  expect(await page.locator('.details a').last().getAttribute('href')).toBe(
    `http://github.localhost/commit/${sha(12)}`,
  );
});

test('the page follows a light or dark system', async () => {
  const background = async (scheme: 'light' | 'dark') =>
    (await show(fullResult(), scheme)).evaluate(
      () => getComputedStyle(document.body).backgroundColor,
    );
  expect([await background('light'), await background('dark')]).toEqual([
    'rgb(255, 255, 255)',
    'rgb(15, 19, 24)',
  ]);
});
