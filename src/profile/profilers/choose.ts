import { goTrace } from './go-trace.ts';
import { perfForGo } from './perf-go.ts';
import { perf } from './perf.ts';
import { pprof } from './pprof.ts';
import type { Profiler } from './profiler.ts';
import { pySpy } from './py-spy.ts';
import { python } from './python.ts';
import { v8 } from './v8.ts';

interface Ecosystem {
  formats?: RegExp;
  /** Programs that show that a command runs this ecosystem's code. */
  programs?: RegExp;
  files?: RegExp;
  profilers: Profiler[];
}

const ECOSYSTEMS: Ecosystem[] = [
  { formats: /^go$/, profilers: [pprof, goTrace] },
  {
    formats: /^(vitest|tinybench|mitata|benchmark\.js)/,
    programs: /\b(node|npm|npx|pnpm|yarn|tsx)\b|\.[cm]?[jt]s\b/,
    files: /\.[cm]?[jt]sx?$|(^|\/)(package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml)$/,
    profilers: [v8],
  },
  {
    formats: /^(pytest|pyperf)/,
    programs: /\b(python[\d.]*|pytest|uv|poetry)\b|\.py\b/,
    files: /\.py$|(^|\/)(pyproject\.toml|(uv|poetry)\.lock|requirements[^/]*\.txt)$/,
    profilers: [pySpy, python],
  },
  { files: /\.go$|(^|\/)go\.(mod|sum)$/, profilers: [perfForGo] },
  {
    formats: /^(criterion|libtest|divan|google-benchmark|catch2)/,
    programs: /\bcargo\b|\btarget\/release\//,
    files: /\.(rs|[ch](c|h|pp|xx)?|zig)$|(^|\/)(Cargo\.(toml|lock)|Makefile|CMakeLists\.txt)$/,
    profilers: [perf],
  },
];

/** Formats that say nothing about the language of the benchmark. */
const OPEN_FORMATS = /^(time|json|hyperfine)$/;

/**
 * The profilers worth trying, the likeliest first. A command such as `./bench.sh` hides what it
 * runs, but the change that slowed it is in some language.
 */
export function chooseProfilers(format: string, command: string, changed: readonly string[]) {
  const chosen = OPEN_FORMATS.test(format)
    ? [
        ...ECOSYSTEMS.filter(({ programs }) => programs?.test(command)),
        ...ECOSYSTEMS.filter(({ files }) => changed.some((file) => files?.test(file))),
      ]
    : ECOSYSTEMS.filter(({ formats }) => formats?.test(format));
  return [...new Set(chosen)].flatMap(({ profilers }) => profilers);
}
