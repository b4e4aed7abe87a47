import type { Measurement, Metric } from '../../measurement.ts';
import type { Finished } from '../../process/shell.ts';
import type { Suite } from '../../settings.ts';
import { COMMAND_METRICS } from '../source.ts';

const CPU_RESOLUTION_NS = 1e6;

const time = (name: string, value: number, resolution?: number): Metric => ({
  name,
  unit: 'ns',
  better: 'lower',
  value,
  resolution,
});

/** The one benchmark of a command that is timed as a whole. */
export function timeOf(suite: Suite, finished: Finished): Measurement[] {
  const { wallNs, userNs, systemNs, cpuNs, peakBytes } = finished;
  const metrics: Measurement['metrics'] = [
    time(COMMAND_METRICS.wall, wallNs),
    time(COMMAND_METRICS.user, userNs, CPU_RESOLUTION_NS),
    time(COMMAND_METRICS.system, systemNs, CPU_RESOLUTION_NS),
    cpuNs === undefined
      ? time(COMMAND_METRICS.cpu, userNs + systemNs, CPU_RESOLUTION_NS)
      : time(COMMAND_METRICS.cpu, cpuNs),
  ];
  if (peakBytes !== undefined) {
    const name = COMMAND_METRICS.memory;
    // The kernel counts pages, so equal readings are rounded ones and not an exact count.
    metrics.push({ name, unit: 'B', better: 'lower', value: peakBytes, resolution: 4096 });
  }
  return [{ name: suite.name || suite.command.trim().replace(/\s*\n\s*/g, '; '), metrics }];
}
