import { REPOSITORY_VARIABLES } from './git.ts';
import type { Env } from './side.ts';

const TOKEN_INPUT = 'INPUT_GITHUB-TOKEN';
const RUNNER_OWN =
  /^(ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;
const ACTION_OWN = /^(INPUT_|STATE_|GITHUB_TOKEN$)/;
/** They describe where the gate was started, not where the command runs. */
const LOCATION = ['PWD', 'OLDPWD', 'INIT_CWD', 'PERF_GATE_SIDE', 'PERF_GATE_ONLY'];
/** A real token is far longer. A short stand-in would match unrelated values. */
const SHORTEST_TOKEN = 8;

/** The user's environment, less the tokens and command files of the runner and the action. */
export function inheritedEnv(env: NodeJS.ProcessEnv): Env {
  const onRunner = [TOKEN_INPUT, 'GITHUB_ACTIONS', 'GITHUB_EVENT_NAME'].some((name) => name in env);
  const token = env[TOKEN_INPUT]?.trim() ?? '';
  const withheld = (name: string, value: string) =>
    RUNNER_OWN.test(name) ||
    (onRunner && ACTION_OWN.test(name)) ||
    (token.length >= SHORTEST_TOKEN && value.includes(token)) ||
    LOCATION.includes(name) ||
    REPOSITORY_VARIABLES.includes(name);
  const kept: Env = {};
  for (const [name, value = ''] of Object.entries(env))
    if (!withheld(name, value)) kept[name] = value;
  return kept;
}
