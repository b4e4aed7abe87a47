import type { StackCost } from '../result.ts';
import { tally, type Difference, type Placed } from './difference.ts';
import type { Place } from './source/place.ts';

const MOST_FRAMES = 300;
const DEEPEST = 32;
const LONGEST_NAME = 80;

/** From the first own function down, with each recursion shown as one call. */
function namesOf({ stack }: Placed): string[] {
  const path: Place[] = [];
  const firstOwn = stack.findIndex(({ own }) => own);
  for (const place of stack.slice(Math.max(0, firstOwn))) {
    const earlier = path.findIndex(({ id }) => id === place.id);
    if (earlier >= 0 && !place.name.startsWith('(')) path.length = earlier;
    path.push(place);
  }
  const names = path.slice(0, DEEPEST).map(({ name }) => name.slice(0, LONGEST_NAME));
  return names.length > 0 ? names : ['(running)'];
}

/** The stacks of a differential flame graph. The narrowest frames count with their callers. */
export function flameStacks({ samples }: Difference): StackCost[] {
  const withPaths = (sample: Placed) => {
    const names = namesOf(sample);
    return {
      cost: sample.cost,
      paths: names.map((_, index) => names.slice(0, index + 1).join('\n')),
    };
  };
  const all = { base: samples.base.map(withPaths), head: samples.head.map(withPaths) };
  const widest = [...tally(all, ({ paths }) => paths)]
    .sort(([, a], [, b]) => Math.max(b.base, b.head) - Math.max(a.base, a.head))
    .slice(0, MOST_FRAMES);
  const kept = new Set(widest.map(([path]) => path));
  const rounded = (cost: number) => Number(cost.toPrecision(4));
  return [
    ...tally(all, ({ paths }) => [paths.findLast((path) => kept.has(path)) ?? '(other)']),
  ].map(([path, { base, head }]) => ({
    stack: path.split('\n'),
    base: rounded(base),
    head: rounded(head),
  }));
}
