import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { pySpy } from '../../src/profile/profilers/py-spy.ts';
import { python } from '../../src/profile/profilers/python.ts';
import { profileChange } from '../profile/sides.ts';

describe('Go', () => {
  const source = (extra: string) => `package main

import ("regexp"; "time")

var _, _ = regexp.MustCompile, time.Sleep
var sink int

func spin() {
\tfor i := 0; i < 50000; i++ {
\t\tsink = (sink*31 + i) % 1000003
\t}
}

func check() {
\t${extra}
\tsink++
}

func work() {
\tspin()
\tcheck()
}

func main() {
\tfor i := 0; i < 300; i++ {
\t\twork()
\t}
}
`;
  const base = {
    'go.mod': 'module example.com/work\n\ngo 1.22\n',
    'main.go': source(''),
    'main_test.go': `package main
import "testing"
func BenchmarkWork(b *testing.B) {
\tfor i := 0; i < b.N; i++ { work() }
}`,
  };
  const REGEX = 'for i := 0; i < 40; i++ { regexp.MustCompile(`^(a|b)+[c-f]{9}$`) }';
  const guilty = { function: 'work.check', file: 'main.go', line: 15, inDiff: true };
  const benchmark = {
    base,
    format: 'go',
    setup: 'go test -c -o work.test',
    command: './work.test -test.bench=.',
    operationNs: 2e6,
  };

  test('pprof walks from the regexp package up to the changed caller', async () => {
    const found = await profileChange({ ...benchmark, head: { 'main.go': source(REGEX) } });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test('the memory profile names the function that allocates', async () => {
    const allocating = (times: number) => ({
      'main.go': source(REGEX.replace('40', String(times))),
    });
    const found = await profileChange({
      ...benchmark,
      base: { ...base, ...allocating(20) },
      head: allocating(40),
      metric: 'B/op',
    });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test('the tracer finds a sleep, which pprof cannot see', async () => {
    // The first use of this tool builds it.
    execFileSync('go', ['tool', '-n', 'trace']);
    const head = { 'main.go': source('time.Sleep(2 * time.Millisecond)') };
    const found = await profileChange({
      ...benchmark,
      head,
      perOperation: { base: 100, head: 500 },
    });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test('perf reads a program that is timed as a whole', async () => {
    const head = { 'main.go': source(REGEX) };
    const found = await profileChange({ base, head, setup: 'go build -o app', command: './app' });
    expect(found).toMatchObject({
      causes: [{ ...guilty, function: expect.stringMatching(/check$/) }],
      sentences: [],
    });
  });
});

describe.each([pySpy, python])('$name', (profiler) => {
  const source = (extra: string) => `import copy, time

DATA = [{"a": [1, 2]} for _ in range(300)]


def spin():
    return sum(i * i for i in range(10000))


def check():
    ${extra}
    return len(DATA)


def work():
    spin()
    check()


def test_work(benchmark):
    benchmark(work)


if __name__ == "__main__":
    for _ in range(150):
        work()
`;
  const trial = { base: { 'work.py': source('') }, profilers: [profiler] };
  const guilty = { function: 'check', file: 'work.py', line: 11, inDiff: true };

  test('finds a sleep in a script', async () => {
    const head = { 'work.py': source('time.sleep(0.003)') };
    const found = await profileChange({ ...trial, head, command: 'python3 work.py' });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test('finds a copy under pytest-benchmark', async () => {
    const found = await profileChange({
      ...trial,
      head: { 'work.py': source('copy.deepcopy(DATA)') },
      command: 'python3 -m pytest work.py --benchmark-max-time=0.5',
      format: 'pytest-benchmark',
    });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });
});

describe('perf', () => {
  const c = (extra: string) => `#include <unistd.h>
volatile long sink;

__attribute__((noinline)) void spin(void) {
  for (long i = 0; i < 500000; i++) sink += i;
}

__attribute__((noinline)) void check(void) {
  ${extra}
  sink++;
}

int main(void) {
  for (int i = 0; i < 100; i++) {
    spin();
    check();
  }
}
`;
  const guilty = { function: 'check', file: 'work.c', line: 9, inDiff: true };

  test.each([
    [
      'system calls in C, with debug information',
      '-g',
      './work',
      'for (int i = 0; i < 3000; i++) access("none", F_OK);',
    ],
    ['a sleep in C, with none, behind a shell', '', 'true && ./work', 'usleep(3000);'],
  ])('finds %s', async (_, flags, command, extra) => {
    const found = await profileChange({
      base: { 'work.c': c('') },
      head: { 'work.c': c(extra) },
      setup: `cc -O2 ${flags} work.c -o work`,
      command,
    });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test('samples more sparsely once a profile has outgrown its size limit', async () => {
    // Two seconds of CPU time at the highest rate are 8,000 stacks of 16 KiB.
    const busy = `while (clock() < 2 * CLOCKS_PER_SEC) for (int i = 0; i < 100000; i++) sink++;`;
    const found = await profileChange({
      base: { 'work.c': c('') },
      head: { 'work.c': c(busy) },
      setup: 'cc -O2 -g -include time.h work.c -o work',
      command: './work',
      operationNs: 2.5e8,
      perOperation: { base: 100, head: 1000 },
    });
    expect(found).toMatchObject({ causes: [guilty], sentences: [] });
  });

  test.each(['0', '1'])('finds an inlined Rust function at debug level %s', async (level) => {
    const source = (extra: string) => `use std::hint::black_box;

#[inline(always)]
fn check(n: u64) {
    ${extra}
    black_box(n);
}

#[inline(never)]
fn work() {
    (0..500_000).for_each(|i| { black_box(i); });
    check(1);
}

fn main() {
    for _ in 0..300 {
        work();
    }
}
`;
    const found = await profileChange({
      base: { 'work.rs': source('') },
      head: {
        'work.rs': source(
          '(0..20_000).for_each(|i| { black_box(black_box(i).to_string()); });',
        ).replace('check(1);', 'let _harmless = 1;\n    check(1);'),
      },
      setup: `rustc -O -C debuginfo=${level} work.rs`,
      command: './work',
    });
    expect(found).toMatchObject({
      causes: [{ function: expect.stringMatching(/check$/), file: 'work.rs', line: 5 }],
      sentences: [],
    });
  });
});
