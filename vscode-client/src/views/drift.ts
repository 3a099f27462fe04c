import {
  commands,
  type Disposable,
  StatusBarAlignment,
  ThemeIcon,
  TreeItem,
  Uri,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import type { Drift, DriftFunction, DriftParams } from "../protocol";
import { folderParams, hasProfile, type Session } from "../session";
import { command, commandId } from "../ui/commands";
import { FilePicker } from "../ui/pickFiles";
import { withProgress } from "../ui/progress";
import { plain } from "../ui/text";
import { EMPTY, noteRow, type Row, RowsView } from "./tree";

const AFTER_EDIT_MILLISECONDS = 600;
const SOURCES = "**/*.{c,h,cc,cpp,cxx,hh,hpp,hxx,inc,inl,def,ipp,tcc,m,mm,rs}";
const ICONS: Record<string, string> = {
  discarded: "error",
  gone: "trash",
  edited: "edit",
  shifted: "arrow-down",
};

/** The share of the profile that no longer fits, in the status bar, and the functions, in a view. */
export function registerDrift(session: Session): Disposable[] {
  const item = window.createStatusBarItem("drift", StatusBarAlignment.Left, -1);
  item.name = "Hotlens Drift";
  item.command = commandId("drift");
  let answer: Promise<Drift> | undefined;
  const view = new RowsView("hotlens.drift", async () => {
    const drift = await answer;
    return drift
      ? { rows: [...drift.functions.map(row), ...drift.notes.map(noteRow)], message: drift.summary }
      : EMPTY;
  });
  const refresh = async () => {
    const { folder } = session;
    const asked =
      folder && hasProfile(session.status)
        ? session.server.request("hotlens/drift", folderParams(folder))
        : undefined;
    answer = asked;
    view.refresh();
    // The view shows a failure.
    const drift = await asked?.catch(() => undefined);
    if (asked === answer) {
      item.text = `$(history) ${drift?.label ?? ""}`;
      item.tooltip = plain(drift?.summary ?? "");
      drift?.label ? item.show() : item.hide();
    }
  };
  const afterEdit = new Debounced(AFTER_EDIT_MILLISECONDS, refresh);
  const files = workspace.createFileSystemWatcher(SOURCES);
  const reveal = () => commands.executeCommand("hotlens.drift.focus");
  return [
    item,
    view,
    afterEdit,
    files,
    command("drift", reveal),
    command("exactDrift", async () => {
      await checkExactly(session);
      await Promise.all([refresh(), reveal()]);
    }),
    session.onDidChange(() => (hasProfile(session.status) ? afterEdit.trigger() : refresh())),
    workspace.onDidChangeTextDocument(
      ({ document }) => document.uri.scheme === "file" && afterEdit.trigger(),
    ),
    files.onDidChange(afterEdit.trigger),
    files.onDidCreate(afterEdit.trigger),
    files.onDidDelete(afterEdit.trigger),
  ];
}

/** The server keeps the exact answer until the code changes. */
async function checkExactly(session: Session): Promise<void> {
  const folder = session.folderFor();
  const unsaved = workspace.textDocuments.find(
    (each) => each.isDirty && ["c", "cpp", "rust"].includes(each.languageId),
  );
  if (unsaved) {
    throw new Error(
      `A compiler sees only what is saved. Save ${workspace.asRelativePath(unsaved.uri)} first.`,
    );
  }
  const picker = await FilePicker.of(session.server, folder);
  const [binary] = await picker.oneOr(
    "Check Drift Exactly: an instrumented build of today's code",
    ["binary"],
    [
      {
        label: "Replay the Compile",
        description: "runs the commands of compile_commands.json",
        iconPath: new ThemeIcon("run"),
        files: async () => [],
      },
    ],
  );
  const params: DriftParams = {
    ...folderParams(folder),
    ...(binary ? { newBinary: binary.toString() } : { replay: true }),
  };
  await withProgress("Checking drift", (_, token) =>
    session.server.request("hotlens/drift", params, token),
  );
}

function row({ name, state, description, reason, uri, line }: DriftFunction): Row {
  const item = new TreeItem(name);
  item.description = description;
  item.tooltip = `${name}: ${reason}`;
  item.iconPath = new ThemeIcon(ICONS[state] ?? "question");
  if (uri) {
    item.command = {
      title: "Go to Source",
      command: "vscode.open",
      arguments: [Uri.parse(uri), atLine(line)],
    };
  }
  return item;
}
