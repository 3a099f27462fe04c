import type { Ready } from "../src/pages/messages";
import type { Note } from "../src/protocol";

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

/** Strings become text nodes, so a hostile name is never read as HTML. */
type Child = Node | string;

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

export function noteList(notes: Note[]): HTMLElement[] {
  return notes.map(({ severity, text }) => html("p", { className: `note ${severity}` }, text));
}

export function table(className: string, headings: string[], rows: HTMLElement[]): HTMLElement {
  const head = html("tr", {}, ...headings.map((heading) => html("th", {}, heading)));
  const body = html("tbody", {});
  for (const row of rows) {
    body.append(row);
  }
  return html("table", { className }, html("thead", {}, head), body);
}

/** Calls `render` with each state that the extension sends; the result sends it an action. */
export function connect<State, Action>(render: (state: State) => void): (action: Action) => void {
  const extension = acquireVsCodeApi();
  window.addEventListener("message", (event: MessageEvent<State>) => render(event.data));
  extension.postMessage({ type: "ready" } satisfies Ready);
  return (action) => extension.postMessage(action);
}
