import {
  Disposable,
  EventEmitter,
  ThemeColor,
  ThemeIcon,
  type TreeDataProvider,
  TreeItem,
  type TreeView,
  Uri,
  window,
} from "vscode";
import { atLine } from "../editor/navigation";
import type { Note, Spot } from "../protocol";
import { messageOf, plain } from "../ui/text";

export interface Row extends TreeItem {
  children?: () => Row[] | Promise<Row[]>;
}

/** With no rows and no message, the view shows its welcome text from package.json. */
export interface Content {
  rows: Row[];
  message?: string | undefined;
  description?: string | undefined;
}

export const EMPTY: Content = { rows: [] };

/** A side bar view. VS Code asks for its content only while it is visible. */
export class RowsView implements TreeDataProvider<Row>, Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view: TreeView<Row>;

  constructor(
    id: string,
    private readonly load: () => Content | Promise<Content>,
  ) {
    this.view = window.createTreeView(id, { treeDataProvider: this });
  }

  readonly refresh = (): void => this.changed.fire();

  getTreeItem(row: Row): TreeItem {
    return row;
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) {
      return parent.children?.() ?? [];
    }
    const { rows, message, description } = await this.content();
    this.view.message = plain(message ?? "");
    this.view.description = description ?? "";
    return rows;
  }

  dispose(): void {
    Disposable.from(this.view, this.changed).dispose();
  }

  private async content(): Promise<Content> {
    try {
      return await this.load();
    } catch (error) {
      return { rows: [], message: messageOf(error) };
    }
  }
}

const LEVEL_ICONS: Record<string, string> = {
  hottest: "flame",
  hotter: "flame",
  hot: "circle-filled",
  warm: "circle-small-filled",
  cold: "circle-outline",
  stale: "history",
};

export function levelIcon({ level }: Spot): ThemeIcon {
  const icon = level && LEVEL_ICONS[level];
  return icon ? new ThemeIcon(icon, new ThemeColor(`hotlens.${level}`)) : new ThemeIcon("question");
}

/** A click goes to the source, if that is at hand. */
export function spotRow(spot: Spot): Row {
  const row = new TreeItem(spot.label);
  row.description = spot.description;
  row.tooltip = `${spot.tooltip}\n${spot.description}`;
  row.iconPath = levelIcon(spot);
  if (spot.uri) {
    const place = [Uri.parse(spot.uri), atLine(spot.line)];
    row.command = { title: "Go to Source", command: "vscode.open", arguments: place };
  }
  return row;
}

const NOTE_COLORS: Record<string, string> = {
  error: "problemsErrorIcon.foreground",
  warning: "problemsWarningIcon.foreground",
};

export function noteRow({ severity, text }: Note): Row {
  const color = new ThemeColor(NOTE_COLORS[severity] ?? "problemsInfoIcon.foreground");
  return { label: text, tooltip: text, iconPath: new ThemeIcon(severity, color) };
}
