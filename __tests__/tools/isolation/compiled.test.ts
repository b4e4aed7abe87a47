import { describe, expect, test } from '@jest/globals';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { cliResult } from '../../support/cli.ts';
import { expectOwnCode, expectRefusal, onPath } from '../../support/own-code.ts';
import { report, slowerHead } from '../../support/own-code.ts';
import { temporaryFolder, writeFiles } from '../../support/repository.ts';

const quoted = (count: number | string) => JSON.stringify(report(count));

/** An install prefix of the user's, with its programs on PATH. */
function sharedPrefix() {
  const prefix = temporaryFolder();
  const bin = join(prefix, 'bin');
  mkdirSync(bin);
  mkdirSync(join(prefix, 'lib'));
  return { prefix, bin, PATH: onPath(bin) };
}

describe('Cargo', () => {
  const crate = (count: number) => ({
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/main.rs': `fn main() { println!("{}", ${quoted(count)}); }`,
  });
  const setup = 'cargo build --release';

  test.each(['./target/release/app', '$CARGO_TARGET_DIR/release/app'])(
    'with CARGO_TARGET_DIR set, %s is each side’s own',
    async (command) => {
      const CARGO_TARGET_DIR = temporaryFolder();
      await expectOwnCode(slowerHead(crate).gate({ setup, command }, { CARGO_TARGET_DIR }));
      expect(readdirSync(CARGO_TARGET_DIR)).toEqual([]);
    },
  );

  test('a target-dir from the config is each side’s own', async () => {
    const target = temporaryFolder();
    const config = { '.cargo/config.toml': `[build]\ntarget-dir = "${target}"\n` };
    const { gate } = slowerHead((count) => ({ ...crate(count), ...config }));
    await expectOwnCode(gate({ setup, command: `${target}/release/app` }));
  });

  test('cargo install installs for each side, and an earlier install is refused', async () => {
    const { prefix, bin, PATH } = sharedPrefix();
    const env = { CARGO_INSTALL_ROOT: prefix, PATH };
    const { gate, step } = slowerHead(crate);
    await expectOwnCode(gate({ setup: 'cargo install --path .', command: 'app' }, env));
    expect(readdirSync(bin)).toEqual([]);
    step('cargo install --path . && rm -r target', env);
    await expectRefusal(gate({ command: 'app' }, env), /before the gate began/);
  });

  /** The count comes from a path dependency. rustc notes the name of each crate that it compiles. */
  function withDependencies(count: number) {
    return {
      ...crate(0),
      'Cargo.toml': `${crate(0)['Cargo.toml']}[dependencies]\nitoa = "1"\nlibc = "0.2"\nwork = { path = "work" }\n`,
      'src/main.rs': 'fn main() { println!("{}", work::REPORT); }',
      'work/Cargo.toml': '[package]\nname = "work"\nversion = "0.1.0"\nedition = "2021"\n',
      'work/src/lib.rs': `pub const REPORT: &str = ${quoted(count)};`,
    };
  }
  async function compiledBy(gate: (env: NodeJS.ProcessEnv) => ReturnType<typeof cliResult>) {
    const folder = temporaryFolder();
    const noting = `#!/bin/sh\necho "$PERF_GATE_SIDE $CARGO_CRATE_NAME" >> ${folder}/log\nexec "$@"`;
    writeFiles(folder, { noting });
    await expectOwnCode(gate({ RUSTC_WRAPPER: join(folder, 'noting') }));
    return readFileSync(join(folder, 'log'), 'utf8')
      .match(/^\w+ (itoa|libc|work)$/gm)!
      .sort();
  }

  test('downloaded packages are compiled once, and the project’s own on each side', async () => {
    const { gate } = slowerHead(withDependencies);
    const compiled = await compiledBy((env) => gate({ setup, command: 'target/release/app' }, env));
    expect(compiled).toEqual(['base work', 'head itoa', 'head libc', 'head work']);
  });

  test('so it is where the command does the build', async () => {
    const { gate } = slowerHead((count) => {
      const files = withDependencies(count);
      const target = '[[bench]]\nname = "own"\npath = "src/main.rs"\nharness = false\n';
      return { ...files, 'Cargo.toml': files['Cargo.toml'] + target };
    });
    const compiled = await compiledBy((env) => gate({ command: 'cargo bench --bench own' }, env));
    expect(compiled.map((line) => line.slice(5)).sort()).toEqual(['itoa', 'libc', 'work', 'work']);
  });

  test('a vendored package counts as the project’s own', async () => {
    const { gate } = slowerHead((count) => {
      const {
        'work/Cargo.toml': manifest,
        'work/src/lib.rs': source,
        ...app
      } = withDependencies(count);
      return {
        ...app,
        'Cargo.toml': `${crate(0)['Cargo.toml']}[dependencies]\nwork = "0.1"\n`,
        '.cargo/config.toml':
          '[source]\ncrates-io.replace-with = "own"\nown.directory = "vendor"\n',
        'vendor/work/Cargo.toml': manifest,
        'vendor/work/src/lib.rs': source,
        'vendor/work/.cargo-checksum.json': '{"files":{}}',
      };
    });
    await expectOwnCode(gate({ setup, command: 'target/release/app' }));
  });

  test('a copied target is a cache for a build, and refused without one', async () => {
    const { gate, step } = slowerHead(crate);
    step(`${setup} && find target -type f -exec touch -t 209901010000 {} +`);
    const options = { copy: 'target', command: 'target/release/app' };
    await expectOwnCode(gate({ ...options, setup }));
    await expectOwnCode(gate({ ...options, command: 'cargo run --quiet --release' }));
    await expectRefusal(gate(options), /brought target\/release\/app/);
  });
});

