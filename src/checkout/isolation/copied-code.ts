import { dirname, extname, join, parse } from 'node:path';
import type { Note } from '../../result.ts';
import { git, records } from '../git.ts';
import { fromRoot } from '../paths.ts';
import { entriesUnder, isExecutable, statOf, textOf } from './files.ts';
import { isBenchmark, isBuildOutput, isBuiltFrom, isDependency, isFixture } from './kinds.ts';
import {
  isCode,
  isDocumentation,
  isProductCode,
  isSharedTool,
  isSource,
  isUnder,
} from './kinds.ts';
import { filesUsed, refusal, type Inspection } from './own-code.ts';
import { isProjectProgram } from './programs.ts';
import { readPackage } from './scripts.ts';
import { isFresh } from './territory.ts';

/** Commands that bring their output up to date before they run it. */
const BUILDS =
  /\b(cargo|go|c?make|ninja|mvnw?|gradlew?|tsc|dotnet|zig|bazel|cc|gcc|clang)\s|g\+\+|\s(build|compile)(\s|$)/;
const BUNDLE = /bundle|(^|\/)bin\//;
/** A compiler that keeps these rebuilds by content, so that it may rightly touch nothing. */
const CONTENT_CACHE = /\.tsbuildinfo$/;

const LOCKFILE = /(\.lockb?|-lock\.(json|yaml)|requirements\.txt|go\.sum)$/;

/** Throws when `copy` gave base the code of head, and nothing has rebuilt it since. */
export async function refuseCopiedCode(base: Inspection, setup: string): Promise<Note[]> {
  const { copied } = base.territory;
  if (copied.length === 0) return [];
  const isCopied = (path: string) => copied.some((top) => isUnder(top, path));
  const changed = base.changedFiles.filter((path) => !isDocumentation(path) && !isCopied(path));
  const overwritten = base.changedFiles.filter(
    (path) => isCopied(path) && isSource(path) && !isBenchmark(path),
  );
  const product = overwritten.find(isProductCode);
  if (product) {
    throw refusal(
      `\`copy\` puts the workspace's ${product} in both checkouts`,
      'Narrow `copy` to benchmarks, fixtures and caches.',
    );
  }
  const stale =
    changed.length > 0 &&
    ((await staleOutput(base, changed, setup)) ?? stalePackage(base, changed));
  if (stale) {
    throw refusal(
      `\`copy\` brought ${stale}, as built in the workspace, and nothing rebuilds it`,
      'Take it out of `copy` and build it in `setup`, which runs in each checkout.',
    );
  }

  const lockfile = base.changedFiles.find((path) => LOCKFILE.test(path));
  const dependencies = copied.find(isDependency);
  if (lockfile && dependencies && !setup) {
    const message =
      `${lockfile} changed, but \`copy\` gave both sides the same ${dependencies}.\n` +
      'To measure a change of dependencies, install them in `setup`.';
    return [{ code: 'dependencies-copied', level: 'warning', message }];
  }
  if (overwritten.length === 0 || changed.some(isSource)) return [];
  const message =
    `\`copy\` puts ${overwritten[0]} in both checkouts, so no change to the code was measured.\n` +
    'That is right for a benchmark. If it is the code under test, take it out of `copy`.';
  return [{ code: 'changes-copied', level: 'warning', message }];
}

async function staleOutput(base: Inspection, changed: string[], setup: string) {
  const { territory, scripts, changedFiles } = base;
  const { root, workspace, copied } = territory;
  const tops = copied.filter((top) => !isDependency(top) && !isFixture(top));
  const rebuilds = scripts.some(({ text, isShell }) => isShell && BUILDS.test(text));
  if (tops.length === 0 || rebuilds) return undefined;

  const tracked = new Set([...records(await git(workspace, ['ls-files', '-z'])), ...changedFiles]);
  const files = tops
    .flatMap((top) => entriesUnder(root, top).map(({ path }) => path))
    .filter((path) => !tracked.has(path) && !isDependency(path) && !isFixture(path));
  if (setup && files.some((path) => CONTENT_CACHE.test(path))) return undefined;
  const stems = new Set(changed.map((path) => parse(path).name));
  const languages = [...new Map(changed.map((path) => [extname(path), path])).values()];
  const outputs = files.filter((path) => {
    const isProgram = !isCode(path) && isExecutable(join(root, path));
    if (!isProgram && !isCode(path)) return false;
    if (isSource(path) && stems.has(parse(path).name)) return true;
    if (isSource(path) && !isBuildOutput(path) && !BUNDLE.test(path)) return false;

    if (!setup && (isProgram || isBuildOutput(path))) return true;
    // A build may rightly leave alone what the change does not reach.
    return languages.some((source) => isBuiltFrom(path, source));
  });

  const isOld = (path: string) => !isFresh(territory, join(root, path));
  const used = filesUsed(base).map(({ path }) => fromRoot(root, path));
  for (const path of outputs.filter((path) => used.includes(path) && isOld(path))) {
    const others = used.filter((other) => !outputs.includes(other) && !other.startsWith('../'));
    const isTool =
      isSharedTool(path) ||
      others.some((other) => isCode(other) || isExecutable(join(root, other)));
    if (isBuildOutput(path) || !isTool) return path;
    if (await isProjectProgram(territory, join(root, path), changed)) return path;
  }
  // What the benchmark loads cannot be seen, so one rebuilt file vouches for the rest.
  const loadable = outputs.filter((path) => isCode(path) || isBuildOutput(path));
  return loadable.every(isOld) ? loadable.find((path) => !isBenchmark(path)) : undefined;
}

/** Some installers put a copy of a local package in `node_modules`, where others put a link. */
function stalePackage({ territory }: Inspection, changed: string[]): string | undefined {
  const { root, workspace } = territory;
  for (const source of changed.filter(isSource)) {
    let folder = dirname(source);
    while (folder !== '.' && !statOf(join(root, folder, 'package.json'))) folder = dirname(folder);
    const { name } = readPackage(join(root, folder));
    if (typeof name !== 'string') continue;
    const path = `node_modules/${name}/${fromRoot(join(root, folder), join(root, source))}`;
    const installed = textOf(join(root, path));
    const isHeads = installed !== undefined && installed === textOf(join(workspace, source));
    if (isHeads && installed !== textOf(join(root, source))) return path;
  }
  return undefined;
}
