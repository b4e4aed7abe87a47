import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../src/result.ts';
import { bundled, localEnv } from './cli.ts';
import type { Trigger } from './events.ts';
import { runtimeToken } from './github-artifact-service.ts';
import { FORK, REPOSITORY, type GitHub } from './github-server.ts';
import { temporaryFolder, writeFiles } from './repository.ts';

export const TOKEN = 'ghs_tokenofthetests';

export interface Step {
  inputs?: Record<string, string>;
  env?: NodeJS.ProcessEnv;
  /** The `run` of an earlier step, to be another job or attempt of it. */
  run?: any;
}

/** Tells the server of a run, and of its pull request unless it knows that one. */
export function registerRun(github: GitHub, { event, payload, sha, ref }: Trigger) {
  const pull = payload.pull_request;
  if (pull && !github.pulls.some(({ number }) => number === pull.number)) {
    github.pulls.push(structuredClone(pull));
  }
  return github.addRun({
    event,
    head_sha: pull?.head.sha ?? sha,
    head_branch: pull?.head.ref ?? ref.replace('refs/heads/', ''),
    fork: pull?.head.repo?.id === FORK.id,
  });
}

/** Every address that the action could call, pointed at the loopback server. */
export function platformEnv(github: GitHub, runId: number) {
  return {
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    GITHUB_RUN_ID: String(runId),
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(runId),
  };
}

/** The workflow commands in a log, in both of the forms that the runner obeys. */
function commandsIn(log: string) {
  return log.split(/[\r\n]/).flatMap((line) => {
    const match =
      /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)/.exec(line);
    if (!match) return [];
    const [, command, properties, message] = match;
    const pairs = properties ? properties.split(',').map((pair) => pair.split(/=(.*)/)) : [];
    const decoded = pairs.map(([key, value]) => [key, decodeURIComponent(value)]);
    return [{ command, message: decodeURIComponent(message), ...Object.fromEntries(decoded) }];
  });
}

/** Starts the bundled action as the runner would. */
export function startAction(github: GitHub, trigger: Trigger, step: Step = {}) {
  const run = step.run ?? registerRun(github, trigger);
  const temp = temporaryFolder();
  const commandFiles = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE'];
  writeFiles(temp, {
    'event.json': JSON.stringify(trigger.payload),
    ...Object.fromEntries(commandFiles.map((name) => [name, ''])),
  });
  const inputs = { 'github-token': TOKEN, mode: 'run', matrix: 'null', ...step.inputs };
  const env = localEnv({
    ...platformEnv(github, run.id),
    ...Object.fromEntries(commandFiles.map((name) => [`GITHUB_${name}`, join(temp, name)])),
    ...Object.fromEntries(Object.entries(inputs).map(([k, v]) => [`INPUT_${k.toUpperCase()}`, v])),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: 'author',
    GITHUB_JOB: 'bench',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_EVENT_NAME: trigger.event,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_SHA: trigger.sha,
    GITHUB_REF: trigger.ref,
    GITHUB_WORKSPACE: trigger.workspace,
    RUNNER_TEMP: temp,
    no_proxy: '*',
    ...step.env,
  });
  const child = spawn(process.execPath, [bundled('action.js')], { cwd: trigger.workspace, env });
  const printed = { log: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (printed.log += text));
  }
  const finished = once(child, 'close').then(([status]) => {
    const read = (name: string) => readFileSync(join(temp, name), 'utf8');
    const written = [...read('OUTPUT').matchAll(/^(.+)<<(\S+)\r?\n([^]*?)\r?\n\2/gm)];
    const outputs = Object.fromEntries(written.map(([, name, , value]) => [name, value]));
    if (!outputs['result-file']) throw new Error(`The action wrote no result:\n${printed.log}`);
    const commands = commandsIn(printed.log);
    return {
      run,
      status: status as number,
      log: printed.log,
      outputs,
      commands,
      annotations: commands.filter(({ command }) => /^(error|warning|notice)$/.test(command)),
      summary: read('STEP_SUMMARY'),
      result: JSON.parse(readFileSync(outputs['result-file'], 'utf8')) as Result,
    };
  });
  return { child, printed, finished };
}

export const runAction = (github: GitHub, trigger: Trigger, step?: Step) =>
  startAction(github, trigger, step).finished;
