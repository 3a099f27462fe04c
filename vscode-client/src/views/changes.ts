import {
  commands,
  type Disposable,
  ThemeColor,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import type { Changes, ChangesRow, StatusFolder } from "../protocol";
import { folderParams, type Session } from "../session";
import { type Content, EMPTY, noteRow, type Row, RowsView } from "./tree";

export const CHANGES_VIEW = "hotlens.changes";
const ROWS = 100;
const AFTER_EDIT_MILLISECONDS = 1000;

const ICONS: Record<string, [icon: string, color: string]> = {
  faster: ["arrow-down", "charts.green"],
  gone: ["remove", "charts.green"],
  slower: ["arrow-up", "charts.red"],
  new: ["add", "charts.red"],
};

/** What got faster or slower since the baseline. The view shows only while there is one. */
export function registerChangesView(session: Session): Disposable[] {
  const view = new RowsView(CHANGES_VIEW, async () => {
    const { folder, status, server } = session;
    if (!folder || !baselineOf(status)) {
      return EMPTY;
    }
    const params = { ...folderParams(folder), limit: ROWS };
    const changes = await server.request("hotlens/changes", params);
    return { ...content(changes), description: `since ${baselineOf(status)}` };
  });
  const afterEdit = new Debounced(AFTER_EDIT_MILLISECONDS, view.refresh);
  return [
    view,
    afterEdit,
    session.onDidChange(() => {
      void commands.executeCommand("setContext", "hotlens.compared", !!baselineOf(session.status));
      view.refresh();
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === "file") {
        afterEdit.trigger();
      }
    }),
  ];
}

/** The label of a folder's baseline, if it has one. */
export function baselineOf(status: StatusFolder | undefined): string | undefined {
  return status?.profiles.find((profile) => profile.baseline)?.label;
}

function content(changes: Changes): Content {
  const { summary, notes, functions, libraries, lines, optimisations } = changes;
  if (!summary) {
    return { rows: [], message: notes.map((note) => note.text).join(" ") };
  }
  const rows = [
    ...functions.map(changeRow),
    ...group("Lost optimisations", optimisations),
    ...group("In libraries", libraries),
    ...group("Lines", lines),
  ];
  const nothing = rows.length === 0 ? " No function or line changed." : "";
  return { message: `${summary}.${nothing}`, rows: [...notes.map(noteRow), ...rows] };
}

function group(label: string, changes: ChangesRow[]): Row[] {
  const row = {
    id: label,
    label,
    description: String(changes.length),
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    children: () => changes.map(changeRow),
  };
  return changes.length > 0 ? [row] : [];
}

function changeRow({ label, description, tooltip, uri, line, verdict }: ChangesRow): Row {
  const [icon, color] = ICONS[verdict] ?? ["dash", "foreground"];
  const row: Row = { label, description, tooltip };
  row.iconPath = new ThemeIcon(icon, new ThemeColor(color));
  if (uri) {
    const place = [Uri.parse(uri), atLine(line)];
    row.command = { title: "Go to Source", command: "vscode.open", arguments: place };
  }
  return row;
}
