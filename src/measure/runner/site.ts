import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '../../harnesses/drivers/driver.ts';
import type { Launcher } from './launcher.ts';
import { readBounded } from './results-file.ts';

const ANSWER_BYTES = 8 * 2 ** 20;

export const resultsFolder = (launcher: Launcher) => join(launcher.scratch, 'results');

export function emptyResults(launcher: Launcher): void {
  rmSync(resultsFolder(launcher), { recursive: true, force: true });
  mkdirSync(resultsFolder(launcher));
}

/** The texts of the files in a folder and below, which are then removed. */
export function collect(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const texts = readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? collect(path) : readBounded(path).toString();
    });
  rmSync(folder, { recursive: true });
  return texts;
}

export function siteOf(launcher: Launcher): Site {
  const { suite, scratch } = launcher;
  return {
    ...launcher.place({ command: suite.command }),
    scratch,
    results: suite.resultsFile ? undefined : resultsFolder(launcher),
    async ask(step) {
      const finished = await launcher.attempt(step, { keepBytes: ANSWER_BYTES });
      return finished.status === 0 ? finished.stdout : undefined;
    },
    async build(command) {
      await launcher.run({ command });
    },
    write(name, text) {
      writeFileSync(join(scratch, name), text);
      return join(scratch, name);
    },
    collect: (folder) => collect(join(scratch, folder)),
  };
}
