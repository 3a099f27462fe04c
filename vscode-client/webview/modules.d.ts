declare module "*.css";

// The package has no types of its own. These are for the part that we use.
declare module "d3-flame-graph" {
  interface Node<T> {
    data: T;
    highlight?: boolean;
  }

  interface Chart<T> {
    (selection: unknown): void;
    width(): number;
    width(pixels: number): this;
    cellHeight(pixels: number): this;
    minFrameSize(pixels: number): this;
    transitionDuration(milliseconds: number): this;
    inverted(inverted: boolean): this;
    resetHeightOnZoom(reset: boolean): this;
    label(text: (node: Node<T>) => string): this;
    color(color: (node: Node<T>) => string): this;
    onClick(handler: (node: Node<T>) => void): this;
    setSearchMatch(matches: (node: Node<T>, term: string) => boolean): this;
    setSearchHandler(handler: (found: Node<T>[], sum: number, total: number) => void): this;
    setDetailsHandler(handler: (text: string | null) => void): this;
    search(term: string): void;
    resetZoom(): void;
    update(): void;
  }

  export default function flamegraph<T>(): Chart<T>;
}
