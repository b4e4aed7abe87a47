import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { runnerFor } from '../support/runner.ts';

const sh = (cwd: string, script: string) =>
  execFileSync('bash', ['-ec', script], { cwd, stdio: 'pipe' });

/** Asks for each benchmark alone, and expects no other to run. */
async function expectEachAlone(
  { keys, runner }: Awaited<ReturnType<typeof runnerFor>>,
  count: number,
) {
  const all = await keys('head');
  expect(all).toHaveLength(count);
  for (const key of all) expect(await keys('head', [key])).toEqual([key]);
  expect(runner.notes()).toEqual([]);
}

describe('go test', () => {
  const source = (body: string) => `package p
    import ("os"; "testing"; "time")
    var _, _ = os.Args, time.Now
    func spin(b *testing.B) { for range b.N { time.Now() } }
    ${body}`;
  const module = (body: string) => ({ 'go.mod': 'module m\ngo 1.22', 'a/p_test.go': source(body) });

  test('is built once, and each package runs in its folder', async () => {
    const files = {
      ...module(`func BenchmarkA(b *testing.B) {
        if _, err := os.Stat("testdata/in"); err != nil { b.Fatal(err) }
        for _, name := range []string{"utf-8", "a|b (c) $d", "x/[y]"} { b.Run(name, spin) }
      }`),
      'a/testdata/in': '',
      'b/p_test.go': source('func BenchmarkA(b *testing.B) { spin(b) }'),
      'c/p_test.go': source('func TestOnly(t *testing.T) {}'),
    };
    const driven = await runnerFor({ command: 'go test -json -bench=. ./...' }, files);
    await expectEachAlone(driven, 4);
    expect(driven.commands()).toMatch(/^cd a && \S+\.test .*-test.benchtime=\d+ms/m);
    expect(driven.runner.suite.warmup).toBe(0);
  });

  test("keeps the user's filter and duration", async () => {
    const files = module(
      'func BenchmarkA(b *testing.B) { spin(b) }\nfunc BenchmarkB(b *testing.B) { panic(1) }',
    );
    const { keys, commands } = await runnerFor(
      { command: 'cd a && go test -bench A -benchtime 7x' },
      files,
    );
    expect(await keys('base')).toHaveLength(1);
    expect(commands().match(/benchtime=\w+/g)).toEqual(['benchtime=7x']);
  });

  test('is not shortened where set-up is spread over the iterations, on either side', async () => {
    const { run, commands } = await runnerFor(
      { command: 'go test -bench=. ./a' },
      module('func BenchmarkA(b *testing.B) { spin(b) }'),
      module('func BenchmarkA(b *testing.B) { time.Sleep(50 * time.Millisecond); spin(b) }'),
    );
    await run('base');
    expect(commands()).not.toContain('benchtime');
  });

  test('leaves time for the garbage collector where either side allocates', async () => {
    const { run, commands } = await runnerFor(
      { command: 'go test -bench=. ./a' },
      module('func BenchmarkA(b *testing.B) { spin(b) }'),
      module('var kept *int\nfunc BenchmarkA(b *testing.B) { for range b.N { kept = new(int) } }'),
    );
    await run('base');
    expect(commands()).toContain('-test.bench=');
    expect(commands()).not.toContain('benchtime=25ms');
  });

  test('runs whole when a benchmark needs the one before it', async () => {
    const files = module(`var filled bool
      func BenchmarkFill(b *testing.B) { filled = true; spin(b) }
      func BenchmarkUse(b *testing.B) { if !filled { b.Fatal("empty") }; spin(b) }`);
    const { keys, runner } = await runnerFor(
      { command: 'go test -bench=. -benchtime=5x ./a' },
      files,
    );
    const all = await keys('head');
    expect(await keys('head', all.slice(1))).toEqual(all);
    expect(runner.notes()).toMatchObject([{ code: 'not-narrowed' }]);
  });

  test('leaves what is not wanted out of the first pair, and shows what head adds', async () => {
    const benchmarks = (...names: string[]) =>
      module(names.map((name) => `func Benchmark${name}(b *testing.B) { spin(b) }`).join('\n'));
    const { keys } = await runnerFor(
      { command: 'go test -bench=. -cpu=1 ./a', isWanted: ({ name }) => name !== 'BenchmarkB' },
      benchmarks('A', 'B'),
      benchmarks('A', 'B', 'C'),
    );
    expect(await keys('base')).toEqual(['BenchmarkA [m/a]']);
    expect(await keys('head')).toEqual(['BenchmarkA [m/a]', 'BenchmarkC [m/a]']);
  });

  test('still runs head when base does not compile', async () => {
    const { run } = await runnerFor(
      { command: 'go test -bench=. ./a' },
      module('broken'),
      module('func BenchmarkA(b *testing.B) { spin(b) }'),
    );
    await expect(run('base')).rejects.toThrow(/on base exited[^]*p_test.go/);
    expect(await run('head')).toHaveLength(1);
  });

  test('is never timed as a whole when its filter matches nothing', async () => {
    const { run } = await runnerFor({ command: 'go test -bench=Nothing ./a' }, module(''));
    await expect(run('head')).rejects.toThrow(/no usable results/);
  });
});

