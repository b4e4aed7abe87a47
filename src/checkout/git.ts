import { GateError } from '../errors.ts';
import { execute, type ExecuteOptions } from '../process/exec.ts';

/** Set by git for its hooks. Left in place, they would aim every command at that repository. */
export const REPOSITORY_VARIABLES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
];
/** They change what our arguments mean: the file that `git config` writes, and how globs match. */
const OVERRIDES = [
  'GIT_CONFIG',
  'GIT_LITERAL_PATHSPECS',
  'GIT_GLOB_PATHSPECS',
  'GIT_NOGLOB_PATHSPECS',
];
const BAD_USAGE = 129;

/** Keeps our commands from starting anything of the user's, or writing beside their index. */
const QUIET_CONFIG = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'core.untrackedCache=false',
  'core.safecrlf=false',
  'core.quotePath=false',
  'core.longpaths=true',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  // In a container job, the workspace belongs to another user than the one who runs the steps.
  ...(process.env.GITHUB_ACTIONS ? ['safe.directory=*'] : []),
].flatMap((setting) => ['-c', setting]);

/** `options.env` adds to our environment. */
function runGit(cwd: string, args: readonly string[], options: ExecuteOptions) {
  const env = {
    ...process.env,
    ...Object.fromEntries([...REPOSITORY_VARIABLES, ...OVERRIDES].map((name) => [name, undefined])),
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    ...options.env,
  };
  return execute('git', ['-C', cwd, ...QUIET_CONFIG, ...args], { ...options, env });
}

const withoutLastNewline = (text: string) => text.replace(/\n$/, '');

export async function git(
  cwd: string,
  args: readonly string[],
  options: ExecuteOptions = {},
): Promise<string> {
  const { status, stdout, stderr } = await runGit(cwd, args, options);
  if (status === 0) return withoutLastNewline(stdout);
  if (status === 127) throw new GateError('no-git', 'git was not found. Install it.');
  const action = args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? '';
  if (status === BAD_USAGE) {
    const [reason = ''] = stderr.split('\n');
    throw new GateError('git-failed', `git ${action} failed: ${reason}\nUse git 2.31 or later.`);
  }
  const lines = stderr.trim().split('\n').slice(-10);
  throw new GateError('git-failed', `git ${action} failed: ${lines.join('\n')}`);
}

/** For questions that git answers by failing. */
export async function tryGit(
  cwd: string,
  args: readonly string[],
  options: ExecuteOptions = {},
): Promise<string | undefined> {
  const { status, stdout } = await runGit(cwd, args, options);
  return status === 0 ? withoutLastNewline(stdout) : undefined;
}

/** The records of output that was asked for with `-z`. */
export function records(output: string | undefined): string[] {
  return (output ?? '').split('\0').filter((record) => record !== '');
}
