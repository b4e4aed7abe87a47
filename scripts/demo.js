// Makes a small repository with a real slowdown, and gates it. Needs only Node and git.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const program = (body) => `function unique(words) {
${body}
}

const words = Array.from({ length: 40000 }, (_, index) => 'word' + ((index * 7919) % 1500));
console.log(unique(words).length);
`;
const FAST = program('  return [...new Set(words)];');
const SLOW = program(`  const seen = [];
  for (const word of words) if (!seen.includes(word)) seen.push(word);
  return seen;`);

const cli = process.env.PERF_GATE_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'perf-gate-demo-'));
process.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
// The gate handles Ctrl-C itself; staying alive for it lets the folder be removed.
process.on('SIGINT', () => undefined);

const config = [
  'user.name=demo',
  'user.email=demo@localhost',
  'commit.gpgsign=false',
  'core.hooksPath=/dev/null',
];
const git = (...args) =>
  execFileSync('git', [...config.flatMap((line) => ['-c', line]), ...args], { cwd });
function commit(source, message) {
  writeFileSync(join(cwd, 'unique.js'), source);
  git('add', '.');
  git('commit', '--quiet', '--message', message);
}

git('init', '--quiet', '--initial-branch=main');
commit(FAST, 'Find the unique words');
git('checkout', '--quiet', '-b', 'no-sets');
commit(SLOW, 'Use an array instead of a Set');

console.log('A branch replaces a Set by an array. Did it get slower?\n');
console.log("$ perf-gate run --command 'node unique.js' --budget 6s\n");
const args = [cli, 'run', '--command', 'node unique.js', '--budget', '6s'];
const { status } = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });
console.log(
  `\nperf-gate exited with ${status}${status === 1 ? ', which fails a pull request' : ''}.`,
);
process.exitCode = status === 1 ? 0 : 1;
