// Gates a branch of any repository against `main` under act, as a pull request, and prints as JSON
// what GitHub would have got. The repository is cloned, not changed. Needs Linux and act on PATH.
//
//   npx tsx __tests__/tools/under-act.ts REPOSITORY BRANCH 'command=node bench.js' [INPUT=VALUE...]
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { platformEnv, registerRun, TOKEN } from '../support/action.ts';
import { localEnv } from '../support/cli.ts';
import { pullRequest } from '../support/events.ts';
import { withGitHub } from '../support/github-server.ts';
import { repositoryAt, temporaryFolder, writeFiles } from '../support/repository.ts';

// act opens a socket towards a public address as it starts, so it gets a network of its own.
if (!process.env.IN_OWN_NETWORK) {
  const scratch = mkdtempSync(join(tmpdir(), 'perf-gate-act-'));
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath];
  const self = [...process.execArgv, ...process.argv.slice(1)];
  const { status } = spawnSync('unshare', ['--map-root-user', '--net', ...inside, ...self], {
    stdio: 'inherit',
    env: { ...process.env, IN_OWN_NETWORK: '1', TEST_SCRATCH: scratch },
  });
  rmSync(scratch, { recursive: true, force: true });
  process.exit(status ?? 2);
}
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('More than loopback is up.');

const [repository, branch, ...given] = process.argv.slice(2);
const project = fileURLToPath(new URL('../..', import.meta.url));
const home = temporaryFolder();

const action = join(home, 'action');
cpSync(process.env.TEST_DIST ?? join(project, 'dist'), join(action, 'dist'), { recursive: true });
for (const file of ['action.yml', 'package.json']) cpSync(join(project, file), join(action, file));

const origin = repositoryAt(temporaryFolder());
origin.git('clone', '--quiet', '--branch=main', resolve(repository), '.');
origin.git('branch', branch, `origin/${branch}`);
const trigger = pullRequest(origin, { branch });
// act copies files, not empty folders, and git needs .git/refs.
repositoryAt(trigger.workspace).git('update-ref', 'refs/remotes/pull/7/merge', trigger.sha);

const inputs = Object.fromEntries(given.map((input) => input.split(/=(.*)/s)));
const steps = [
  { uses: 'actions/checkout@v7' },
  { id: 'gate', uses: 'org/perf-gate@v1', with: inputs },
  {
    if: 'always()',
    run: 'test -s "${{ steps.gate.outputs.result-file }}" && echo result-file read',
  },
];
const job = { 'runs-on': 'ubuntu-latest', strategy: { matrix: { os: ['linux'] } }, steps };
writeFiles(home, {
  'event.json': JSON.stringify(trigger.payload),
  'workflow.yml': stringify({ on: 'pull_request', jobs: { bench: job } }),
});

await withGitHub(async (github) => {
  const platform = Object.entries(platformEnv(github, registerRun(github, trigger).id));
  const args = [
    ...['pull_request', '--json', '-e', join(home, 'event.json'), '-W', join(home, 'workflow.yml')],
    ...['-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--no-cache-server', '--action-cache-path', join(home, 'cache')],
    ...['--local-repository', `org/perf-gate@v1=${action}`, '-s', `GITHUB_TOKEN=${TOKEN}`],
    ...platform.flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = localEnv({
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${home}/none.sock`,
    no_proxy: '*',
  });
  const act = spawn('act', args, {
    cwd: trigger.workspace,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed, [status]] = await Promise.all([text(act.stdout), once(act, 'close')]);
  const records = (printed.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  const commands = (name: string) => records.filter(({ command }) => command === name);
  const report = {
    status,
    outputs: Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg])),
    summary: commands('summary')[0]?.content,
    errors: commands('error').map(({ arg }) => arg),
    warnings: commands('warning').map(({ arg }) => arg),
    comments: github.comments.map(({ body }) => body),
    checks: github.checkRuns.map(({ name, conclusion, output }) => [
      name,
      conclusion,
      output.title,
    ]),
    artifacts: github.artifacts.map(({ name }) => name),
    log: records.filter(({ raw_output }) => raw_output).map(({ msg }) => msg.trimEnd()),
  };
  console.log(JSON.stringify(report, null, 2));
});
