import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';

// Every core is busy for 0.2 to 2 s, then idle for as long again, on average.
const BURSTS = `
const { Worker } = require('node:worker_threads');
const spin = "require('node:worker_threads').parentPort.on('message', (ms) => { const end = performance.now() + ms; while (performance.now() < end); })";
const workers = Array.from({ length: Number(process.argv[1]) }, () => new Worker(spin, { eval: true }));
const span = () => 200 + Math.random() * 1800;
(function burst() {
  const busy = span();
  workers.forEach((worker) => worker.postMessage(busy));
  setTimeout(burst, busy + span());
})();
process.stdin.resume().on('end', () => process.exit());`;

/** Does `work` beside a process that loads the CPU in bursts. */
export async function besideBurstyLoad<T>(work: () => Promise<T>): Promise<T> {
  const load = spawn(process.execPath, ['-e', BURSTS, String(availableParallelism())], {
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  try {
    return await work();
  } finally {
    load.kill();
  }
}
