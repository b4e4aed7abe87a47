import { readFile } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, machine, release, type } from 'node:os';
import type { Environment, Note } from '../result.ts';
import { toolchainVersions, type Project } from './toolchains.ts';

interface MachineWatch {
  /** Call it once measuring is over: it starts processes. */
  finish(): Promise<{ environment: Environment; notes: Note[] }>;
}

const HIGH_STEAL = 0.05;
/** Fewer clock ticks than this cannot give a share to within a few percent. */
const ENOUGH_TICKS = 100;

export async function watchMachine(project: Project): Promise<MachineWatch> {
  const before = await readKernelFile('/proc/stat');
  return {
    async finish() {
      const steal = stealBetween(before, await readKernelFile('/proc/stat'));
      const load = process.platform === 'win32' ? undefined : loadavg()[0];
      const { ImageOS, ImageVersion } = project.env;
      const environment = {
        os: `${type()} ${release()} ${machine()}`,
        cpu: cpus()[0]?.model.trim() || machine(),
        cores: availableParallelism(),
        governor: await readKernelFile('/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor'),
        load,
        steal,
        image: [ImageOS, ImageVersion].filter(Boolean).join(' ') || undefined,
        toolchains: await toolchainVersions(project),
      };
      // The load counts the whole machine, of which this process may be allowed only a part.
      return { environment, notes: machineNotes({ ...environment, cores: cpus().length }) };
    },
  };
}

async function readKernelFile(path: string): Promise<string | undefined> {
  return (await readFile(path, 'utf8').catch(() => undefined))?.trim();
}

/** Of the time that the cores had work, the part that was stolen, from two /proc/stat. */
export function stealBetween(before?: string, after?: string): number | undefined {
  if (!before || !after) return undefined;
  const ticks = (stat: string) => stat.split(/\s+/, 9).slice(1).map(Number);
  const start = ticks(before);
  const spent = ticks(after).map((count, column) => count - (start[column] ?? 0));
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0, stolen = 0] = spent;
  const wanted = user + nice + system + irq + softIrq + stolen;
  return wanted < ENOUGH_TICKS ? undefined : stolen / wanted;
}

export function machineNotes(machine: Pick<Environment, 'cores' | 'load' | 'steal'>): Note[] {
  const { cores, load = 0, steal = 0 } = machine;
  const effect = 'Both sides met it alike, but it widens the intervals and takes more pairs.';
  const notes: Note[] = [];
  if (steal >= HIGH_STEAL) {
    const share = Math.round(steal * 100);
    const message = `The host gave ${share}% of this machine's CPU time to other virtual machines.`;
    notes.push({ code: 'high-steal', level: 'warning', message: `${message}\n${effect}` });
  }
  // A parallel build or benchmark of our own keeps the load near the number of cores.
  if (cores > 0 && load > 1.5 * cores + 1) {
    const message =
      `The machine was busy: about ${Math.round(load)} tasks wanted its ` +
      `${cores === 1 ? 'one core' : `${cores} cores`} in the last minute of measuring.`;
    notes.push({ code: 'high-load', level: 'info', message: `${message}\n${effect}` });
  }
  return notes;
}
