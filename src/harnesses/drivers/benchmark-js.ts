import { driverOf } from './node-library.ts';

// This changes the defaults as the library loads. A script's own options win.
// It also ends the run when a benchmark throws, which the output need not show.
const source = `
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

export const benchmarkJs = driverOf({
  format: 'benchmark.js',
  packageName: 'benchmark',
  preload: { name: 'benchmark-js.cjs', source },
});
