/** How a harness's benchmarks look in source files. */
export interface Definition {
  /** Pathspecs of the files that can hold one. */
  files: string[];
  /** An extended regular expression for the lines that can define one. */
  lines: string;
  /** Captures the names that such a line defines. */
  names: RegExp;
  /** What a benchmark may be called in the source, the most telling first. */
  namesOf(benchmark: string): string[];
}

const QUOTED = /["'`]([^"'`]+)["'`]/g;

const rustFunction: Definition = {
  files: ['*.rs'],
  lines: 'fn [[:alnum:]_]+[<(]',
  names: /fn (\w+)/g,
  // Modules come before the function, and its arguments or types after it.
  namesOf: (name) => name.replace(/ .*/, '').split('::').reverse(),
};

const scriptCall: Definition = {
  files: ['*.js', '*.mjs', '*.cjs', '*.jsx', '*.ts', '*.mts', '*.cts', '*.tsx'],
  lines: String.raw`(bench|\.add)\(`,
  names: QUOTED,
  namesOf: (name) => [name],
};

const method = (files: string[]): Definition => ({
  files,
  // A declaration, unlike a call, has a modifier before it.
  lines: String.raw`(public|fun|def) [^=(]*\(`,
  names: /(\w+)\s*\(/g,
  namesOf: (name) => name.replace(/\(.*/, '').split('.').slice(-1),
});

export const DEFINITIONS: Partial<Record<string, Definition>> = {
  go: {
    files: ['*_test.go'],
    lines: '^func Benchmark',
    names: /^func (\w+)/g,
    namesOf: (name) => [name.replace(/[/-].*/, '')],
  },
  criterion: {
    files: ['*.rs'],
    lines: String.raw`(bench_function|bench_with_input|benchmark_group|BenchmarkId::new)\(`,
    names: QUOTED,
    // A group, a function and a parameter.
    namesOf: (name) => [name, ...name.split('/').slice(0, 2).reverse()],
  },
  divan: rustFunction,
  libtest: rustFunction,
  gungraun: rustFunction,
  'pytest-benchmark': {
    files: ['*.py'],
    lines: 'def .*(test|bench)',
    names: /def (\w+)/g,
    namesOf: (name) => [name.replace(/\[.*/, '')],
  },
  pyperf: {
    files: ['*.py'],
    lines: String.raw`\.(bench_[a-z_]+|timeit)\(`,
    names: QUOTED,
    namesOf: (name) => [name],
  },
  'google-benchmark': {
    files: ['*.cc', '*.cpp', '*.cxx', '*.h', '*.hpp'],
    lines: String.raw`(BENCHMARK[A-Z_0-9]*|RegisterBenchmark)\(`,
    names: /[(,]\s*"?([\w:]+)/g,
    // A fixture's name comes before its method's.
    namesOf: (name) =>
      name
        .replace(/<.*>/, '')
        .split('/')
        .slice(0, 2)
        .filter((part) => !/^\d/.test(part))
        .reverse(),
  },
  jmh: method(['*.java', '*.kt', '*.scala']),
  benchmarkdotnet: method(['*.cs']),
  vitest: scriptCall,
  tinybench: scriptCall,
  mitata: scriptCall,
  'benchmark.js': scriptCall,
};
