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

/** Optional requirements, and the arguments that have pip install them. */
interface List {
  text: string;
  args: string[];
}

/** Often listed with the tests' needs. They take long to install, and their plugins break pytest. */
const CHECKERS = /^(pytest[-_])?(flake8|mypy|pylint|black|ruff|isort|tox|pre-commit|sphinx)/i;
const CFG_EXTRAS = /(?<=^\[options\.extras_require\])(\r?\n(?!\[).*)*/m;
const CFG_LIST = /(?<=^[\w-]+\s*=).*(\r?\n[ \t].*)*/gm;
const PY_EXTRAS = /extras_require[^]*/;
const PY_LIST = /(?<=["']\s*:\s*\[)("[^"]*"|'[^']*'|[^\]"'])*/g;
const CONSOLE_SCRIPT = /console_scripts[^]*?([\w-]+) *= *[\w.]+:\w/;

const manifestOf = (tree: Tree, folder: string) =>
  tree.parse<Manifest>(`${folder}/pyproject.toml`, parse);

function listsOf(tree: Tree, folder: string): List[] {
  const { project, tool, 'dependency-groups': groups } = manifestOf(tree, folder);
  const extrasIn = (file: string, section: RegExp, list: RegExp) =>
    section.exec(tree.read(`${folder}/${file}`))?.[0].match(list) ?? [];
  const named = [
    ...Object.values({ ...project?.['optional-dependencies'], ...groups }),
    ...Object.values(tool?.poetry?.group ?? {}).map((group) =>
      Object.keys(group.dependencies ?? {}),
    ),
    ...extrasIn('setup.cfg', CFG_EXTRAS, CFG_LIST).map(
      (list) => list.match(/^\s*[^\s#].*/gm) ?? [],
    ),
    ...extrasIn('setup.py', PY_EXTRAS, PY_LIST).map((list) =>
      [...list.matchAll(/(["'])(.*?)\1/g)].map((match) => match[2]),
    ),
  ];
  const files = tree
    .named(/requirements.*\.txt$/)
    .filter((file) => folder === '.' || file.startsWith(`${folder}/`));
  return [
    ...named.map((list) => {
      const entries = list
        .filter((entry) => typeof entry === 'string')
        .map((entry) => entry.trim());
      const args = entries.filter((entry) => !CHECKERS.test(entry));
      return { args, text: args.join('\n') };
    }),
    ...files.map((file) => ({ args: ['-r', posix.relative(folder, file)], text: tree.read(file) })),
  ];
}

/** Installs the project with its smallest list that has the harness, or else its tests' list. */
export function install(tree: Tree, folder: string, harness?: string): string {
  const lists = listsOf(tree, folder).sort((one, other) => one.text.length - other.text.length);
  const having = (name: string) => lists.find(({ text }) => text.includes(name));
  const listed = harness ? having(harness) : undefined;
  const forTests = harness === 'pytest-benchmark' ? having('pytest') : undefined;
  const { args = [] } = listed ?? forTests ?? {};

  const manifest = manifestOf(tree, folder);
  const isPackage = manifest.project ?? manifest['build-system'] ?? tree.has(`${folder}/setup.py`);
  const needsOwn = tree.has(`${folder}/requirements.txt`) && !args.includes('requirements.txt');
  const requirements = needsOwn ? ['-r', 'requirements.txt'] : [];
  const project = isPackage ? ['.'] : requirements;
  return quote(['pip', 'install', ...project, ...args, ...(harness && !listed ? [harness] : [])]);
}

/** The first command that installing the project puts on the path. */
export function programName(tree: Tree, folder: string): string | undefined {
  const { project, tool } = manifestOf(tree, folder);
  const setuptools = tree.read(`${folder}/setup.cfg`) + tree.read(`${folder}/setup.py`);
  const [name] = Object.keys(project?.scripts ?? tool?.poetry?.scripts ?? {});
  return name ?? CONSOLE_SCRIPT.exec(setuptools)?.[1];
}
