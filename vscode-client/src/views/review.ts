import { basename } from "node:path";
import {
  type Command,
  commands,
  type Disposable,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  type WorkspaceFolder,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import { REVISION_SCHEME, type Review, type ReviewChange, type ReviewParams } from "../protocol";
import type { Server } from "../server/server";
import { folderParams, hasProfile, type Session } from "../session";
import { answered, command } from "../ui/commands";
import { plain } from "../ui/text";
import { type Content, EMPTY, noteRow, type Row, RowsView, spotRow } from "./tree";

const VIEW = "hotlens.review";
const AFTER_EDIT_MILLISECONDS = 1000;
const BUILD_OUTPUT = /\.(o|a|d|so|dwo|obj|rlib|rmeta|log|tmp|lock|profraw)$|\/\.ninja_\w+$/;
const NO_PROFILE =
  "A review ranks changes by a profile, and none is loaded. Select a profile first.";

/** The changes since a base, hottest first, kept up to date while the view is visible. */
export function registerReviewView(session: Session): Disposable[] {
  const { server } = session;
  let subject: ReviewParams | undefined;
  const view = new RowsView(VIEW, async () =>
    subject ? content(await server.request("hotlens/review", subject)) : EMPTY,
  );
  const refresh = new Debounced(AFTER_EDIT_MILLISECONDS, view.refresh);
  let watcher: Disposable | undefined;
  const follow = (next: ReviewParams | undefined): void => {
    subject = next;
    watcher?.dispose();
    watcher = next && watchFiles(refresh.trigger);
    view.refresh();
  };
  return [
    view,
    refresh,
    { dispose: () => watcher?.dispose() },
    server.onDidChange(() =>
      server.outage?.cause === "off" ? follow(undefined) : refresh.trigger(),
    ),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === "file") {
        refresh.trigger();
      }
    }),
    workspace.registerTextDocumentContentProvider(REVISION_SCHEME, {
      provideTextDocumentContent: async (uri) =>
        (await server.request("hotlens/revisionText", { uri: uri.toString() })).text,
    }),
    command("review", async () => {
      const folder = session.folderFor();
      const status = session.statusOf(folder);
      if (status && status.state !== "loading" && !hasProfile(status)) {
        throw new Error(NO_PROFILE);
      }
      follow({ ...folderParams(folder), base: await pickBase(server, folder) });
      await commands.executeCommand(`${VIEW}.focus`);
    }),
    command("refreshReview", view.refresh),
  ];
}

/**
 * Closed files change through the Explorer, a shell or git. What a build writes is ignored, or the
 * view would wait for the build to end. A folder that is moved or deleted has one event, for itself.
 */
function watchFiles(changed: () => void): Disposable {
  const watcher = workspace.createFileSystemWatcher("**/*");
  const unlessBuilt = (uri: Uri): void => {
    if (!BUILD_OUTPUT.test(uri.path)) {
      changed();
    }
  };
  watcher.onDidChange(unlessBuilt);
  watcher.onDidCreate(unlessBuilt);
  watcher.onDidDelete(unlessBuilt);
  return watcher;
}

async function pickBase(server: Server, folder: WorkspaceFolder): Promise<string> {
  const { revisions } = await server.request("hotlens/revisions", folderParams(folder));
  if (revisions.length === 0) {
    throw new Error(`A review compares with a git commit, and ${folder.name} has none.`);
  }
  const title = "Review Hot Paths";
  const items = [
    ...revisions.map(({ name, description }) => ({
      label: plain(name),
      description: plain(description),
      iconPath: new ThemeIcon("git-commit"),
      base: async () => name,
    })),
    {
      label: "Another Revision…",
      iconPath: new ThemeIcon("edit"),
      alwaysShow: true,
      base: () =>
        answered(
          window.showInputBox({
            title,
            prompt: "A branch, tag or commit, or a range such as main..topic",
          }),
        ),
    },
  ];
  const options = { title, placeHolder: "Review the changes since…", matchOnDescription: true };
  return (await answered(window.showQuickPick(items, options))).base();
}

function content({ base, summary, changes, notes }: Review): Content {
  const noteRows = (severe: boolean) =>
    notes.filter(({ severity }) => (severity === "error") === severe).map(noteRow);
  return {
    description: base.includes("..") ? base : `since ${base}`,
    message: summary,
    rows: [
      ...noteRows(true),
      ...changes.map((change) => changeRow(change, base)),
      ...noteRows(false),
    ],
  };
}

function changeRow(change: ReviewChange, base: string): Row {
  const row = spotRow({ ...change.spot, line: change.hottestLine });
  const click = openChange(change, base);
  if (click) {
    row.command = click;
  }
  if (change.uses.length > 0) {
    row.collapsibleState = TreeItemCollapsibleState.Collapsed;
    row.children = () => change.uses.map(spotRow);
  }
  return row;
}

/** The diff, or the one side that a deleted file has. A new file's row needs nothing special. */
function openChange(change: ReviewChange, base: string): Command | undefined {
  const { spot, baseUri, baseLine, hottestLine } = change;
  if (!baseUri) {
    return undefined;
  }
  const before = Uri.parse(baseUri);
  if (!spot.uri) {
    return { title: "Open", command: "vscode.open", arguments: [before, atLine(baseLine)] };
  }
  const after = Uri.parse(spot.uri);
  const sides = after.scheme === REVISION_SCHEME ? base : `${base} ↔ now`;
  const args = [before, after, `${basename(after.fsPath)} (${sides})`, atLine(hottestLine)];
  return { title: "Open Diff", command: "vscode.diff", arguments: args };
}
