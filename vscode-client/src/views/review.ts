import { basename } from "node:path";
import {
  type Command,
  commands,
  type Disposable,
  ThemeIcon,
  Uri,
  type WorkspaceFolder,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import { REVISION_SCHEME, type Review, type ReviewChange, type ReviewParams } from "../protocol";
import type { Server } from "../server/server";
import { folderParams, type Session } from "../session";
import { answered, command } from "../ui/commands";
import { plain } from "../ui/text";
import { type Content, EMPTY, noteRow, RowsView, spotRow } from "./tree";

const VIEW = "hotlens.review";
const AFTER_EDIT_MILLISECONDS = 1000;

/** The changes since a base, hottest first, kept up to date while the view is visible. */
export function registerReviewView(session: Session): Disposable[] {
  const { server } = session;
  let subject: ReviewParams | undefined;
  const view = new RowsView(VIEW, async () =>
    subject ? content(await server.request("hotlens/review", subject)) : EMPTY,
  );
  const refresh = new Debounced(AFTER_EDIT_MILLISECONDS, view.refresh);
  return [
    view,
    refresh,
    server.onDidChange(refresh.trigger),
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
      subject = { ...folderParams(folder), base: await pickBase(server, folder) };
      view.refresh();
      await commands.executeCommand(`${VIEW}.focus`);
    }),
    command("refreshReview", view.refresh),
  ];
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
      base: () => answered(window.showInputBox({ title, prompt: "A branch, tag or commit" })),
    },
  ];
  const options = { title, placeHolder: "Review the changes since…", matchOnDescription: true };
  return (await answered(window.showQuickPick(items, options))).base();
}

function content({ base, summary, changes, notes }: Review): Content {
  const rows = changes.map((change) => {
    const click = openChange(change, base);
    return { ...spotRow(change.spot), ...(click && { command: click }) };
  });
  return { description: `since ${base}`, message: summary, rows: [...rows, ...notes.map(noteRow)] };
}

/** The diff, or the one side that a deleted file has. A new file's row needs nothing special. */
function openChange({ spot, baseUri, baseLine }: ReviewChange, base: string): Command | undefined {
  if (!baseUri) {
    return undefined;
  }
  const before = Uri.parse(baseUri);
  if (!spot.uri) {
    return { title: "Open", command: "vscode.open", arguments: [before, atLine(baseLine)] };
  }
  const now = Uri.parse(spot.uri);
  const tab = `${basename(now.fsPath)} (${base} ↔ now)`;
  const args = [before, now, tab, atLine(spot.line)];
  return { title: "Open Diff", command: "vscode.diff", arguments: args };
}