test('cargo bench drives criterion, divan and libtest targets together', async () => {
  const criterion = (...names: string[]) => `use criterion::*;
    fn all(c: &mut Criterion) {
      assert!(std::env::var("CARGO_MANIFEST_DIR").is_ok());
      for name in ${JSON.stringify(names)} { c.bench_function(name, |b| b.iter(std::time::Instant::now)); }
    }
    criterion_group!(g, all); criterion_main!(g);`;
  const files = {
    'Cargo.toml': `[package]\nname = "p"\nversion = "0.1.0"\nedition = "2021"
      [dev-dependencies]
      criterion = { version = "0.8", default-features = false, features = ["cargo_bench_support"] }
      divan = "0.1"
      [profile.bench]\nopt-level = 0
      ${['one', 'two', 'three'].map((name) => `[[bench]]\nname = "${name}"\nharness = false`).join('\n')}`,
    'src/lib.rs': '',
    'benches/one.rs': criterion('same', '-a (b) $c', 'long '.repeat(30)),
    'benches/two.rs': criterion('same'),
    'benches/three.rs': `fn main() { divan::main() }
      #[divan::bench(args = [1, 10])] fn sum(n: u64) -> u64 { (0..n).sum() }`,
    'benches/four.rs': `#![feature(test)] extern crate test;
      #[bench] fn now(b: &mut test::Bencher) { b.iter(std::time::Instant::now) }
      #[bench] fn now_too(b: &mut test::Bencher) { b.iter(std::time::Instant::now) }`,
  };
  const env = { RUSTC_BOOTSTRAP: '1', CARGO_TARGET_DIR: temporaryFolder() };
  const driven = await runnerFor({ command: 'cargo bench' }, files, {}, env);
  await expectEachAlone(driven, 8);
  const profiled = driven.runner.invocation('head', 'same [p/one]');
  expect(profiled.command).toContain('--measurement-time 1 ');

  const command =
    'cargo bench --lib --bench one -- same --noplot --sample-size 11 --warm-up-time 0.01 --measurement-time 0.01';
  const { keys, commands } = await runnerFor({ command }, files, {}, env);
  expect(await keys('head')).toEqual(['same [p/one]']);
  expect(commands()).not.toContain('nresamples');
});

