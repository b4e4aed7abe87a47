import { readFile } from 'node:fs/promises';
import { glob } from 'tinyglobby';
import type { Frame, Job, Recording, Sample } from './profiler.ts';

/** Where one Python thread or process waits for another, whose own stack tells more. */
const HANDING_OVER =
  /[\\/](py(thon|py)[\d.]+t?|Lib)[\\/](threading|queue|multiprocessing[\\/]\w+)\.py$/;

function readFrame(text: string): Frame[] {
  // py-spy puts each process's command line above its stacks.
  if (/^process \d+:/.test(text)) return [];
  const [, name = '', file, line] = /^(\S+) \((.+?)(?::(\d+))?\)$/.exec(text) ?? [];
  return file ? [{ name, file, line: Number(line) || undefined }] : [];
}

/** Python stacks as lines of `outer (file:line);inner (file:line) count`. */
function readFolded(text: string): Sample[] {
  return text.split(/\r?\n/).flatMap((line) => {
    const gap = line.lastIndexOf(' ');
    const count = Number(line.slice(gap + 1));
    const stack = line.slice(0, gap).split(';').flatMap(readFrame);
    const leaf = stack.at(-1)?.file;
    return leaf && count > 0 && !HANDING_OVER.test(leaf) ? [{ stack, cost: count, count }] : [];
  });
}

export async function readFoldedFiles({ folder }: Job): Promise<Recording> {
  const files = await glob('*.folded', { cwd: folder, absolute: true });
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return { samples: texts.flatMap(readFolded), files };
}
