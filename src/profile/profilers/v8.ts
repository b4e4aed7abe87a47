import { readFile, writeFile } from 'node:fs/promises';
import type { Profiler as Inspector } from 'node:inspector';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { samplingRate, type Frame, type Profiler, type Sample } from './profiler.ts';
import { openScripts, type SourceMapUrls } from './source-maps.ts';

// Node 20 refuses --cpu-prof in NODE_OPTIONS, and that flag writes nothing from a worker or a
// process that is told to stop, which is how test runners end theirs.
const preload = (folder: string, intervalUs: number) => `
const { isMainThread, threadId } = require('node:worker_threads');
const session = new (require('node:inspector').Session)();
const prefix = require('node:path').join(${JSON.stringify(folder)}, process.pid + '-' + threadId);
const sourceMaps = {};
let part = 0;
session.connect();
session.on('Debugger.scriptParsed', ({ params }) => {
  if (params.sourceMapURL) sourceMaps[params.scriptId] = params.sourceMapURL;
});
session.post('Profiler.enable');
session.post('Profiler.setSamplingInterval', { interval: ${intervalUs} });
session.post('Profiler.start');

function save() {
  session.post('Profiler.stop', (error, stopped) => {
    if (error) return;
    // The debugger lists the loaded scripts when it starts. Left on, it would slow them.
    session.post('Debugger.enable');
    session.post('Debugger.disable');
    const used = stopped.profile.nodes.map(({ callFrame: { scriptId } }) => [scriptId, sourceMaps[scriptId]]);
    const fs = require('node:fs');
    fs.writeFileSync(prefix, JSON.stringify({ ...stopped.profile, sourceMaps: Object.fromEntries(used) }));
    fs.renameSync(prefix, prefix + '-' + part++ + '.cpuprofile');
  });
}

process.on('exit', save);
if (isMainThread) {
  process.prependOnceListener('SIGTERM', () => {
    save();
    if (process.listenerCount('SIGTERM') === 0) process.kill(process.pid, 'SIGTERM');
  });
} else {
  // A worker that is terminated gets no warning.
  setInterval(() => {
    save();
    session.post('Profiler.start');
  }, 400).unref();
}
`;

type CpuProfile = Inspector.Profile & { sourceMaps?: SourceMapUrls };

async function readCpuProfile(profile: CpuProfile): Promise<Sample[]> {
  const scripts = await openScripts(profile.nodes, profile.sourceMaps ?? {});
  const parents = new Map<number, Inspector.ProfileNode>();
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const frames = new Map(profile.nodes.map((node) => [node, scripts.frameOf(node.callFrame)]));
  for (const node of profile.nodes)
    for (const child of node.children ?? []) parents.set(child, node);

  function stackOf(leaf: Inspector.ProfileNode): Frame[] {
    const stack = [];
    for (let node = leaf, up; (up = parents.get(node.id)); node = up) stack.push(frames.get(node));
    return stack.filter((frame) => frame !== undefined).reverse();
  }

  // V8 gives the collector no stack. Whatever ran just before it had asked for the memory.
  const [running, collecting] = [new Map<number, number>(), new Map<number, number>()];
  let last = 0;
  for (const id of profile.samples ?? []) {
    const collector = nodes.get(id)?.callFrame.functionName === '(garbage collector)';
    if (!collector) last = id;
    const counts = collector ? collecting : running;
    counts.set(last, (counts.get(last) ?? 0) + 1);
  }

  // Samples are counted, not timed: the gaps between them hold the waits for a free core.
  const sample = (stack: Frame[], count: number) => ({ stack, cost: count, count });
  return profile.nodes.flatMap((node) => {
    const [own = 0, collected = 0] = [running.get(node.id), collecting.get(node.id)];
    if (own + collected === 0) return [];
    const stack = stackOf(node);
    const ticks = node.positionTicks ?? [];
    const allTicks = ticks.reduce((sum, line) => sum + line.ticks, 0);
    const byLine = ticks.map(({ line, ticks }) =>
      sample(
        [...stack.slice(0, -1), scripts.frameOf(node.callFrame, line)],
        (own * ticks) / allTicks,
      ),
    );
    return [
      ...(byLine.length > 0 ? byLine : [sample(stack, own)]),
      sample([...stack, { name: '(garbage collector)' }], collected),
    ].filter(({ count }) => count > 0);
  });
}

export const v8: Profiler = {
  name: 'V8',

  async wrap(job) {
    const script = join(job.folder, 'profile.cjs');
    await writeFile(script, preload(job.folder, Math.round(1e6 / samplingRate(job, 2000))));
    const options = `${job.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(script)}`;
    return { command: job.command, env: { ...job.env, NODE_OPTIONS: options } };
  },

  async read({ folder }) {
    const files = await glob('*.cpuprofile', { cwd: folder, absolute: true });
    const samples = [];
    for (const file of files) {
      samples.push(await readCpuProfile(JSON.parse(await readFile(file, 'utf8')) as CpuProfile));
    }
    return { samples: samples.flat(), files };
  },
};
