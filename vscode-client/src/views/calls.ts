import {
  commands,
  type Disposable,
  type TextEditor,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  window,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import type { Calls, CallsContext, CallsContextParams, LineParams } from "../protocol";
import { SCHEMES } from "../server/client";
import type { Server } from "../server/server";
import { hasProfile } from "../session";
import { command, commandId, cursorOf, lensCommand } from "../ui/commands";
import { type Content, EMPTY, type Row, RowsView, spotRow } from "./tree";

const VIEW = "hotlens.calls";
const FOLLOW_MILLISECONDS = 150;

/** The function at the cursor. A click on a row moves the cursor, and so walks the call graph. */
export function registerCallsView(server: Server): Disposable[] {
  let cursor: LineParams | undefined;
  const view = new RowsView(VIEW, async () => {
    const at = cursor;
    const ready = at && server.folders.some(hasProfile);
    return ready ? content(at, await server.request("hotlens/calls", at)) : EMPTY;
  });
  const refresh = new Debounced(FOLLOW_MILLISECONDS, view.refresh);
  const follow = (editor: TextEditor | undefined) => {
    const now = editor && SCHEMES.includes(editor.document.uri.scheme) && cursorOf(editor);
    if (now && (now.uri !== cursor?.uri || now.line !== cursor.line)) {
      cursor = now;
      refresh.trigger();
    }
  };
  follow(window.activeTextEditor);
  return [
    view,
    refresh,
    server.onDidChange(refresh.trigger),
    window.onDidChangeActiveTextEditor(follow),
    window.onDidChangeTextEditorSelection(() => follow(window.activeTextEditor)),
    command("callersAndCallees", () => commands.executeCommand(`${VIEW}.focus`)),
    command("selectContext", (params: CallsContextParams) =>
      server.execute("hotlens.selectContext", params),
    ),
    lensCommand("hotlens.ui.showCalls", async ({ uri, line }) => {
      follow(await window.showTextDocument(Uri.parse(uri), atLine(line)));
      await commands.executeCommand(`${VIEW}.focus`);
    }),
  ];
}

function content(at: LineParams, calls: Calls): Content {
  return {
    message: calls.reason,
    rows: [
      ...(calls.function ? [spotRow(calls.function)] : []),
      ...group("Callers", callRows(calls.callers, "call-incoming")),
      ...group("Callees", callRows(calls.callees, "call-outgoing")),
      ...group("Calling contexts", contextRows(at, calls.contexts)),
    ],
  };
}

function callRows(spots: Calls["callers"], icon: string): Row[] {
  return spots.map((spot) => ({ ...spotRow(spot), iconPath: new ThemeIcon(icon) }));
}

function group(label: string, rows: Row[]): Row[] {
  const collapsibleState = TreeItemCollapsibleState.Expanded;
  return rows.length > 0 ? [{ id: label, label, collapsibleState, children: () => rows }] : [];
}

function contextRows(at: LineParams, contexts: CallsContext[]): Row[] {
  if (contexts.length === 0) {
    return [];
  }
  const all = {
    label: "All contexts",
    description: "",
    tooltip: "Count this function's lines whoever called it",
    selected: contexts.every((context) => !context.selected),
  };
  return [
    contextRow(all, at),
    ...contexts.map((context) => contextRow(context, { ...at, context: context.id })),
  ];
}

function contextRow(context: Omit<CallsContext, "id">, params: CallsContextParams): Row {
  return {
    label: context.label,
    description: context.description,
    tooltip: context.tooltip,
    iconPath: new ThemeIcon(context.selected ? "pass-filled" : "circle-large-outline"),
    command: { title: "Show Counts", command: commandId("selectContext"), arguments: [params] },
  };
}
