import flamegraph from "d3-flame-graph";
import { select } from "d3-selection";
import type { ProfilePageFrame } from "../src/protocol";
import { html } from "./dom";

const HELP = "Click a frame to zoom in and see its source.";
const ROW_PIXELS = 20;
const MATCH_COLOR = "#8fd0ff";
const NO_SOURCE_COLOR = "#c4c0ba";

/** The flame graph, callers above callees. It keeps its zoom and search while its data is the same. */
export class FlameSection {
  private readonly canvas = html("div", { className: "flame" });
  private readonly details = html("p", { className: "hint details" }, HELP);
  private readonly matches = html("span", { className: "hint" });
  private readonly search = html("input", {
    type: "search",
    placeholder: "Search frames",
    ariaLabel: "Search frames",
    oninput: () => this.chart.search(this.search.value),
  });
  private readonly reset = html(
    "button",
    { className: "secondary", onclick: () => this.chart.resetZoom() },
    "Reset Zoom",
  );
  readonly element = html(
    "section",
    { hidden: true },
    html("h2", {}, "Flame graph"),
    html("div", { className: "controls" }, this.search, this.reset, this.matches),
    this.details,
    this.canvas,
  );

  private readonly chart = flamegraph<ProfilePageFrame>()
    .inverted(true)
    .cellHeight(ROW_PIXELS)
    .minFrameSize(1)
    .transitionDuration(0)
    .resetHeightOnZoom(true)
    .label(({ data }) => data.tooltip)
    .color(({ data, highlight }) => (highlight ? MATCH_COLOR : frameColor(data)))
    .setSearchMatch(({ data }, term) => term !== "" && contains(data.name, term))
    .setSearchHandler((found, sum, total) => this.showMatches(found.length, sum / total))
    .setDetailsHandler((text) => this.details.replaceChildren(text ?? HELP));
  private shown: string | undefined;

  constructor(goToSource: (uri: string, line: number) => void) {
    this.chart.onClick(({ data }) => data.uri && goToSource(data.uri, data.line));
    new ResizeObserver(() => {
      const width = this.canvas.clientWidth;
      if (width > 0 && width !== this.chart.width()) {
        this.chart.width(width).update();
      }
    }).observe(this.canvas);
  }

  show(root: ProfilePageFrame | undefined): void {
    const json = JSON.stringify(root);
    this.element.hidden = !root;
    if (root && json !== this.shown) {
      this.canvas.replaceChildren();
      this.chart.width(this.canvas.clientWidth);
      select(this.canvas).datum(root).call(this.chart);
      this.chart.search(this.search.value);
    }
    this.shown = json;
  }

  private showMatches(frames: number, share: number): void {
    const noun = frames === 1 ? "frame" : "frames";
    const text = `${frames} ${noun}, ${(100 * share).toFixed(1)}% of the total`;
    this.matches.textContent = this.search.value ? text : "";
  }
}

function contains(name: string, term: string): boolean {
  return name.toLowerCase().includes(term.toLowerCase());
}

/** A function has the same warm, light colour wherever it appears; black text suits them all. */
function frameColor({ name, uri }: ProfilePageFrame): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
  return uri ? `hsl(${14 + (hash % 34)} 92% ${66 + (hash % 9)}%)` : NO_SOURCE_COLOR;
}