describe('Python', () => {
  const venv = temporaryFolder();
  const env = { PATH: `${join(venv, 'bin')}${delimiter}${process.env.PATH}` };
  beforeAll(
    () =>
      void sh(venv, 'python3 -m venv . && bin/pip install pytest-benchmark pytest-xdist pyperf'),
  );
  const files = {
    'src/own.py': '',
    'test_a.py': `import pytest
@pytest.mark.parametrize("text", ["a b", "$(c) ]"])
def test_len(benchmark, text): benchmark(sorted, text * 99)
def test_left_out(benchmark): raise Exception()
def test_plain(): pass`,
  };

  test("pytest is narrowed within the user's selection", async () => {
    const command = `PYTHONPATH=src python -m pytest -k 'not left_out'`;
    const driven = await runnerFor({ command }, files, {}, env);
    await expectEachAlone(driven, 2);
    expect((await driven.run('head'))[0]!.location).toEqual({ file: 'test_a.py' });
    const [key] = await driven.keys('head');
    expect(driven.commands()).toContain('PERF_GATE_PACE=short');
    expect(driven.runner.invocation('head', key!).env.PERF_GATE_PACE).toBe('default');
  });

  test.each(['--benchmark-disable', '-n 2'])('pytest times despite %s in addopts', async (flag) => {
    const configured = { ...files, 'pytest.ini': `[pytest]\naddopts = ${flag}` };
    const { keys } = await runnerFor(
      { command: 'pytest --benchmark-only -k len' },
      configured,
      {},
      env,
    );
    expect(await keys('head')).toHaveLength(2);
  });

  test('pytest is reached inside an opaque command', async () => {
    const command = 'pytest -k len --benchmark-max-time=0.01 | cat';
    await expectEachAlone(await runnerFor({ command }, files, {}, env), 2);
  });

  test('pytest that cannot load our plugin still runs whole into its results file', async () => {
    const command =
      'true; PYTHONPATH=src pytest -k len --benchmark-max-time=0.01 --benchmark-json=o.json';
    const { keys } = await runnerFor({ command, resultsFile: 'o.json' }, files, {}, env);
    await keys('base');
    const all = await keys('head');
    expect(await keys('head', all.slice(1))).toEqual(all);
  });

  test('a pyperf script that head adds is run, and base alone fails', async () => {
    const script = { 'b.py': 'import pyperf\npyperf.Runner().timeit("sum", "sum(range(9))")' };
    const { keys } = await runnerFor({ command: 'python b.py --min-time 0.001' }, {}, script, env);
    await expect(keys('base')).rejects.toThrow(/on base exited/);
    expect(await keys('head')).toEqual(['sum']);
  });

  test('pytest out of reach is an error that names the flag', async () => {
    const command = 'env -u PYTEST_PLUGINS pytest -k len --benchmark-max-time=0.01 | cat';
    const { run } = await runnerFor({ command }, files, {}, env);
    await expect(run('head')).rejects.toThrow(/--benchmark-json/);
  });

  test('a pyperf script can run again and again', async () => {
    const script = { 'b.py': 'import pyperf\npyperf.Runner().timeit("sum", "sum(range(9))")' };
    const command = 'python b.py -o out.json --min-time 0.001';
    const { keys } = await runnerFor({ command }, script, {}, env);
    expect([await keys('head'), await keys('head')]).toEqual([['sum'], ['sum']]);
  });
});

describe.each([
  [
    4,
    `import { bench, describe } from 'vitest';
    describe('s', () => ['a', 'a (b) $c'].forEach((name) => bench(name, () => Math.random(), { time: 20 })));`,
  ],
  [
    5,
    `import { describe, test } from 'vitest';
    describe('s', () => ['a', 'a (b) $c'].forEach((name) =>
      test(name, ({ bench }) => bench('task', () => Math.random()).run({ time: 20, warmupTime: 5 }))));`,
  ],
])('vitest %d', (version, source) => {
  test('is narrowed, also behind a script of package.json', async () => {
    const installed = temporaryFolder();
    // vitest 5 needs a newer Node than our oldest.
    sh(installed, `npm init -y && npm install vitest@${version} node@24`);
    const files = {
      'package.json': '{"scripts": {"bench": "vitest bench"}}',
      'a.bench.mjs': source,
    };
    const driven = await runnerFor({ command: 'npm run bench' }, files);
    for (const { root } of Object.values(driven.sides)) {
      symlinkSync(join(installed, 'node_modules'), join(root, 'node_modules'));
    }
    await expectEachAlone(driven, 2);
  });
});

