import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execute, type ExecuteOptions } from '../../process/exec.ts';
import { namesIn, textOf } from './files.ts';
import { isBenchmark } from './kinds.ts';
import { inWorkspace, type Territory } from './territory.ts';

export const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const SOURCE_FOLDERS = ['src', 'lib', 'python', '.'];

const LOCATE_MODULES = `
import importlib.util
def place(name):
    spec = importlib.util.find_spec(name)
    if spec: return spec.origin if spec.has_location else next(iter(spec.submodule_search_locations or []), None)
print(json.dumps([[name, place(name)] for name in sys.argv[1:] if place(name)]))`;

/** Runs a script of ours, blind to the modules in `cwd`, for the JSON that it prints last. */
export async function askPython(
  python: string,
  [script = '', ...args]: string[],
  options: ExecuteOptions,
) {
  const whole = `import sys\nsys.path = [path for path in sys.path if path]\nimport json${script}`;
  const { status, stdout } = await execute(python, ['-c', whole, ...args], options);
  return status === 0 ? (JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as unknown) : undefined;
}

const normalName = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '_');

/** The top-level modules of this project that are installed in `sites`, and the side's source. */
export function projectModules(territory: Territory, sites: string[], folders: string[]) {
  const declared = folders
    .flatMap((folder) => PYTHON_MANIFESTS.map((name) => textOf(join(folder, name)) ?? ''))
    .map((text) => /(?:^|[\s(,])name\s*=\s*["']?([\w.-]+)/.exec(text)?.[1] ?? '')
    .map(normalName);
  const records = sites.flatMap((site) =>
    namesIn(site).flatMap((name) => (name.endsWith('.dist-info') ? [join(site, name)] : [])),
  );
  return records.flatMap((record) => {
    const url = /"(file:[^"]+)"/.exec(textOf(join(record, 'direct_url.json')) ?? '')?.[1];
    const origin = url && inWorkspace(territory, fileURLToPath(url));
    const isDeclared = declared.includes(normalName(basename(record).split('-')[0] ?? ''));
    if (origin === undefined && !isDeclared) return [];
    const files = textOf(join(record, 'RECORD')) ?? '';
    const native = /\.(so|pyd),/.test(files);
    const names = [
      ...(files.match(/^(?!__)\w+(?=\/|\.(py|so|pyd),|\.[\w-]+\.(so|pyd),)/gm) ?? []),
      ...(textOf(join(record, 'top_level.txt'))?.match(/^\w+/gm) ?? []),
    ];
    const places = [join(territory.root, origin ?? ''), ...folders].flatMap((folder) =>
      SOURCE_FOLDERS.map((name) => join(folder, name)),
    );
    return [...new Set(names)].flatMap((name) => {
      const source = places.find((place) =>
        [name, `${name}.py`].some((entry) => existsSync(join(place, entry))),
      );
      // A wheel that merely lay in the workspace is a dependency.
      const isOurs = source ?? (isDeclared || !url?.endsWith('.whl'));
      return isOurs && !/^_+editable/.test(name) ? [{ name, native, source }] : [];
    });
  });
}

/** The names under which changed files are imported. */
export function changedModules(root: string, changedFiles: string[]): string[] {
  const files = changedFiles.filter((file) => file.endsWith('.py') && !isBenchmark(file));
  const names = files.map((file) => {
    let top = file;
    while (dirname(top) !== '.' && existsSync(join(root, dirname(top), '__init__.py'))) {
      top = dirname(top);
    }
    return basename(top, '.py');
  });
  return [...new Set(names)].filter((name) => /^[a-z]\w*$/i.test(name));
}

/** Where the interpreter would import each module from, without running any of them. */
export async function locateModules(
  { env }: Territory,
  interpreter: string,
  names: string[],
  cwd: string,
): Promise<[name: string, place: string][]> {
  if (names.length === 0) return [];
  const places = await askPython(interpreter, [LOCATE_MODULES, ...names], { cwd, env });
  return (places ?? []) as [string, string][];
}

/** Whether an installed module came from a path on this machine, and not from an index. */
export function wasInstalledFromFolder(module: string, name: string): boolean {
  const site = /^.*-packages(?=[/\\])/.exec(module)?.[0] ?? '';
  return namesIn(site).some(
    (record) =>
      textOf(join(site, record, 'direct_url.json'))?.includes('"file:') &&
      new RegExp(`^${name}[/.]`, 'm').test(textOf(join(site, record, 'RECORD')) ?? ''),
  );
}
