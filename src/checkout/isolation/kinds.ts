import { basename } from 'node:path';

// What a path stands for, by its name. Paths are from the repository's root, with forward slashes.

const folders = (names: string) => new RegExp(`(^|/)(${names})(/|$)`, 'i');
const extensions = (names: string) => new RegExp(`\\.(${names})$`, 'i');

const DEPENDENCIES = folders(
  'node_modules|(site|dist)-packages|vendor|third.?party|\\.?(venv|env)|\\.(tox|m2|gradle|yarn)',
);
const BUILD_OUTPUT = folders('dist|_?build(-.*)?|cmake-build-.*|out|lib|target|obj|\\.next');
const SOURCE = folders('src|lib|pkg|internal');
const FIXTURES = folders('_*fixtures?_*|test.?data|data(sets?)?|corpus|corpora|samples?|inputs?');
const CERTAIN_FIXTURES = folders('_*fixtures?_*|test.?data');
const BENCHMARKS = /(^|[/._-])(bench(es|marks?)?|perf|tests?|spec|examples?|jmh)([/._-]|$)/i;

const COMPILED = extensions('c|cc|cpp|cxx|h|hh|hpp|s|rs|go|zig|swift|pyx|hs|ml|nim|f90');
const FOR_A_VM = extensions('java|kt|scala|groovy|clj|cs|fs');
const FOR_NODE = extensions('[cm]?[jt]sx?|vue|svelte');
const OTHER_SCRIPTS = extensions('py|sh|bash|rb|pl|php|lua|r|jl|exs?');
const LIBRARIES = extensions('so(\\.\\d+)*|dylib|dll|pyd|node|a|o|rlib|exe|wasm');
const BYTECODE = extensions('jar|class|dll');
const DATA = extensions(
  'txt|[ct]sv|jsonl?|ndjson|xml|ya?ml|html?|md|log|dat|bin|db|sqlite3?|parquet|npy|' +
    'gz|zip|xz|zst|bz2|tar|png|jpe?g|gif|svg|pdf|wav|mp[34]',
);
const MANIFESTS = /^(package|[jt]sconfig|deno|pom|build|CMakeLists|requirements|\w+\.config)\b/;
const DOCS = /\.(md|rst|adoc)$|^docs?\/|(^|\/)(README|LICEN[CS]E|CHANGELOG|NOTICE)(\.txt)?$/i;
const SHARED_TOOLS = new RegExp(
  '^(node|np[mx]|pnpm|yarn|bun|deno|(python|pip|pypy)[\\d.]*|uv|poetry|pytest|go|cargo|rustc|' +
    'java|mvn|gradle|ruby|perl|php|dotnet|bash|sh|c?make|ninja|hyperfine)(\\.exe|\\.cmd)?$',
);

export const isUnder = (top: string, path: string) => `${path}/`.startsWith(`${top}/`);
export const isDependency = (path: string) => DEPENDENCIES.test(path);
export const isBuildOutput = (path: string) => BUILD_OUTPUT.test(path) && !isDependency(path);
export const isBenchmark = (path: string) => BENCHMARKS.test(path) || isFixture(path);
export const isCompiledSource = (path: string) => COMPILED.test(path);
export const isSharedTool = (path: string) => SHARED_TOOLS.test(basename(path));
export const isLibrary = (path: string) => LIBRARIES.test(path);
export const isScript = (path: string) => FOR_NODE.test(path) || OTHER_SCRIPTS.test(path);
export const isSource = (path: string) =>
  isScript(path) || COMPILED.test(path) || FOR_A_VM.test(path);
export const isCode = (path: string) => isSource(path) || isLibrary(path) || BYTECODE.test(path);
export const isDocumentation = (path: string) => DOCS.test(path) && !isCode(path);
export const isProductCode = (path: string) =>
  isCode(path) && (SOURCE.test(path) || isBuildOutput(path)) && !isBenchmark(path);

export function isFixture(path: string): boolean {
  if (CERTAIN_FIXTURES.test(path)) return true;
  if (FIXTURES.test(path) && !SOURCE.test(path) && !isBuildOutput(path)) return true;
  return DATA.test(path) && !MANIFESTS.test(basename(path));
}

/** Whether a build could make a program, library or bundle from `source`. */
export function isBuiltFrom(output: string, source: string): boolean {
  if (FOR_NODE.test(output)) return FOR_NODE.test(source);
  if (isSource(output)) return false;
  if (BYTECODE.test(output) && FOR_A_VM.test(source)) return true;
  return isCode(output) ? COMPILED.test(source) : isSource(source);
}
