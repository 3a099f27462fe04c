import "./page.css";
import type { SupplementAction, SupplementOptions, SupplementState } from "../src/pages/messages";
import type { Supplement } from "../src/protocol";
import { connect, html, noteList, table } from "./dom";

const send = connect<SupplementState, SupplementAction>(render);

const strategy = html(
  "select",
  { id: "strategy" },
  html("option", { value: "llvm" }, "LLVM's: mark functions as hot or warm"),
  html("option", { value: "entry-count" }, "Entry count: scale by the samples"),
);
const scaleFactor = html("input", { type: "number", value: "1", min: "0", step: "any" });
const scaleFactorField = html("label", { hidden: true }, "Scale factor", scaleFactor);
const minCounters = html("input", {
  type: "number",
  min: "0",
  title: "--suppl-min-size-threshold",
});
const minCountersField = html("label", {}, "Fewest counters", minCounters);
const llvmVersion = html("input", { type: "number", min: "1", placeholder: "input's" });
const form = html(
  "fieldset",
  { className: "controls", onchange: preview },
  html("label", {}, "Strategy", strategy),
  scaleFactorField,
  minCountersField,
  html("label", {}, "LLVM version", llvmVersion),
);
const write = html(
  "button",
  { onclick: () => send({ type: "write", options: options() }) },
  "Write Profile…",
);
const intro = html("p", {});
const result = html("section", {});

function options(): SupplementOptions {
  return {
    strategy: strategy.value,
    ...(!scaleFactorField.hidden && { scaleFactor: Number(scaleFactor.value) }),
    minCounters: Math.floor(Number(minCounters.value)),
    ...(llvmVersion.value && { llvmVersion: Number(llvmVersion.value) }),
  };
}

/** Leaving a field for Write comes here first, so disabling Write would swallow that click. */
function preview(): void {
  scaleFactorField.hidden = strategy.value !== "entry-count";
  minCountersField.hidden = !scaleFactorField.hidden;
  send({ type: "preview", options: options() });
}

function render(state: SupplementState): void {
  if (!result.isConnected) {
    minCounters.value = String(state.minCounters);
    const header = html("header", {}, html("h1", {}, "Supplement Profile"), write);
    document.body.replaceChildren(header, intro, form, result);
  }
  intro.replaceChildren(
    "Lifts the functions of ",
    html("code", {}, state.profile),
    " that are hot in ",
    html("code", {}, state.samples),
    ". Nothing has been written yet.",
  );

  const content =
    "error" in state ? noteList([{ severity: "error", text: state.error }]) : plan(state.table);
  result.replaceChildren(...content);
}

function plan({ rows, changed, notes }: Supplement): HTMLElement[] {
  const lines = rows.map((row) => {
    const cells = [row.function, row.training, row.production, row.action, row.reason];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  });
  return [
    html("h2", {}, `${changed} ${changed === 1 ? "function" : "functions"} would be lifted`),
    ...noteList(notes),
    table("plan", ["Function", "Training", "Production", "Action", "Reason"], lines),
  ];
}
