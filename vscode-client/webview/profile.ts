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
  overview.replaceChildren(header(page), ...noteList(page.notes), summary(page));
  flame.show(page.flame);
  functions.replaceChildren(html("h2", {}, "Top functions"), functionTable(page.functions));
  document.getElementById(focused ?? "")?.focus();
}

function header(page: ProfilePage): HTMLElement {
  const actions = page.loaded
    ? [html("span", { className: "badge" }, "Loaded")]
    : [button("Load", "load", ""), button("Set as Baseline", "setAsBaseline", "secondary")];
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
  const rows = spots.map((spot) => {
    const bar = html("div", { className: `bar ${spot.level ?? ""}` });
    bar.style.width = `${largest > 0 ? (100 * spot.share) / largest : 0}%`;
    const cells = [functionName(spot), spot.description, bar];
    return html("tr", { title: spot.tooltip }, ...cells.map((cell) => html("td", {}, cell)));
  });
  return table("functions", ["Function", "Count", "Share"], rows);
}

function functionName({ label, uri, line }: Spot): HTMLElement {
  return uri
    ? html("button", { className: "link", onclick: () => goToSource(uri, line) }, label)
    : html("span", {}, label);
}
