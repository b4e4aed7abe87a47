import flamegraph from 'd3-flame-graph';
import { select } from 'd3-selection';
import type { StackCost } from '../../result.ts';
import { percent, signedPercent } from '../figures.ts';
import { plain, words } from '../text.ts';
import { element } from './element.ts';

interface Frame {
  name: string;
  /** Its cost on head with that of its callees, which is its width. */
  value: number;
  base: number;
  children: Frame[];
}

function frameTree(profile: readonly StackCost[]) {
  const frames = new Map<Frame, Map<string, Frame>>();
  const create = (name: string): Frame => {
    const frame = { name: plain(words(name)), value: 0, base: 0, children: [] };
    frames.set(frame, new Map());
    return frame;
  };
  const callee = (caller: Frame, name: string): Frame => {
    const known = frames.get(caller)?.get(name);
    if (known) return known;
    const frame = create(name);
    frames.get(caller)?.set(name, frame);
    caller.children.push(frame);
    return frame;
  };
  const root = create('all');
  for (const { stack, base, head } of profile) {
    let leaf = root;
    for (const frame of [root, ...stack.map((name) => (leaf = callee(leaf, name)))]) {
      frame.base += base;
      frame.value += head;
    }
  }
  const largest = [...frames.keys()].reduce(
    (most, { value, base }) => Math.max(most, Math.abs(value - base)),
    0,
  );
  return { root, largest };
}

export function addFlameGraph(parent: HTMLElement, profile: readonly StackCost[]): void {
  const { root, largest } = frameTree(profile);
  const caption =
    'Profile of head against base. Width is cost per operation on head; red calls cost more and blue ones less, so follow the red down. Click one to zoom.';
  const graph = element('div');
  const pointedAt = element('output');
  parent.append(
    element(
      'figure',
      { className: 'flames' },
      element('figcaption', {}, caption),
      graph,
      pointedAt,
    ),
  );

  const label = ({ name, value, base }: Frame) => {
    const moved = base > 0 ? `${signedPercent(value / base - 1)} against base` : 'not seen on base';
    return `${name}: ${percent(value / root.value)} of head, ${moved}`;
  };
  // Callees count, or a cost spread over a library's many functions would stay pale.
  const colour = ({ value, base }: Frame) => {
    const strength = Math.abs(value - base) / (largest || 1);
    return `hsl(${value > base ? 2 : 215} ${Math.min(90, strength * 200)}% ${88 - strength * 20}%)`;
  };
  const chart = flamegraph<Frame>()
    .width(graph.clientWidth)
    .cellHeight(20)
    .minFrameSize(8)
    .resetHeightOnZoom(true)
    .transitionDuration(0)
    .inverted(true)
    .sort(true)
    .setLabelHandler(({ data }) => label(data))
    .setColorMapper(({ data }) => colour(data))
    .setDetailsElement(pointedAt);
  select(graph).datum(root).call(chart);
}
