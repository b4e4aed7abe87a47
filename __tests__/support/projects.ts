/** The least that `init` needs to recognise each kind of project. */
export const PROJECTS = {
  go: { 'go.mod': 'module x\n', 'a/a_test.go': 'package a\nfunc BenchmarkA(b *testing.B) {}\n' },
  rust: {
    'Cargo.toml':
      '[package]\nname = "x"\n[[bench]]\nname = "b"\nharness = false\nrequired-features = ["fast"]\n',
  },
  python: {
    'pyproject.toml':
      '[project]\nname = "x"\n[dependency-groups]\nbench = ["pytest-benchmark>=4", "numpy"]\n',
    'perf/bench_x.py': 'def test_x(data, benchmark):\n    benchmark(len, data)\n',
  },
  node: {
    'package.json': '\uFEFF{ "scripts": { "build": "tsc" } }',
    'pnpm-lock.yaml': '',
    'src/a.bench.ts': "import { bench } from 'vitest';\n",
  },
  scripts: {
    'package.json':
      '{ "dependencies": { "a": "1" }, "scripts": { "bench": "cd bench && npm start" } }',
    'package-lock.json': '',
    'bench/package.json': '{}',
    'bench/parse.js': "require('benchmark');",
    'bench/print.js': "require('benchmark');",
  },
  java: {
    'pom.xml': '<project><modules><module>jmh</module></modules></project>',
    'jmh/pom.xml': `<project><properties><jar>speed</jar></properties><build><plugins><plugin>
      <artifactId>maven-shade-plugin</artifactId><executions><execution><configuration><finalName>\${jar}</finalName>
      </configuration></execution></executions></plugin></plugins></build></project>`,
    'jmh/src/main/java/A.java': 'class A {\n  @Benchmark\n  public void a() {}\n}\n',
  },
  cmake: {
    'CMakeLists.txt': `project(x)\noption(X_BENCHMARKS "" OFF)\nfind_package(benchmark)\nadd_executable(speed a.cc)
      target_link_libraries(speed PRIVATE benchmark::benchmark_main)\n`,
  },
  program: { 'package.json': '{ "name": "@x/tool", "bin": "cli.js" }', 'cli.js': '' },
};
