// Time, memory and size of adding one run to a large history, each size in a process of its own.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deflateRawSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { noisyHistory } from '../__tests__/support/history.ts';
import { serializeHistory } from '../src/history/format.ts';
import { scratchFolder } from './support/scratch.ts';
import { printHardware, printTable } from './support/table.ts';

const { values } = parseArgs({
  options: {
    size: { type: 'string', multiple: true, default: ['1000x200', '10000x200', '1000x2000'] },
  },
});

// Bundled, so that the figures hold no TypeScript loader.
const folder = scratchFolder();
const program = join(folder, 'add.cjs');
buildSync({
  stdin: {
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    contents: `
      import { fileStore } from '../src/history/file-store.ts';
      import { trendsOf } from '../src/history/trends.ts';
      (async () => {
        const started = performance.now();
        const store = fileStore(process.argv[2]);
        await store.load();
        const history = await store.add(await fileStore(process.argv[3]).load());
        const saved = performance.now();
        const megabytes = process.resourceUsage().maxRSS / 1024;
        trendsOf(history, () => 0.05, Math.min(200, 20000 / history.benchmarks.size));
        console.log(JSON.stringify([saved - started, megabytes, performance.now() - saved, history.entries.length]));
      })();`,
  },
  bundle: true,
  platform: 'node',
  outfile: program,
});

const rows = values.size.map((size) => {
  const [commits = 0, benchmarks = 0] = size.split('x').map(Number);
  const [file, news] = [join(folder, 'history.json'), join(folder, 'news.json')];
  const history = noisyHistory(commits + 1, benchmarks);
  writeFileSync(news, serializeHistory({ ...history, entries: history.entries.splice(-1) }));
  writeFileSync(file, serializeHistory(history));
  const printed = execFileSync(process.execPath, [program, file, news], { encoding: 'utf8' });
  const [ms = 0, megabytes = 0, trendsMs = 0, entries = 0] = JSON.parse(printed) as number[];
  const bytes = readFileSync(file);
  const inMegabytes = ({ length }: Buffer) => `${(length / 1e6).toFixed(1)} MB`;
  return [
    `${commits} × ${benchmarks}`,
    `${(ms / 1000).toFixed(2)} s`,
    `${megabytes.toFixed(0)} MB`,
    entries,
    inMegabytes(bytes),
    inMegabytes(deflateRawSync(bytes)),
    `${(trendsMs / 1000).toFixed(2)} s`,
  ];
});
printHardware();
printTable(
  [
    'Commits × benchmarks',
    'Load, merge, save',
    'Peak memory',
    'Entries after',
    'File',
    'Zipped',
    'Trends',
  ],
  rows,
);
