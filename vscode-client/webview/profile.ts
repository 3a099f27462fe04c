import "./page.css";
import "./profile.css";
import type { ProfileAction, ProfileState } from "../src/pages/messages";
import type { ProfilePage, Spot } from "../src/protocol";
import { curveSection } from "./curve";
import { connect, html, noteList, table } from "./dom";
import { FlameSection } from "./flame";

const send = connect<ProfileState, ProfileAction>(render);
const goToSource = (uri: string, line: number) => send({ type: "goToSource", uri, line });

const overview = html("div", {});
const flame = new FlameSection(goToSource);
const functions = html("section", {});

function render(state: ProfileState): void {
  if ("error" in state) {
    const error = noteList([{ severity: "error", text: state.error }]);
    document.body.replaceChildren(...error, button("Open as Text", "openAsText", "secondary"));
    return;
  }
  const { page } = state;
  if (!overview.isConnected) {
    document.body.replaceChildren(overview, flame.element, functions);
  }
  const focused = document.activeElement?.id;
  const comparison = paragraphs("comparison", page.run?.comparison);
  overview.replaceChildren(header(page), ...comparison, ...noteList(page.notes), summary(page));
  flame.show(page.flame);
  const { whole, outside, unlisted } = page.run ?? {};
  functions.replaceChildren(
    html("h2", {}, "Top functions"),
    ...paragraphs("whole", whole && `In all: ${whole}`, outside),
    functionTable(page.functions),
    ...paragraphs("hint", unlisted && `And ${unlisted}.`),
  );
  document.getElementById(focused ?? "")?.focus();
}

function paragraphs(className: string, ...texts: (string | undefined)[]): HTMLElement[] {
  return texts.flatMap((text) => (text ? [html("p", { className }, text)] : []));
}

function header(page: ProfilePage): HTMLElement {
  const badge = (text: string) => html("span", { className: "badge", role: "status" }, text);
  const load = button("Load", "load", "");
  const actions =
    page.role === "active"
      ? [badge("Loaded")]
      : page.role === "baseline"
        ? [badge("Baseline"), load]
        : [load, button("Set as Baseline", "setAsBaseline", "secondary")];
  return html("header", {}, html("h1", {}, page.title), ...actions);
}

function button(label: string, type: "load" | "setAsBaseline" | "openAsText", className: string) {
  return html("button", { className, onclick: () => send({ type }) }, label);
}

function summary({ facts, curve }: ProfilePage): HTMLElement {
  const rows = facts.flatMap(({ label, value }) => [html("dt", {}, label), html("dd", {}, value)]);
  const about = html("section", {}, html("h2", {}, "What it is"), html("dl", {}, ...rows));
  const cutoffs = curve?.points.length
    ? [curveSection(curve, (setting, cutoff) => send({ type: "setCutoff", setting, cutoff }))]
    : [];
  return html("div", { className: "columns" }, about, ...cutoffs);
}

function functionTable(spots: Spot[]): HTMLElement {
  if (spots.length === 0) {
    return html("p", { className: "hint" }, "No function has a count.");
  }
  const largest = Math.max(...spots.map((spot) => spot.share));
  const totals = spots.some((spot) => spot.columns?.total !== undefined);
  const number = (text: string) => html("td", { className: "number" }, text);
  const rows = spots.map((spot) => {
    const { self, count, total, where } = spot.columns ?? {
      self: `${(100 * spot.share).toFixed(1)}%`,
      count: spot.description,
      where: "",
    };
    const bar = html("div", { className: `bar ${spot.level ?? ""}` });
    bar.style.width = `${largest > 0 ? (100 * spot.share) / largest : 0}%`;
    return html(
      "tr",
      { title: spot.tooltip },
      html("td", {}, functionName(spot)),
      number(self),
      html("td", { className: "bars" }, bar),
      number(count),
      ...(totals ? [number(total ?? "")] : []),
      html("td", { className: "hint" }, where),
    );
  });
  return table(
    "functions",
    ["Function", "Self", "", "Count", ...(totals ? ["Total"] : []), "Where"],
    rows,
  );
}

function functionName({ label, uri, line }: Spot): HTMLElement {
  return uri
    ? html("button", { className: "link", onclick: () => goToSource(uri, line) }, label)
    : html("span", {}, label);
}
