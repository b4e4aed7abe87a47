import { quote } from 'shell-quote';
import type { Ecosystem } from './ecosystem.ts';
import type { Tree } from './tree.ts';

const LINKS = /target_link_libraries\s*\(\s*(\S+)([^)]*)\)/gi;
const GOOGLE_BENCHMARK = /(^|\s)(benchmark::)?benchmark(_main)?(\s|$)/;
const PACKAGES = { benchmark: 'libbenchmark-dev', Catch2: 'libcatch2-dev' };

function listsOf(tree: Tree): string {
  const texts = tree.named(/(^|\/)CMakeLists\.txt$/).map((file) => tree.read(file));
  const text = texts.join('\n').replace(/#.*/g, '');
  return text.replaceAll('${PROJECT_NAME}', /\bproject\s*\(\s*([\w.-]+)/i.exec(text)?.[1] ?? '');
}

function built(tree: Tree, target: string, switches: string[]) {
  const configure =
    'cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$PWD/build/bin"';
  const build = quote(['cmake', '--build', 'build', '--parallel', '4', '--target', target]);
  return {
    folder: tree.folder,
    setup: `${[configure, ...switches].join(' ')} && ${build}`,
    command: quote([`build/bin/${target}`]),
  };
}

const executablesIn = (lists: string): string[] =>
  lists.match(/(?<=add_executable\s*\(\s*)[\w.-]+(?=\s)/gi) ?? [];

export const cmake: Ecosystem = {
  name: 'cmake',
  async benchmarks(tree) {
    if (!tree.has(`${tree.folder}/CMakeLists.txt`)) return [];
    const lists = listsOf(tree);
    const catchBenchmarks = await tree.containing(
      String.raw`BENCHMARK(_ADVANCED)?\("`,
      '*.cpp',
      '*.cc',
    );
    const options = lists.match(/(?<=option\s*\(\s*)\w*BENCH\w*/gi) ?? [];
    return [...lists.matchAll(LINKS)]
      .filter(([, target = '']) => executablesIn(lists).includes(target))
      .filter(
        ([, , libraries = '']) =>
          GOOGLE_BENCHMARK.test(libraries) ||
          (libraries.includes('Catch2') && catchBenchmarks.length > 0),
      )
      .map(([, target = '']) =>
        built(
          tree,
          target,
          options.map((option) => `-D${option}=ON`),
        ),
      );
  },
  program(tree) {
    const lists = tree.has(`${tree.folder}/CMakeLists.txt`) ? listsOf(tree) : '';
    const name = executablesIn(lists).find((target) => !/test|bench|example|fuzz/i.test(target));
    return Promise.resolve(name ? { name, ...built(tree, name, []) } : undefined);
  },
  toolchain(tree) {
    const found = listsOf(tree).match(/(?<=find_package\s*\(\s*)\w+/gi) ?? [];
    const packages = Object.entries(PACKAGES).flatMap(([name, debian]) =>
      found.some((one) => one === name) ? debian : [],
    );
    const run = `sudo apt-get update && sudo apt-get install -y ${packages.join(' ')}`;
    return packages.length > 0 ? [{ run }] : [];
  },
};
