import { existsSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join, posix, relative, sep } from 'node:path';
import { defaultBranch } from '../checkout/default-base.ts';
import { tryGit } from '../checkout/git.ts';
import { findWorkspace } from '../checkout/revisions.ts';
import { GateError } from '../errors.ts';
import { survey } from '../init/survey.ts';
import { openTree } from '../init/tree.ts';
import { toYaml, workflow } from '../init/workflow.ts';
import { commandLine } from './method.ts';

const NOTHING_FOUND = `No benchmarks and no command-line program were found here.
init knows Go, Cargo, pytest-benchmark, pyperf, npm, JMH under Maven, and CMake. Any other command can be gated as it is:
perf-gate run --setup 'make' --command './app big-input.txt'`;

/** Writes a workflow for the project in `cwd`, and returns what to tell the user. */
export async function init(cwd: string): Promise<string> {
  const root = await findWorkspace(cwd);
  const folder = relative(root, await realpath(cwd)).replaceAll(sep, '/') || '.';
  const tree = await openTree(root, folder);
  const { benchmarks, program, toolchain } = await survey(tree);
  const hasBenchmarks = Object.keys(benchmarks).length > 0;
  const suites = hasBenchmarks ? benchmarks : program;
  const config = posix.join(folder, 'perf-gate.yml');
  const configured = existsSync(join(root, config));
  const [first, ...others] = Object.values(suites);
  if (!first && !configured) throw new GateError('nothing-found', NOTHING_FOUND);

  // One suite fits in the workflow itself; several need the config file.
  const inline = configured || others.length > 0 ? undefined : first;
  const name = folder === '.' ? 'perf-gate' : `perf-gate-${folder.replace(/[^\w-]+/g, '-')}`;
  const inputs = inline ?? (folder === '.' ? {} : { config });
  const text = workflow({ name, branch: await branchName(root), toolchain, inputs });
  const files = { [`.github/workflows/${name}.yml`]: text };
  if (!inline && !configured) files[config] = toYaml({ suites });
  await writeNew(root, files);

  const flags = Object.entries(inline ?? {}).flatMap(([key, value]) =>
    value ? [`--${key}`, value] : [],
  );
  const lines = Object.keys(files).map((path) => `Wrote ${path}`);
  if (configured) lines.push(`It uses your ${config}.`);
  else if (!hasBenchmarks)
    lines.push(
      '',
      `No benchmarks were found, so it times your program, warm and from cold. In ${config}, replace --help by real work.`,
    );
  else if (Object.keys(program).length > 0) {
    const advice = inline
      ? `put these suites in ${config} and remove \`with\` from the workflow`
      : `add these suites to ${config}`;
    lines.push(
      '',
      `To time your program too, warm and from cold, ${advice}:`,
      '',
      toYaml({ suites: { ...(inline && suites), ...program } }).trimEnd(),
    );
  }
  return [
    ...lines,
    '',
    'Try the gate on your working tree:',
    '',
    `  ${commandLine(['run', ...flags])}`,
    '',
  ].join('\n');
}

async function branchName(root: string): Promise<string> {
  const branch =
    (await defaultBranch(root)) ?? (await tryGit(root, ['symbolic-ref', '--short', 'HEAD']));
  return branch?.replace(/^origin\//, '') ?? 'main';
}

async function writeNew(root: string, files: Record<string, string>): Promise<void> {
  const taken = Object.keys(files).find((path) => existsSync(join(root, path)));
  if (taken) {
    throw new GateError(
      'exists',
      `${taken} exists already, and was left as it is. Move it away to get a new one.`,
    );
  }
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: 'wx' });
  }
}
