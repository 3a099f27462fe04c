import { basename } from "node:path";
import {
  type Command,
  type Disposable,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  type WorkspaceFolder,
  workspace,
} from "vscode";
import type { StatusProfile, StatusQuestion } from "../protocol";
import type { Server } from "../server/server";
import { folderParams, type Session } from "../session";
import { settingPath } from "../settings";
import { loadProfiles, selectFiles } from "../tasks/select";
import { command, commandId } from "../ui/commands";
import { type Content, EMPTY, noteRow, type Row, RowsView } from "./tree";

/** The row's buttons, which package.json picks by `contextValue`, act on `files`. */
interface ProfileRow extends Row {
  contextValue: "loadedProfile" | "baselineProfile" | "foundProfile";
  files: Uri[];
}

/** What is loaded, what is wrong with it, and what else could be loaded. */
export function registerProfilesView(session: Session): Disposable[] {
  const { server } = session;
  const view = new RowsView("hotlens.profiles", () => content(session));
  return [
    view,
    session.onDidChange(view.refresh),
    command("reload", () => server.execute("hotlens.reload", folderParams(session.folderFor()))),
    command("unload", () => server.execute("hotlens.unload", folderParams(session.folderFor()))),
    command("activate", (kind: string) =>
      server.execute("hotlens.activate", { ...folderParams(session.folderFor()), kind }),
    ),
    command("loadOlderRun", (folder: WorkspaceFolder) =>
      server.execute("hotlens.loadOlderRun", folderParams(folder)),
    ),
    command("loadRow", (row: ProfileRow) => loadProfiles(session, session.folderFor(), row.files)),
    command("setRowAsBaseline", (row: ProfileRow) =>
      selectFiles(session.folderFor(), "baseline", row.files),
    ),
  ];
}

function content({ server, folder, status }: Session): Content {
  if (!folder || !status || status.profiles.length + status.notes.length === 0) {
    return EMPTY;
  }
  const explain = uiCommand("explain");
  return {
    description: workspace.workspaceFolders?.length === 1 ? undefined : folder.name,
    rows: [
      ...status.profiles.map((profile) => loadedRow(folder, profile)),
      ...status.questions.map((question) => questionRow(folder, question)),
      ...status.notes.map((note) => ({
        ...noteRow(note),
        command: note.actions ? uiCommand("offerNote", folder, note) : explain,
      })),
      {
        id: "others",
        label: "Other profiles",
        collapsibleState: TreeItemCollapsibleState.Collapsed,
        children: () => otherRows(server, folder),
      },
    ],
  };
}

function loadedRow(folder: WorkspaceFolder, profile: StatusProfile): ProfileRow {
  const files = profile.files.map((file) => Uri.parse(file));
  const binaries = profile.binaries.map((file) => Uri.parse(file));
  const role = profile.baseline ? "baseline" : profile.active ? "shown" : "click to show";
  const icon = profile.baseline ? "git-compare" : profile.active ? "eye" : "eye-closed";
  const switchable = !profile.active && !profile.baseline;
  return {
    id: `${profile.kind} ${profile.baseline}`,
    label: profile.label,
    description: profile.description,
    tooltip: `${profile.label} (${role})\n${profile.description}`,
    iconPath: new ThemeIcon(icon),
    contextValue: profile.baseline ? "baselineProfile" : "loadedProfile",
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    ...(switchable && { command: uiCommand("activate", profile.kind) }),
    files,
    children: () => [
      ...files.map((file) => fileRow(folder, file, "graph", uiCommand("openProfile", file))),
      ...binaries.map((file) => fileRow(folder, file, "file-binary", uiCommand("selectBinary"))),
    ],
  };
}

async function otherRows(server: Server, folder: WorkspaceFolder): Promise<Row[]> {
  const { profiles } = await server.request("hotlens/candidates", folderParams(folder));
  const rows = profiles
    .filter(({ loaded }) => !loaded)
    .map(({ uri, description }): ProfileRow => {
      const file = Uri.parse(uri);
      const row = fileRow(folder, file, "graph", uiCommand("openProfile", file));
      return { ...row, description, contextValue: "foundProfile", files: [file] };
    });
  return rows.length > 0 ? rows : [{ label: "", description: "None was found" }];
}

function fileRow(folder: WorkspaceFolder, file: Uri, icon: string, click: Command): Row {
  return {
    label: basename(file.fsPath),
    tooltip: settingPath(folder, file),
    iconPath: new ThemeIcon(icon),
    command: click,
  };
}

function questionRow(folder: WorkspaceFolder, question: StatusQuestion): Row {
  return {
    label: question.text,
    tooltip: question.text,
    iconPath: new ThemeIcon("question"),
    command: uiCommand("answerQuestion", folder, question),
  };
}

function uiCommand(name: string, ...args: unknown[]): Command {
  return { title: "", command: commandId(name), arguments: args };
}