test('criterion 0.3 is shortened in the whole seconds that it takes', async () => {
  const files = {
    'Cargo.toml': `[package]\nname = "p"\nversion = "0.1.0"\nedition = "2021"
      [dev-dependencies]\ncriterion = "0.3"
      [profile.bench]\nopt-level = 0
      [[bench]]\nname = "one"\nharness = false`,
    'src/lib.rs': '',
    'benches/one.rs': `use criterion::*;
      fn all(c: &mut Criterion) { c.bench_function("now", |b| b.iter(std::time::Instant::now)); }
      criterion_group!(g, all); criterion_main!(g);`,
  };
  // Both sides hold the same files, so one build serves.
  const env = { CARGO_TARGET_DIR: temporaryFolder() };
  const command = 'cargo -q bench --bench one -- -n';
  const { keys, commands } = await runnerFor({ command }, files, {}, env);
  expect(await keys('head')).toHaveLength(1);
  expect(commands()).not.toContain('--noplot');
  expect(commands()).toContain('--warm-up-time 1 --measurement-time 1');
});

test('benchmark.js is narrowed and shortened, but keeps its own options', async () => {
  const installed = temporaryFolder();
  sh(installed, 'npm init -y && npm install benchmark@2');
  const files = {
    'package.json': '{"scripts": {"bench": "node -e 0 && node b.js"}}',
    'b.js': `const { Suite } = require('benchmark');
      new Suite().add('a (b) $c', Math.random).add({ name: 'own', fn: Math.random, maxTime: 0.2 })
        .on('cycle', ({ target }) => {
          console.log(String(target));
          require('fs').appendFileSync(process.env.LOG, target.maxTime + '\\n');
        }).run();`,
  };
  const NODE_PATH = join(installed, 'node_modules');
  const driven = await runnerFor({ command: 'npm run bench' }, files, {}, { NODE_PATH });
  await expectEachAlone(driven, 2);
  expect(driven.log().slice(-4)).toEqual(['0.5', '0.2', '0.5', '0.2']);
});

test.each([
  ['node bench/a.js', ['0.001', '0.001', '0.5', '0.5']],
  ['true; node bench/a.js', ['5', '5', '0.5', '0.5']],
])('benchmark.js behind a helper is shortened on both sides alike: %s', async (command, paces) => {
  const installed = temporaryFolder();
  sh(installed, 'npm init -y && npm install benchmark@2');
  const files = {
    'package.json': '{}',
    'bench/a.js': "require('./helper')",
    'bench/helper.js': `const { options } = require('benchmark');
      require('fs').appendFileSync(process.env.LOG, options.maxTime + '\\n');
      console.log('a x 1,000 ops/sec ±1.00% (9 runs sampled)');`,
  };
  const env = { NODE_PATH: join(installed, 'node_modules') };
  const { run, log } = await runnerFor({ command }, files, {}, env);
  for (const side of ['base', 'head', 'base', 'head'] as const) await run(side);
  expect(log().slice(0, 4)).toEqual(paces);
});

test('benchmark.js fails on a benchmark that throws a string', async () => {
  const installed = temporaryFolder();
  sh(installed, 'npm init -y && npm install benchmark@2');
  const script = (body: string) => ({
    'b.cjs': `new (require('benchmark').Suite)().add('fine', Math.random).add('other', () => { ${body} })
      .on('cycle', ({ target }) => console.log(String(target))).run();`,
  });
  const { run } = await runnerFor(
    { command: 'node b.cjs' },
    script('Math.random()'),
    script(`throw 'no input'`),
    { NODE_PATH: join(installed, 'node_modules') },
  );
  await expect(run('head')).rejects.toThrow(/other threw: no input/);
});

