import { closeSync, existsSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { isInside } from '../paths.ts';
import { prepend } from './environment.ts';
import { isExecutable, namesIn, realPath, textOf } from './files.ts';
import { askPython, projectModules, PYTHON_MANIFESTS } from './python-project.ts';
import { findProgram, pathVariable } from './scripts.ts';
import { destination, rebaseText, type Territory } from './territory.ts';
import { absolutePaths } from './words.ts';

interface Interpreter {
  executable: string;
  sites: string[];
  scripts: string[];
}

const PYTHON_TOOLS = /\b(python[\d.]*|pip[\d.]*|py\.?test|pyperf|uv|poetry|maturin)\b|\.py\b/;
const BIN = process.platform === 'win32' ? 'Scripts' : 'bin';
const SHEBANG_BYTES = 512;

// No pip is installed: the shared one is importable, and installs where it is run from.
const CREATE_VIRTUALENV = `
import os, site, sysconfig, venv
venv.create(sys.argv[1], symlinks=os.name != 'nt', system_site_packages=sys.argv[2] == 'true')
scripts = [os.path.dirname(sys.executable), sysconfig.get_path('scripts')]
if site.ENABLE_USER_SITE: scripts.append(os.path.join(site.getuserbase(), 'bin'))
sites = [path for path in sys.path if path.endswith('-packages')]
print(json.dumps({'executable': sys.executable, 'sites': sites, 'scripts': scripts}))`;

/**
 * Gives the side a virtualenv on top of the user's interpreter. It sees every package installed
 * there, but takes what `setup` installs, and finds the project itself in the side.
 */
export async function layerPython(territory: Territory, text: string, folders: string[]) {
  const manifests = folders.flatMap((folder) => PYTHON_MANIFESTS.map((name) => join(folder, name)));
  if (!PYTHON_TOOLS.test(text) && !manifests.some((path) => existsSync(path))) return;
  const [cwd = territory.root] = folders;
  const python = chooseInterpreter(territory, text, cwd);
  if (!python) return;

  const { env } = territory;
  const venv = join(territory.home, 'venv');
  // pip allows --user only in a virtualenv that is open to the system's packages.
  const installsForUser = /\bpip.* --user\b/.test(text) || 'PIP_USER' in env;
  const args = [CREATE_VIRTUALENV, venv, String(installsForUser)];
  const answer = await askPython(python, args, { cwd, env: { ...env, PYTHONPATH: '' } });
  // Without a working interpreter there is nothing to share, and the command will say so.
  if (answer === undefined) return;
  const shared = answer as Interpreter;
  const [site = ''] = await glob('{lib/*,Lib}/site-packages', {
    cwd: venv,
    onlyDirectories: true,
    absolute: true,
  });

  const interpreter = join(venv, BIN, process.platform === 'win32' ? 'python.exe' : 'python');
  const modules = projectModules(territory, shared.sites, folders);
  const sources = modules.flatMap(({ source }) => source ?? []);
  const inheritedLines = shared.sites.flatMap((folder) => inheritSite(territory, folder, site));
  // Python reads these files in the order of their names: what `setup` installs comes first.
  writeFileSync(join(site, '~shared.pth'), [...sources, ...inheritedLines, ''].join('\n'));
  const sharedFolders = [...new Set([...shared.scripts, dirname(python)])];
  for (const folder of sharedFolders) adoptScripts(folder, shared.executable, interpreter);
  for (const folder of sharedFolders) {
    for (const name of namesIn(join(venv, BIN))) {
      territory.standIns.set(join(folder, name), join(venv, BIN, name));
    }
  }

  territory.python = { interpreter, modules };
  prepend(territory, pathVariable(env), join(venv, BIN));
  // uv installs into the active virtualenv, even when the commands go on to use one of their own.
  const makesItsOwn =
    /\buv (venv|sync)\b|-m venv\b/.test(text) &&
    !/ --(system|active)(?![\w-])/.test(text) &&
    !('UV_SYSTEM_PYTHON' in env);
  if (makesItsOwn) delete env.VIRTUAL_ENV;
  else env.VIRTUAL_ENV = venv;
  // maturin refuses to choose between a virtualenv and a conda environment.
  if (/\bmaturin\b/.test(text)) delete env.CONDA_PREFIX;
  if (installsForUser) env.PYTHONUSERBASE = venv;
  // With --system, uv passes over any virtualenv that is not named outright.
  if (/\buv pip\b/.test(text) && !makesItsOwn) env.UV_PYTHON = interpreter;
  if (isAbsolute(env.UV_PROJECT_ENVIRONMENT ?? '')) {
    env.UV_PROJECT_ENVIRONMENT = join(territory.home, 'uv');
  }
}

/** The one that the commands name by its path or version, else the one on PATH. */
function chooseInterpreter(territory: Territory, text: string, cwd: string): string | undefined {
  const named = absolutePaths(territory, text)
    .map(({ path }) => destination(territory, path))
    .filter((path) => /^(python|pip|pytest|activate)[\d.]*$/.test(basename(path)))
    .filter((path) => !isInside(territory.home, path))
    .map((path) => (basename(path).startsWith('python') ? path : join(dirname(path), 'python3')));
  const usual = /\bpython\b|\bpip\b/.test(text) ? ['python', 'python3'] : ['python3', 'python'];
  const names = [...(/\bpython3\.\d+\b/.exec(text) ?? []), ...usual];
  const onPath = names.flatMap((name) => findProgram(territory, name, { cwd }) ?? []);
  return [...named, ...onPath].find(isExecutable);
}

/** The lines of a `.pth` file that bring in a shared site, with editable installs repointed. */
function inheritSite(territory: Territory, shared: string, own: string): string[] {
  const lines = [shared];
  for (const name of namesIn(shared).sort()) {
    const isHook = /editable.*\.py$/.test(name);
    const text = isHook || name.endsWith('.pth') ? (textOf(join(shared, name)) ?? '') : '';
    if (isHook) writeFileSync(join(own, name), rebaseText(territory, text));
    for (const line of isHook ? [] : text.split(/\r?\n/)) {
      if (/^import\s/.test(line)) lines.push(rebaseText(territory, line));
      else if (/^[^#\s]/.test(line)) lines.push(destination(territory, resolve(shared, line)));
    }
  }
  return lines;
}

/** Copies the scripts, such as pip and pytest, whose first line names the shared interpreter. */
function adoptScripts(folder: string, shared: string, own: string): void {
  const target = realPath(shared);
  const launcher = /\s/.test(own) && BIN === 'bin' ? '/usr/bin/env python' : own;
  for (const name of namesIn(folder)) {
    const [path, copy] = [join(folder, name), join(dirname(own), name)];
    if (existsSync(copy) || !isExecutable(path)) continue;
    if (BIN === 'bin' && !startOf(path).includes('python')) continue;
    // pip writes a long path as a line for sh, and on Windows after a small program.
    const shebang = /#!(?:\/bin\/sh\n'''exec' )?["']?([^\n"']*python[\w.]*)["']?(?:.*\n' ''')?/;
    const script = readFileSync(path, 'latin1');
    const named = shebang.exec(script)?.[1];
    if (!named || realPath(named) !== target) continue;
    const line = Buffer.from(`#!${launcher}`).toString('latin1');
    const adopted = script.replace(shebang, () => line);
    writeFileSync(copy, adopted, { encoding: 'latin1', mode: 0o755 });
  }
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(SHEBANG_BYTES);
  try {
    const file = openSync(path, 'r');
    readSync(file, bytes);
    closeSync(file);
  } catch {
    // A program that we may run but not read is no script.
  }
  return bytes.toString('latin1');
}
