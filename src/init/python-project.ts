import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { parse } from 'smol-toml';
import type { Tree } from './tree.ts';

interface Manifest {
  project: { scripts?: object; 'optional-dependencies'?: Record<string, string[]> };
  'build-system': object;
  'dependency-groups': Record<string, unknown[]>;
  tool: { poetry?: { scripts?: object; group?: Record<string, { dependencies?: object }> } };
}

/** Optional requirements, which pip gets as an extra of the project or as arguments. */
interface List {
  text: string;
  extra?: string;
  args?: string[];
}

const CFG_EXTRAS = /(?<=^\[options\.extras_require\])(\r?\n(?!\[).*)*/m;
const CFG_LIST = /^([\w-]+)\s*=(.*(?:\r?\n[ \t].*)*)/gm;
const PY_EXTRAS = /extras_require[^]*/;
const PY_LIST = /["']([\w-]+)["']\s*:\s*\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]/g;
const CONSOLE_SCRIPT = /console_scripts[^]*?([\w-]+) *= *[\w.]+:\w/;

const manifestOf = (tree: Tree, folder: string) =>
  tree.parse<Manifest>(`${folder}/pyproject.toml`, parse);

function listsOf(tree: Tree, folder: string): List[] {
  const { project, tool, 'dependency-groups': groups = {} } = manifestOf(tree, folder);
  const extrasIn = (file: string, section: RegExp, list: RegExp) =>
    [...(section.exec(tree.read(`${folder}/${file}`))?.[0] ?? '').matchAll(list)].map(
      ([, extra, text = '']) => ({ extra, text }),
    );
  const named = [
    ...Object.values(groups).map((list) => list.filter((entry) => typeof entry === 'string')),
    ...Object.values(tool?.poetry?.group ?? {}).map((group) =>
      Object.keys(group.dependencies ?? {}),
    ),
  ];
  return [
    ...Object.entries(project?.['optional-dependencies'] ?? {}).map(([extra, list]) => ({
      extra,
      text: list.join('\n'),
    })),
    ...extrasIn('setup.cfg', CFG_EXTRAS, CFG_LIST),
    ...extrasIn('setup.py', PY_EXTRAS, PY_LIST),
    ...named.map((args) => ({ args, text: args.join('\n') })),
    ...tree
      .named(/requirements.*\.txt$/)
      .map((file) => ({ args: ['-r', posix.relative(folder, file)], text: tree.read(file) }))
      .filter(({ args }) => !args[1]?.startsWith('../')),
  ];
}

/** Installs the project with its smallest list that has the harness, or else its tests' list. */
export function install(tree: Tree, folder: string, harness?: string): string {
  const lists = listsOf(tree, folder).sort((one, other) => one.text.length - other.text.length);
  const having = (name: string) => lists.find(({ text }) => text.includes(name));
  const listed = harness ? having(harness) : undefined;
  const forTests = harness === 'pytest-benchmark' ? having('pytest') : undefined;
  const { extra, args = [] } = listed ?? forTests ?? {};

  const manifest = manifestOf(tree, folder);
  const isPackage = manifest.project ?? manifest['build-system'] ?? tree.has(`${folder}/setup.py`);
  const needsOwn = tree.has(`${folder}/requirements.txt`) && !args.includes('requirements.txt');
  const requirements = needsOwn ? ['-r', 'requirements.txt'] : [];
  const project = isPackage ? [extra ? `.[${extra}]` : '.'] : requirements;
  return quote(['pip', 'install', ...project, ...args, ...(harness && !listed ? [harness] : [])]);
}

/** The first command that installing the project puts on the path. */
export function programName(tree: Tree, folder: string): string | undefined {
  const { project, tool } = manifestOf(tree, folder);
  const setuptools = tree.read(`${folder}/setup.cfg`) + tree.read(`${folder}/setup.py`);
  const [name] = Object.keys(project?.scripts ?? tool?.poetry?.scripts ?? {});
  return name ?? CONSOLE_SCRIPT.exec(setuptools)?.[1];
}