describe('Go', () => {
  const module = (count: number) => ({
    'go.mod': 'module example.com/app\ngo 1.20\n',
    'main.go': `package main\nimport "os"\nfunc main() { os.Stdout.WriteString(${quoted(count)}) }`,
  });

  test.each(['app', '"$(go env GOPATH)/bin/app"'])('go install serves %s', async (command) => {
    const { prefix, bin, PATH } = sharedPrefix();
    const run = slowerHead(module).gate({ setup: 'go install', command }, { GOPATH: prefix, PATH });
    await expectOwnCode(run);
    expect(readdirSync(bin)).toEqual([]);
  });
});

describe('C', () => {
  const sources = (count: number) => ({
    '.gitignore': 'app\n*.o\n*.so\nbuild\n',
    'count.c': `int count(void) { return ${count}; }\n`,
    'main.c': `#include <stdio.h>\nint count(void);\nint main(void) { printf(${quoted('%d')}, count()); }\n`,
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.10)\nproject(app C)\nadd_executable(app main.c count.c)\n',
  });
  const withMakefile = (Makefile: string) => slowerHead((n) => ({ ...sources(n), Makefile }));
  const RULES =
    'app: main.o count.o\n\t$(CC) -o $@ $^\ninstall: app\n\tinstall app $(PREFIX)/bin\n';

  test.each(['?=', '='])('make install with PREFIX %s serves each side', async (assign) => {
    const { prefix, bin, PATH } = sharedPrefix();
    const { gate } = withMakefile(`PREFIX ${assign} ${prefix}\n${RULES}`);
    await expectOwnCode(gate({ setup: 'make install', command: 'app' }, { PATH }));
    expect(readdirSync(bin)).toEqual([]);
  });

  test.each(['', '-Wl,-rpath,$(P)/lib'])('so does an installed library %s', async (rpath) => {
    const { prefix, PATH } = sharedPrefix();
    const { gate } = withMakefile(
      `P = ${prefix}\ninstall:\n\t$(CC) -shared -fPIC -o $(P)/lib/libcount.so count.c\n` +
        `\t$(CC) -o $(P)/bin/app main.c -L$(P)/lib -lcount ${rpath}\n`,
    );
    const env = rpath ? { PATH } : { PATH, LD_LIBRARY_PATH: join(prefix, 'lib') };
    await expectOwnCode(gate({ setup: 'make install', command: 'app' }, env));
  });

  test('copied objects are rebuilt, and the program in the workspace is refused', async () => {
    const { gate, step, root } = withMakefile(RULES);
    step('make && touch -t 209901010000 app *.o');
    await expectOwnCode(gate({ copy: ['*.o', 'app'], setup: 'make', command: './app' }));
    await expectRefusal(gate({ copy: 'app', command: './app' }), /brought app/);
    await expectRefusal(gate({ command: `${root}/app` }), /before the gate began/);
  });

  test('a copied CMake cache builds each side, as does a shared build folder', async () => {
    const { gate, step } = slowerHead(sources);
    step('cmake -B build && cmake --build build');
    await expectOwnCode(
      gate({ copy: 'build', setup: 'cmake --build build', command: 'build/app' }),
    );
    expect(step('build/app')).toBe(report(90));

    const build = temporaryFolder();
    const setup = `cmake -B ${build} && cmake --build ${build}`;
    await expectOwnCode(gate({ setup, command: `${build}/app` }));
  });
});
