import type { ProfilePageCurve, ProfilePagePoint } from "../src/protocol";
import { html, svg } from "./dom";

type Setting = "hotCutoff" | "coldCutoff";

const PLOT = { width: 520, height: 230, left: 46, right: 506, top: 14, bottom: 192 };
const MAX_COUNT_TICKS = 5;
const LABELLED_CUTOFFS = [100_000, 500_000, 900_000, 990_000, 999_999];

const exact = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** The summary's minimum count at each cutoff, with both thresholds and their controls. */
export function curveSection(
  curve: ProfilePageCurve,
  setCutoff: (setting: Setting, cutoff: number) => void,
): HTMLElement {
  const control = (label: string, setting: Setting) => {
    const cutoffs = new Set([...curve.points.map((point) => point.cutoff), curve[setting]]);
    const options = [...cutoffs]
      .sort((a, b) => a - b)
      .map((cutoff) => html("option", { value: String(cutoff) }, percent(cutoff)));
    const select = html("select", { id: setting }, ...options);
    select.value = String(curve[setting]);
    select.onchange = () => setCutoff(setting, Number(select.value));
    return html("label", {}, label, select);
  };
  const controls = [control("Hot cutoff", "hotCutoff"), control("Cold cutoff", "coldCutoff")];
  return html(
    "section",
    {},
    html("h2", {}, "Cutoffs"),
    plot(curve),
    html("div", { className: "controls" }, ...controls),
  );
}

function percent(cutoff: number): string {
  return `${cutoff / 10_000}%`;
}

/** Cutoffs crowd towards 100%, so they are spaced evenly. Counts are on a log scale. */
function plot({ points, hotThreshold, coldThreshold }: ProfilePageCurve): SVGElement {
  const largest = Math.max(10, hotThreshold, ...points.map((point) => point.minCount));
  const decades = Math.ceil(Math.log10(largest));
  const x = (index: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / points.length;
  const y = (count: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(Math.max(1, count))) / decades;
  const corners = points.map((point, index) => `${x(index)},${y(point.minCount)}`);
  const caption = "The smallest count among the largest that make up this share of the total";
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, "aria-label": caption },
    ...countTicks(decades).flatMap((count) => [
      rule("grid", y(count)),
      label("end", PLOT.left - 6, y(count) + 4, compact.format(count)),
    ]),
    ...points.flatMap(({ cutoff }, index) =>
      LABELLED_CUTOFFS.includes(cutoff) ? [label("middle", x(index), 208, percent(cutoff))] : [],
    ),
    label("middle", (PLOT.left + PLOT.right) / 2, 226, caption),
    rule("threshold hot", y(hotThreshold)),
    label("end", PLOT.right, y(hotThreshold) - 5, `hot ≥ ${exact.format(hotThreshold)}`, "hot"),
    rule("threshold cold", y(coldThreshold)),
    label(
      "start",
      PLOT.left + 4,
      y(coldThreshold) - 5,
      `cold ≤ ${exact.format(coldThreshold)}`,
      "cold",
    ),
    svg("polyline", { points: corners.join(" ") }),
    ...points.map((point, index) => dot(point, x(index), y(point.minCount))),
  );
}

function countTicks(decades: number): number[] {
  const step = Math.ceil(decades / MAX_COUNT_TICKS);
  return Array.from({ length: Math.floor(decades / step) + 1 }, (_, tick) => 10 ** (tick * step));
}

function rule(className: string, y: number): SVGElement {
  return svg("line", { class: className, x1: PLOT.left, x2: PLOT.right, y1: y, y2: y });
}

function label(anchor: string, x: number, y: number, text: string, className = ""): SVGElement {
  return svg("text", { class: className, "text-anchor": anchor, x, y }, text);
}

function dot({ cutoff, minCount, numCounts }: ProfilePagePoint, cx: number, cy: number) {
  const counts = `${exact.format(numCounts)} counts of ${exact.format(minCount)} or more`;
  return svg("circle", { cx, cy, r: 3.5 }, svg("title", {}, `${percent(cutoff)}: ${counts}`));
}
