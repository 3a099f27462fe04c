import {
  type Disposable,
  ThemeColor,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import type { Remarks, RemarksRow } from "../protocol";
import { folderParams, type Session } from "../session";
import { type Content, EMPTY, noteRow, type Row, RowsView } from "./tree";

const AFTER_EDIT_MILLISECONDS = 1000;

const ICONS: Record<string, string> = {
  loop: "sync",
  call: "call-outgoing",
  load: "database",
  spill: "layers",
};

/** What the compiler could not optimise in hot code, hottest first. */
export function registerRemarksView(session: Session): Disposable[] {
  const view = new RowsView("hotlens.remarks", async () => {
    const { folder, server } = session;
    return folder ? content(await server.request("hotlens/remarks", folderParams(folder))) : EMPTY;
  });
  const afterEdit = new Debounced(AFTER_EDIT_MILLISECONDS, view.refresh);
  return [
    view,
    afterEdit,
    session.onDidChange(view.refresh),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === "file") {
        afterEdit.trigger();
      }
    }),
  ];
}

function content({ summary, remarks, notes }: Remarks): Content {
  if (!summary) {
    return { rows: [], message: notes.map((note) => note.text).join(" ") };
  }
  return { message: summary, rows: [...notes.map(noteRow), ...remarks.map(remarkRow)] };
}

function remarkRow(remark: RemarksRow): Row {
  const { label, description, topic, reasons, advice, uri, line, doubtful } = remark;
  const details = [
    ...reasons.map((reason) => detailRow(reason, "comment")),
    ...(advice ? [detailRow(advice, "lightbulb")] : []),
  ];
  const place = [Uri.parse(uri), atLine(line)];
  return {
    label,
    description,
    tooltip: [label, description, ...details.map((row) => row.tooltip)].join("\n"),
    iconPath: doubtful
      ? new ThemeIcon("history", new ThemeColor("hotlens.stale"))
      : new ThemeIcon(ICONS[topic] ?? "warning", new ThemeColor("hotlens.hot")),
    command: { title: "Go to Source", command: "vscode.open", arguments: place },
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    children: () => details,
  };
}

function detailRow(text: string, icon: string): Row {
  return { label: text, tooltip: text, iconPath: new ThemeIcon(icon) };
}
