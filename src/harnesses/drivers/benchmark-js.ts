import type { Driver, Session, Site, Step } from './driver.ts';
import { listFile } from './filters.ts';
import { scriptOf } from './package-script.ts';

// benchmark.js has no flags, so this changes its defaults as it loads. A script's own options win.
// It also ends the run when a benchmark throws, which the output need not show.
const PRELOAD = `
const Module = require('node:module');
const { PERF_GATE_PACE: pace, PERF_GATE_NAMES: names } = process.env;
const PACES = { once: { maxTime: 0.001, minTime: 0.001, minSamples: 1 }, short: { maxTime: 0.5 } };
const { load } = Module.prototype;
Module.prototype.load = function (file) {
  load.call(this, file);
  if (!/[\\\\/]benchmark[\\\\/]benchmark\\.js$/.test(file) || !this.exports.Suite) return;
  const { options, prototype, Suite } = this.exports;
  Object.assign(options, PACES[pace]);
  const { emit } = prototype;
  prototype.emit = function (...args) {
    const result = emit.apply(this, args);
    if (args[0].type === 'error' && !args[0].cancelled && !this._original) {
      console.error('The benchmark', this.name, 'threw:', this.error);
      process.exit(1);
    }
    return result;
  };
  if (!names) return;
  const wanted = new Set(require(names));
  const { add } = Suite.prototype;
  Suite.prototype.add = function (...args) {
    add.apply(this, args);
    if (this.length > 0 && !wanted.has(String(this[this.length - 1].name).trim())) this.pop();
    return this;
  };
};
`;

const IMPORTS = ["'benchmark'", '"benchmark"'].flatMap((name) => [
  `require(${name})`,
  `from ${name}`,
]);

function sessionOf(site: Site, commandWith: (option: string) => string): Session {
  const option = ` --require ${JSON.stringify(site.write('benchmark-js.cjs', PRELOAD))}`;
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

export const benchmarkJs: Driver = {
  formats: ['benchmark.js'],
  async open(typed, site) {
    const call = (await scriptOf(typed, site)) ?? typed;
    const script = call.find(/\.[cm]?[jt]s$/);
    if (script < 0) return undefined;
    const search = call.search(script, IMPORTS);
    if (!(await site.ask({ command: call === typed ? search : typed.beside(search) })))
      return undefined;
    return sessionOf(site, (option) => typed.extending('NODE_OPTIONS', option));
  },
  reach: (site) => ({ ...sessionOf(site, () => site.command), rehearsal: undefined }),
};
