import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { clip, shown, withoutWorkflowCommands, type Span, type Text, type Tone } from './text.ts';

const MARKS: Record<Tone, string> = {
  bad: '✗',
  error: '!',
  unsure: '?',
  good: '✓',
  fast: '✓',
  warning: '!',
  neutral: ' ',
};

/** Most cells hold only figures, and segmenting tens of thousands of them would take seconds. */
function widthOf(text: string): number {
  return /^[ -~µ−–…×·─-╿▁-█●]*$/.test(text) ? text.length : stringWidth(text);
}

/** Done span by span as well as on the whole output, because it changes a cell's width. */
const printable = (span: Span) => withoutWorkflowCommands(shown(span));

export const textWidth = (text: Text): number =>
  text.reduce((sum, span) => sum + widthOf(printable(span)), 0);

/** Shortens the longest span first, which is the name and not the remarks after it. */
export function narrowed(text: Text, width: number): Text {
  const spans = text.map((span) => ({ ...span }));
  for (let excess = textWidth(spans) - width; excess > 0; excess = textWidth(spans) - width) {
    const longest = spans.reduce((a, b) => (b.text.length > a.text.length ? b : a));
    if (longest.text.length <= 1) break;
    const cut = Math.ceil(Math.min(excess, longest.text.length) / 2);
    longest.text = clip(longest.text, Math.max(1, longest.text.length - cut));
  }
  return spans;
}

export function createPalette(colour: boolean) {
  const colours = picocolors.createColors(colour);
  const tones = {
    bad: colours.red,
    error: colours.red,
    unsure: colours.yellow,
    good: colours.green,
    fast: colours.green,
    warning: colours.yellow,
    neutral: String,
  };
  const styles = {
    plain: String,
    strong: colours.bold,
    code: colours.cyan,
    quoted: colours.cyan,
    commit: colours.yellow,
  };
  return {
    bold: colours.bold,
    dim: colours.dim,
    tones,
    mark: (tone: Tone) => tones[tone](MARKS[tone]),
    paint: (text: Text) =>
      text.reduce((line, span) => line + styles[span.style](printable(span)), ''),
  };
}

export type Palette = ReturnType<typeof createPalette>;
