import { pathToFileURL } from 'node:url';
import type { SimpleCommand } from './command.ts';
import type { Driver, Session, Site, Step } from './driver.ts';
import { listFile } from './filters.ts';
import { callsOf } from './package-script.ts';

/** A harness without flags, which a script imports. */
interface Library {
  format: string;
  packageName: string;
  /** A module that Node loads first. It heeds `PERF_GATE_PACE` and `PERF_GATE_NAMES`. */
  preload: { name: string; source: string };
}

function sessionOf(
  { preload }: Library,
  site: Site,
  commandWith: (option: string) => string,
): Session {
  const path = site.write(preload.name, preload.source);
  const option = path.endsWith('.mjs')
    ? ` --import ${pathToFileURL(path).href}`
    : ` --require ${JSON.stringify(path)}`;
  const step = (env: Record<string, string>): Step => ({
    command: commandWith(option),
    env: { NODE_OPTIONS: (site.env.NODE_OPTIONS ?? '') + option, ...env },
  });
  return {
    narrows: true,
    rehearsal: { steps: [step({ PERF_GATE_PACE: 'once' })], timed: true },
    steps({ wanted, shorten }) {
      const env = { PERF_GATE_PACE: shorten ? 'short' : 'default' };
      if (!wanted) return [step(env)];
      const names = wanted.map(({ name }) => name);
      return [step({ ...env, PERF_GATE_NAMES: listFile(site, names) })];
    },
  };
}

async function imports({ packageName }: Library, typed: SimpleCommand, site: Site) {
  const markers = [`'${packageName}'`, `"${packageName}"`].flatMap((name) => [
    `require(${name})`,
    `from ${name}`,
  ]);
  for (const call of [typed, ...(await callsOf(typed, site))]) {
    const script = call.find(/\.[cm]?[jt]s$/);
    if (script < 0) continue;
    // In a folder of benchmarks, one file often imports the harness for all the others.
    const siblings = /(bench|perf)[^/]*\/[^/]+$/.test(call.words[script] ?? '');
    const search = call.search(script, markers, siblings);
    if (await site.ask({ command: call === typed ? search : typed.beside(search) })) return true;
  }
  return false;
}

export const driverOf = (library: Library): Driver => ({
  formats: [library.format],
  async open(typed, site) {
    if (!(await imports(library, typed, site))) return undefined;
    return sessionOf(library, site, (option) => typed.extending('NODE_OPTIONS', option));
  },
  // A script's own durations win over the preload's, so even an opaque command can be shortened.
  reach: (site) => ({
    ...sessionOf(library, site, () => site.command),
    rehearsal: undefined,
    byName: true,
  }),
});
