import flamegraph from "d3-flame-graph";
import { select } from "d3-selection";
import type { ProfilePageChange, ProfilePageFrame } from "../src/protocol";
import { html } from "./dom";

const HELP = "Click a frame to zoom in and see its source.";
const ROW_PIXELS = 20;
const MATCH_COLOR = "#e3a6ff";
const NO_SOURCE_COLOR = "#c4c0ba";
const MERGED_COLOR = "#e4e2de";
const SAME_COLOR = "#d8d8d8";
const UNKNOWN_CHANGE_COLOR = "#f2f2f2";
/** They also suit a comparison of cycles or of shares, which has no "faster". */
const CHANGE_LABELS = { faster: "less", same: "same", slower: "more", new: "new" };
const CHANGE_HUES: Record<string, number> = { faster: 210, slower: 6, new: 42 };
/** Less than this is not worth a remark after the search's result. */
const SMALL_SHARE = 0.01;

/** The flame graph, callers above callees. It keeps its zoom and search while its data is the same. */
export class FlameSection {
  private readonly canvas = html("div", { className: "flame" });
  private readonly details = html("p", { className: "hint details" }, HELP);
  private readonly matches = html("span", { className: "hint" });
  private readonly search = html("input", {
    type: "search",
    placeholder: "Search frames",
    ariaLabel: "Search frames",
    oninput: () => this.showMatches(),
  });
  private readonly reset = html(
    "button",
    { className: "secondary", onclick: () => this.chart.resetZoom() },
    "Reset Zoom",
  );
  private readonly byChange = html("input", {
    type: "checkbox",
    checked: true,
    onchange: () => this.chart.update(),
  });
  private readonly changeControls = html(
    "div",
    { className: "controls" },
    html("label", {}, this.byChange, "Color by change against the baseline"),
    ...Object.entries(CHANGE_LABELS).map(([verdict, label]) => swatch(verdict, label)),
  );
  readonly element = html(
    "section",
    { hidden: true },
    html("h2", {}, "Flame graph"),
    html("div", { className: "controls" }, this.search, this.reset, this.matches),
    this.changeControls,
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
    .color(({ data, highlight }) => (highlight ? MATCH_COLOR : this.colorOf(data)))
    .setSearchMatch(({ data }, term) => matches(data, term))
    .setDetailsHandler((text) => this.details.replaceChildren(text ?? HELP));
  private root: ProfilePageFrame | undefined;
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
      this.root = root;
      this.changeControls.hidden = !hasChange(root);
      this.canvas.replaceChildren();
      this.chart.width(this.canvas.clientWidth);
      select(this.canvas).datum(root).call(this.chart);
      this.showMatches();
    }
    this.shown = json;
  }

  private colorOf(frame: ProfilePageFrame): string {
    if (frame.merged) {
      return MERGED_COLOR;
    }
    return this.byChange.checked && !this.changeControls.hidden
      ? changeColor(frame.change)
      : frameColor(frame);
  }

  /** The chart's own sum leaves out what the zoom hides, so the share is worked out here. */
  private showMatches(): void {
    const term = this.search.value;
    this.chart.search(term);
    if (!this.root || term === "") {
      this.matches.textContent = "";
      return;
    }
    const found = sumUp(this.root, term);
    const whole = this.root.value;
    const percent = (value: number) => `${((100 * value) / whole).toFixed(1)}%`;
    const noun = found.frames === 1 ? "frame" : "frames";
    const unsearched =
      found.merged >= SMALL_SHARE * whole
        ? `; another ${percent(found.merged)} is in frames too small or deep to search`
        : "";
    this.matches.textContent = `${found.frames} ${noun}, ${percent(found.value)} of the total${unsearched}`;
  }
}

/** The tooltip starts with the name in full. */
function matches({ name, tooltip, merged }: ProfilePageFrame, term: string): boolean {
  const names = `${name}\n${tooltip.split(" · ")[0]}`;
  return term !== "" && !merged && names.toLowerCase().includes(term.toLowerCase());
}

/** A match inside another, as in recursion, adds a frame but no value. */
function sumUp(root: ProfilePageFrame, term: string) {
  const found = { frames: 0, value: 0, merged: 0 };
  const visit = (frame: ProfilePageFrame, inMatch: boolean) => {
    const match = matches(frame, term);
    found.frames += match ? 1 : 0;
    found.value += match && !inMatch ? frame.value : 0;
    found.merged += frame.merged && !inMatch ? frame.value : 0;
    for (const child of frame.children) {
      visit(child, inMatch || match);
    }
  };
  for (const child of root.children) {
    visit(child, false);
  }
  return found;
}

function hasChange(frame: ProfilePageFrame): boolean {
  return frame.change !== undefined || frame.children.some(hasChange);
}

/** Blue and red, which most colour-blind readers tell apart; deepest from a factor of four. */
function changeColor(change: ProfilePageChange | undefined): string {
  const hue = change && CHANGE_HUES[change.verdict];
  if (hue === undefined) {
    return change ? SAME_COLOR : UNKNOWN_CHANGE_COLOR;
  }
  const depth = Math.min(1, Math.abs(Math.log2(change?.ratio ?? 2)) / 2);
  return `hsl(${hue} 95% ${84 - 18 * depth}%)`;
}

function swatch(verdict: string, label: string): HTMLElement {
  const element = html("span", { className: "swatch" }, label);
  element.style.background = changeColor({ verdict });
  return element;
}

/** A function has the same warm, light colour wherever it appears; black text suits them all. */
function frameColor({ name, uri }: ProfilePageFrame): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
  return uri ? `hsl(${14 + (hash % 34)} 92% ${66 + (hash % 9)}%)` : NO_SOURCE_COLOR;
}
