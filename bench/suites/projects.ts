import type { Files } from '../../__tests__/support/repository.ts';

/** A suite of like benchmarks. On head, the first does a tenth more work. */
export interface Project {
  files(count: number, firstWork: number): Files;
  setup?: string;
  command: string;
  /** Compiles, so that the baselines are not charged for it. */
  build: string;
  /** The flags that shorten as the gate does. */
  short: string;
  /** Makes a run's output readable by `perf-gate compare`, in the file `$OUT`. */
  save: string;
}

export const WORK = 2000;

const each = (count: number, firstWork: number, line: (name: string, work: number) => string) =>
  Array.from({ length: count }, (_, index) =>
    line(String(index).padStart(2, '0'), index === 0 ? firstWork : WORK),
  ).join('\n');

export const PROJECTS: Record<'go' | 'criterion' | 'pytest', Project> = {
  go: {
    files: (count, firstWork) => ({
      'go.mod': 'module suite\ngo 1.22\n',
      'work.go': `package suite
//go:noinline
func mix(steps int) (x uint64) { for range steps { x = (x^x>>7)*31 + 1 }; return }
${each(count, firstWork, (name, work) => `func Work${name}() uint64 { return mix(${work}) }`)}\n`,
      'work_test.go': `package suite
import "testing"
${each(count, 0, (name) => `func BenchmarkWork${name}(b *testing.B) { for range b.N { Work${name}() } }`)}\n`,
    }),
    command: 'go test -bench=.',
    build: 'go test',
    short: '-benchtime=25ms',
    save: '> "$OUT"',
  },
  criterion: {
    files: (count, firstWork) => ({
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': `[package]\nname = "suite"\nversion = "0.1.0"\nedition = "2021"
[dev-dependencies]
criterion = { version = "0.8", default-features = false, features = ["cargo_bench_support"] }
[[bench]]\nname = "all"\nharness = false\n`,
      'src/lib.rs': `#[inline(never)]
fn mix(steps: u64) -> u64 { (0..std::hint::black_box(steps)).fold(0u64, |x, _| (x ^ x >> 7).wrapping_mul(31).wrapping_add(1)) }
${each(count, firstWork, (name, work) => `pub fn work${name}() -> u64 { mix(${work}) }`)}\n`,
      'benches/all.rs': `use criterion::*;
fn all(c: &mut Criterion) {
${each(count, 0, (name) => `c.bench_function("work${name}", |b| b.iter(suite::work${name}));`)}
}
criterion_group!(group, all);
criterion_main!(group);\n`,
    }),
    setup: 'cargo bench --no-run',
    command: 'cargo bench --bench all --',
    build: 'cargo bench --no-run',
    short:
      '--warm-up-time 0.01 --measurement-time 0.025 --sample-size 10 --nresamples 1001 --noplot',
    save: '> "$OUT"',
  },
  pytest: {
    files: (count, firstWork) => ({
      '.gitignore': '__pycache__\n.*_cache\n.benchmarks\n',
      'work.py': `def mix(steps):
    x = 0
    for _ in range(steps):
        x = (x * 31 + 1) % 65521
${each(count, firstWork, (name, work) => `def work${name}(): mix(${work})`)}\n`,
      'test_work.py': `import work
${each(count, 0, (name) => `def test_work${name}(benchmark): benchmark(work.work${name})`)}\n`,
    }),
    command: 'python3 -m pytest',
    build: 'python3 -m pytest --benchmark-disable',
    short: '--benchmark-max-time=0.025',
    save: '--benchmark-json="$OUT"',
  },
};
