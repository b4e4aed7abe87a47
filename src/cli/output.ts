import { access, constants, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { GateError, messageOf } from '../errors.ts';
import type { Report } from '../report/outline.ts';
import type { Settings } from '../settings.ts';

type Destinations = Settings['reports'];

const RENDERERS: Record<keyof Destinations, (report: Report) => Promise<string>> = {
  json: (report) => Promise.resolve(`${JSON.stringify(report)}\n`),
  markdown: async (report) => (await import('../report/markdown.ts')).renderMarkdown(report),
  async html(report) {
    const { renderHtml } = await import('../report/html.ts');
    const { loadPage } = await import('../report/page-assets.ts');
    return renderHtml(report, { page: await loadPage() });
  },
};

function wanted(destinations: Destinations) {
  return (Object.keys(RENDERERS) as (keyof Destinations)[]).flatMap((kind) => {
    const path = destinations[kind];
    return path ? [{ kind, path }] : [];
  });
}

const cannotWrite = (path: string, error: unknown) =>
  new GateError('cannot-write', `The report cannot be written to ${path}: ${messageOf(error)}`);

/** Finds a bad destination before the measuring, not after it. */
export async function checkDestinations(destinations: Destinations): Promise<void> {
  const paths = wanted(destinations).map(({ path }) => path);
  if (new Set(paths).size < paths.length) {
    throw new GateError('bad-option', 'Two reports have the same destination. Give each its own.');
  }
  for (const path of paths.filter((path) => path !== '-')) {
    try {
      await mkdir(dirname(path), { recursive: true });
      const existing = await stat(path).catch(() => undefined);
      if (existing?.isDirectory()) throw new Error('it is a folder.');
      await access(existing ? path : dirname(path), constants.W_OK);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }
}

export function hasColour(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR: forced } = process.env;
  return forced === undefined ? stream.isTTY && stream.hasColors() : !/^(0|false)$/.test(forced);
}

export async function writeReports(report: Report, destinations: Destinations): Promise<void> {
  const reports = wanted(destinations);
  // When a report takes standard output, the one for people moves aside.
  const screen = reports.some(({ path }) => path === '-') ? process.stderr : process.stdout;
  const { renderTerminal } = await import('../report/terminal.ts');
  const columns = screen.isTTY ? screen.columns : undefined;
  screen.write(renderTerminal(report, { colour: hasColour(screen), columns }));
  for (const { kind, path } of reports) {
    const text = await RENDERERS[kind](report);
    if (path === '-') process.stdout.write(text);
    else
      await writeFile(path, text).catch((error: unknown) =>
        Promise.reject(cannotWrite(path, error)),
      );
  }
}
