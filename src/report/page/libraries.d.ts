declare module '*.css';

// The library ships no types. These are the parts that the page uses.
declare module 'd3-flame-graph' {
  interface FlameGraph<Frame> {
    (selection: unknown): void;
    width(pixels: number): this;
    cellHeight(pixels: number): this;
    minFrameSize(pixels: number): this;
    resetHeightOnZoom(reset: boolean): this;
    transitionDuration(milliseconds: number): this;
    inverted(rootOnTop: boolean): this;
    sort(byName: boolean): this;
    setLabelHandler(label: (node: { data: Frame }) => string): this;
    setColorMapper(colour: (node: { data: Frame }) => string): this;
    setDetailsElement(element: HTMLElement): this;
  }
  export default function flamegraph<Frame>(): FlameGraph<Frame>;
}
