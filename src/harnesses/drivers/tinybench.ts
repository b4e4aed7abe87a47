import { driverOf } from './node-library.ts';

// Each task that a script adds passes through this. Only defaults are shortened, and only from
// version 3 on: before it, the measured time was also the JIT's warm-up.
const source = `
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
const { PERF_GATE_PACE: pace, PERF_GATE_NAMES: names } = process.env;
const require = createRequire(resolve(process.argv[1] ?? 'script'));
const wanted = names && new Set(require(names));
const folders = require.resolve.paths('tinybench').map((folder) => join(folder, 'tinybench/dist'));
const dist = folders.find(existsSync);
const builds = dist ? ['index.js', 'index.cjs'].map((file) => join(dist, file)) : [];
for (const build of builds.filter(existsSync)) {
  const { prototype } = (build.endsWith('.cjs') ? require(build) : await import(pathToFileURL(build))).Bench;
  const { add } = prototype;
  prototype.add = function (name, ...rest) {
    const options = this.opts ?? this;
    if (pace === 'once') Object.assign(options, { time: 0, iterations: 2, warmupTime: 0, warmupIterations: 1 });
    if (pace === 'short' && options.warmup === true && options.time === 1000 && options.iterations === 64)
      Object.assign(options, { time: 250, iterations: 16 });
    return !wanted || wanted.has(String(name)) ? add.call(this, name, ...rest) : this;
  };
}
`;

export const tinybench = driverOf({
  format: 'tinybench',
  packageName: 'tinybench',
  preload: { name: 'tinybench.mjs', source },
});
