import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { escapeRegExp } from '../../regexp.ts';
import { withSlashes } from '../paths.ts';
import type { Env } from '../side.ts';
import { destination, inWorkspace, type Territory } from './territory.ts';

// Finds paths and programs in commands. It reads inside quotes too, unlike a shell's parser,
// because `hyperfine '…'`, `sh -c '…'` and `node -e '…'` hold them there.

const VARIABLE = String.raw`\$\w+|\$\{\w+\}|\$\(go env GO(?:PATH|BIN)\)`;
const REST = String.raw`[^\s'"\x60;:|&<>(),$\x7d]*`;
const STATEMENT_START = String.raw`(?:^|[;&|(\n]|\b(?:node|python[\d.]*|bash|sh|ruby|tsx)\s)`;
const IS_RUN = new RegExp(String.raw`${STATEMENT_START}\s*(?:-\S+\s+)*['"]?$`);
const LONGEST_LEAD = 200;
const WRAPPERS = new Set(
  (
    'time env exec command xargs nice taskset timeout stdbuf sudo hyperfine perf valgrind ' +
    'npx sh bash do then else if while !'
  ).split(' '),
);
const SPAWN = /\b(?:exec\w*|spawn\w*|subprocess\.\w+|system|popen)\(\s*\[?\s*['"`]([\w.-]+)/g;

function pathPattern(workspace: string): RegExp {
  const start = [VARIABLE, '~(?=/)', escapeRegExp(workspace), String.raw`/(?!/)|[A-Z]:[/\\]`];
  const boundary = String.raw`(?<=^|[\s'"\x60=:;|&<>(,\[@]|\s-[A-Za-z]|file://|#!)`;
  return new RegExp(`${boundary}(${start.join('|')})("(?=/))?(${REST})`, 'g');
}

function expand(start: string, rest: string, env: Env): string | undefined {
  const home = env.HOME ?? homedir();
  const name = /^\$.*?(\w+)[})]?$/.exec(start)?.[1];
  const unset = start === '$(go env GOPATH)' ? join(home, 'go') : undefined;
  const value = name ? (env[name] ?? unset) : start === '~' ? home : start;
  return value && isAbsolute(value) && !value.includes(delimiter) ? value + rest : undefined;
}

function replacePaths(
  territory: Territory,
  text: string,
  replace: (path: { meant: string; given: string; runs: boolean }) => string,
): string {
  return text.replace(
    pathPattern(territory.workspace),
    (word, start: string, quote: string | undefined, rest: string, index: number) => {
      const given = expand(start, rest, territory.env);
      if (given === undefined) return word;
      // A variable that was pointed at the side may have been meant for a fixture.
      const inherited = expand(start, rest, territory.inherited) ?? given;
      const wasRoot = inWorkspace(territory, expand(start, '', territory.inherited) ?? '/') === '';
      const runs = IS_RUN.test(text.slice(Math.max(0, index - LONGEST_LEAD), index));
      const path = replace({ meant: wasRoot ? inherited : given, given, runs });
      if (path === given) return word;
      const slash = /\/$/.test(rest) && !path.endsWith('/') ? '/' : '';
      const written = withSlashes(path) + slash + (quote ?? '');
      return isQuoted(text.slice(0, index)) ? written : written.replace(/[\s()&;'$]/g, '\\$&');
    },
  );
}

const isQuoted = (lead: string) => /['"]/.test(lead.replace(/\\.|'[^']*'|"(\\.|[^"\\])*"/g, ''));

/** The command, with each absolute path in it leading to the side's own code. */
export function redirectPaths(territory: Territory, command: string): string {
  return replacePaths(territory, command, ({ meant, runs }) => destination(territory, meant, runs));
}

/** The absolute paths that a command or script names, as this side's shell would expand them. */
export function absolutePaths(territory: Territory, text: string) {
  const paths: { path: string; runs: boolean }[] = [];
  replacePaths(territory, text, ({ given, runs }) => {
    paths.push({ path: given, runs });
    return given;
  });
  return paths;
}

/** Every word that could be a path from the command's folder. */
export function relativePaths(text: string): string[] {
  const words = text.replace(/\$(PWD|\{PWD\}|\(pwd\))"?\//g, './').split(/[\s'"`;:|&<>(),=]+/);
  return [...new Set(words)].filter((word) => /^[\w.][\w./@+-]*$/.test(word));
}

/** The names that a shell command looks up on PATH. `exists` tells a program from an argument. */
export function programNames(command: string, exists: (name: string) => boolean): string[] {
  return command.split(/[;&|\n(){`]/).flatMap((statement) => {
    const names = [];
    let wrapped = false;
    let wanted = true;
    for (const word of statement.trim().split(/\s+/)) {
      const name = word.replace(/^[@'"]+|['"]+$/g, '');
      wanted ||= wrapped && /^['"]/.test(word);
      if (!wanted || /^\w+=|^-/.test(name)) continue;
      if (WRAPPERS.has(name)) wrapped = true;
      else if (name.includes('/')) wanted = false;
      else if (!wrapped || exists(name)) {
        names.push(name);
        wanted = false;
      }
    }
    return names.filter((name) => /^\w[\w.+-]*$/.test(name));
  });
}

/** The programs that a script in another language starts by name. */
export function spawnedNames(script: string): string[] {
  return [...script.matchAll(SPAWN)].map(([, name = '']) => name);
}
