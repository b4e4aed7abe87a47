import { basename, dirname, join } from 'node:path';
import type { Note } from '../../result.ts';
import { entriesUnder } from './copies.ts';
import { fromRoot, isExecutable, statOf, textOf } from './files.ts';
import { isBenchmark, isBuildOutput, isBuiltFrom, isDependency, isFixture } from './kinds.ts';
import { isProductCode, isSharedTool, isSource } from './kinds.ts';
import { refusal, type Inspection } from './own-code.ts';
import { isProjectProgram } from './programs.ts';
import { findProgram, namesOf, pathsOf, readPackage } from './scripts.ts';

/** Commands that bring their output up to date before they run it. */
const BUILDS = /\b(cargo|go|c?make|ninja|mvnw?|gradlew?|tsc|dotnet|zig|bazel|cc|gcc|clang)\s|g\+\+/;
/** A compiler that keeps these rebuilds by content, so that it may rightly touch nothing. */
const CONTENT_CACHE = /\.tsbuildinfo$/;

const LOCKFILE = /(\.lockb?|-lock\.(json|yaml)|requirements\.txt|go\.sum)$/;

/** Throws when `copy` gave base the code of head, and nothing has rebuilt it since. */
export async function refuseCopiedCode(base: Inspection, setup: string): Promise<Note[]> {
  const { copied } = base.territory;
  const isCopied = (path: string) => copied.some((top) => `${path}/`.startsWith(`${top}/`));
  const sources = base.changedFiles.filter(isSource);
  const product = sources.filter((path) => !isBenchmark(path));

  const overwritten = product.find((path) => isCopied(path) && isProductCode(path));
  if (overwritten) {
    throw refusal(
      `\`copy\` puts the workspace's ${overwritten} in both checkouts`,
      'Narrow `copy` to benchmarks, fixtures and caches.',
    );
  }
  const differing = product.filter((path) => !isCopied(path));
  for (const top of differing.length > 0 ? copied : []) {
    const stale = (await staleOutput(base, top, differing, setup)) ?? stalePackage(base, differing);
    if (!stale) continue;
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
  if (product.length === 0 || differing.length > 0) return [];
  const message =
    `\`copy\` puts ${product[0]} in both checkouts, so no change to the code was measured.\n` +
    'That is right for a benchmark. If it is the code under test, take it out of `copy`.';
  return [{ code: 'changes-copied', level: 'warning', message }];
}

async function staleOutput(base: Inspection, top: string, sources: string[], setup: string) {
  const { territory, scripts } = base;
  const { root, startedAt } = territory;
  if (isDependency(top) || scripts.some(({ text, isShell }) => isShell && BUILDS.test(text))) {
    return undefined;
  }
  const isOld = (path: string) => (statOf(join(root, path))?.mtimeMs ?? Infinity) < startedAt;
  const files = entriesUnder(root, top)
    .map(({ path }) => path)
    .filter((path) => !isDependency(path) && !isFixture(path));
  if (setup && files.some((path) => CONTENT_CACHE.test(path))) return undefined;
  // One source of each kind answers for the rest, but for a copy that keeps its name.
  const kinds = [...new Map(sources.map((path) => [path.split('.').at(-1), path])).values()];
  const outputs = files.filter((path) => {
    const executable = !isSource(path) && isExecutable(join(root, path));
    return kinds.some((source) => isBuiltFrom(path, source, executable));
  });

  const used = scripts
    .flatMap((script) => [
      ...pathsOf(territory, script).map(({ path }) => path),
      ...namesOf(territory, script).flatMap((n) => findProgram(territory, n, script.cwd) ?? []),
    ])
    .map((path) => fromRoot(root, path));
  const runsOwnBuild = used.some((path) => !isOld(path) && isExecutable(join(root, path)));
  for (const path of outputs.filter((path) => used.includes(path) && isOld(path))) {
    if (isSharedTool(path) || (isSource(path) && !isBuildOutput(path))) continue;
    if (!isSource(path) && textOf(join(root, path)) !== undefined && !isBuildOutput(path)) continue;
    if (isBuildOutput(path) || !runsOwnBuild) return path;
    if (await isProjectProgram(territory, join(root, path), sources)) return path;
  }
  const built = outputs.filter((path) => isBuildOutput(path) || !isSource(path));
  const loaded = built.filter((path) => isBuildOutput(path) || basename(path).includes('.'));
  return built.every(isOld) ? loaded.find((path) => !isBenchmark(path)) : undefined;
}

/** Some installers put a copy of a local package in `node_modules`, where others put a link. */
function stalePackage({ territory }: Inspection, sources: string[]): string | undefined {
  const { root, workspace } = territory;
  for (const source of sources) {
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
