import { posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { quote } from 'shell-quote';
import type { Ecosystem, Found } from './ecosystem.ts';
import { byProject, type Tree } from './tree.ts';

interface Plugin {
  artifactId?: string;
  configuration?: { finalName?: string };
  executions?: { execution?: Plugin[] };
}

interface Pom {
  project: {
    properties?: Record<string, string | undefined>;
    build?: { finalName?: string; plugins?: { plugin?: Plugin[] } };
  };
}

const xml = new XMLParser({
  parseTagValue: false,
  isArray: (name) => name === 'plugin' || name === 'execution',
});
const pomOf = (tree: Tree, folder: string) =>
  tree.parse<Pom>(`${folder}/pom.xml`, (text) => xml.parse(text)).project ?? {};

/** The name of the jar that holds the benchmarks with all that they need, if the module makes one. */
function shadedJar(tree: Tree, module: string): string | undefined {
  const { build, properties = {} } = pomOf(tree, module);
  const shade = build?.plugins?.plugin?.find(
    ({ artifactId }) => artifactId === 'maven-shade-plugin',
  );
  if (!shade) return undefined;
  const named = [...(shade.executions?.execution ?? []), shade].map(
    (part) => part.configuration?.finalName,
  );
  const name = named.find(Boolean) ?? build?.finalName;
  const filled = name?.replace(/\$\{(.+?)\}/g, (whole, key: string) => properties[key] ?? whole);
  return filled?.includes('$') ? undefined : filled;
}

function benchmarksOf(tree: Tree, module: string): Found {
  const above = module === '.' ? undefined : tree.nearest(posix.dirname(module), 'pom.xml');
  const isModule =
    above !== undefined &&
    tree.read(`${above}/pom.xml`).includes(`${posix.relative(above, module)}</module>`);
  const folder = isModule ? above : module;
  const path = posix.relative(folder, module);
  const target = posix.join(path, 'target');
  const build = quote([
    'mvn',
    '-B',
    '-q',
    '-DskipTests',
    ...(path ? ['-pl', path, '-am'] : []),
    'package',
  ]);
  const jar = shadedJar(tree, module);
  if (jar)
    return { folder, setup: build, command: quote(['java', '-jar', `${target}/${jar}.jar`]) };
  const classes = `${target}/classes:${target}/test-classes:$(cat ${target}/classpath.txt)`;
  return {
    folder,
    setup: `${build} dependency:build-classpath -Dmdep.outputFile=target/classpath.txt`,
    command: `java -cp "${classes}" org.openjdk.jmh.Main -rf json -rff jmh.json`,
    resultsFile: 'jmh.json',
  };
}

export const maven: Ecosystem = {
  name: 'java',
  async benchmarks(tree) {
    const files = await tree.containing(String.raw`^\s*@Benchmark\b`, '*.java');
    return byProject(tree, files, 'pom.xml').map(([module]) => benchmarksOf(tree, module));
  },
  toolchain(tree) {
    const { properties = {} } = pomOf(tree, tree.folder);
    const levels = ['maven.compiler.release', 'maven.compiler.source', 'java.version'];
    const version = Math.max(17, ...levels.map((key) => Number(properties[key]) || 0));
    return [
      {
        uses: 'actions/setup-java@v5',
        with: { distribution: 'temurin', 'java-version': String(version) },
      },
    ];
  },
};
