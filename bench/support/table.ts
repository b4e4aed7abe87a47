import { availableParallelism, cpus, type } from 'node:os';

export function printTable(heading: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
  console.log(
    [heading, heading.map(() => '---'), ...rows, []]
      .map((cells) => (cells.length ? line(cells) : ''))
      .join('\n'),
  );
}

export function printHardware(): void {
  const cpu = cpus()[0]?.model.trim() ?? 'unknown CPU';
  console.log(`${cpu}, ${availableParallelism()} cores, ${type()}, Node ${process.version}\n`);
}