describe.each([
  [2, 'cjs', 500],
  [3, 'cjs', 250],
  [5, 'mjs', 250],
  [6, 'mjs', 250],
])('tinybench %d in a .%s script', (version, extension, time) => {
  test('is narrowed, and its defaults alone are shortened', async () => {
    const installed = temporaryFolder();
    sh(installed, `npm init -y && npm install tinybench@${version}`);
    const load =
      extension === 'mjs'
        ? "import { Bench } from 'tinybench'"
        : "const { Bench } = require('tinybench')";
    const script = `${load};
      (async () => {
        for (const bench of [new Bench().add('a (b) $c', Math.random), new Bench({ time: 30 }).add('own', Math.random)]) {
          await bench.run();
          console.table(bench.table());
          (await import('node:fs')).appendFileSync(process.env.LOG, (bench.opts ?? bench).time + '\\n');
        }
      })();`;
    const driven = await runnerFor(
      { command: `node b.${extension}` },
      { [`b.${extension}`]: script },
    );
    for (const { root } of Object.values(driven.sides)) {
      symlinkSync(join(installed, 'node_modules'), join(root, 'node_modules'));
    }
    await expectEachAlone(driven, 2);
    expect(driven.log().slice(-2)).toEqual([String(time), '30']);
  });
});

test('namesakes, which a filter cannot part, share their launches', async () => {
  const installed = temporaryFolder();
  sh(installed, 'npm init -y && npm install benchmark@2');
  const script = `const { Suite } = require('benchmark');
    for (const set of [1, 2]) ['a', 'b'].reduce((suite, name) => suite.add(name, Math.random), new Suite())
      .on('cycle', ({ target }) => console.log(String(target))).run();`;
  const env = { NODE_PATH: join(installed, 'node_modules') };
  const { keys, runner } = await runnerFor({ command: 'node b.cjs' }, { 'b.cjs': script }, {}, env);
  const order = runner.groups(await keys('head')).flat();
  expect(order).toEqual(['a', 'a [set 2]', 'b', 'b [set 2]']);
});

describe('C++', () => {
  function compile(source: string, libraries: string): string {
    const folder = temporaryFolder();
    writeFiles(folder, { 'b.cc': source });
    sh(folder, `g++ -std=c++17 b.cc -o b ${libraries}`);
    return join(folder, 'b');
  }

  test('Google Benchmark is narrowed, also inside an opaque command', async () => {
    const binary = compile(
      `#include <benchmark/benchmark.h>
      template <class T> void Sum(benchmark::State& s) { for (auto _ : s) benchmark::ClobberMemory(); }
      BENCHMARK(Sum<int*>)->Arg(1)->Arg(10); BENCHMARK(Sum<int[2]>); BENCHMARK_MAIN();`,
      '-lbenchmark',
    );
    await expectEachAlone(await runnerFor({ command: binary }), 3);
    const opaque = await runnerFor({ command: `${binary} --benchmark_min_time=0.01 | cat` });
    await opaque.run('base');
    await expectEachAlone(opaque, 3);
  });

  test('Catch2 is narrowed by test case', async () => {
    const binary = compile(
      `#include <catch2/catch_all.hpp>
      TEST_CASE("a, b [c", "[!benchmark]") { BENCHMARK("one") { return rand(); }; }
      TEST_CASE("a", "[!benchmark]") { BENCHMARK("two") { return rand(); }; }`,
      '$(pkg-config --cflags --libs catch2-with-main) -Wl,-rpath,$(pkg-config --variable=libdir catch2)',
    );
    await expectEachAlone(await runnerFor({ command: `${binary} '[!benchmark]'` }), 2);
  });
});

test('hyperfine is read from its export, and keeps a number of runs that the user gave', async () => {
  const plain = await runnerFor({ command: `hyperfine 'sleep 0.01' --export-json out.json` });
  expect(await plain.keys('head')).toEqual(['sleep 0.01']);
  expect(plain.commands()).toContain('--runs 10');
  const own = await runnerFor({ command: `hyperfine -r2 'echo >> "$LOG"'` });
  await own.run('head');
  expect(own.log()).toHaveLength(2);
});
