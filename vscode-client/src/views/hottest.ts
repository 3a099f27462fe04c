import {
  type Disposable,
  EventEmitter,
  FileDecoration,
  Uri,
  type WorkspaceFolder,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import type { Hottest } from "../protocol";
import { folderParams, hasProfile, type Session } from "../session";
import { type Content, EMPTY, RowsView, spotRow } from "./tree";

const ROWS = 100;
const AFTER_EDIT_MILLISECONDS = 500;
const LISTS = ["functions", "lines", "files"] as const;

/** The three lists and the explorer's badges, which share one request for each folder. */
export function registerHottestViews(session: Session): Disposable[] {
  const answers = new Map<string, Promise<Hottest>>();
  const hottest = (folder: WorkspaceFolder | undefined) => {
    if (!folder || !hasProfile(session.statusOf(folder))) {
      return undefined;
    }
    const key = folder.uri.toString();
    const answer =
      answers.get(key) ??
      session.server.request("hotlens/hottest", { ...folderParams(folder), limit: ROWS });
    answers.set(key, answer);
    return answer;
  };
  const views = LISTS.map(
    (list) =>
      new RowsView(`hotlens.${list}`, async () => content(list, await hottest(session.folder))),
  );
  const refresh = () => {
    answers.clear();
    for (const view of views) {
      view.refresh();
    }
  };
  const afterEdit = new Debounced(AFTER_EDIT_MILLISECONDS, refresh);
  const badgesChanged = new EventEmitter<undefined>();
  return [
    ...views,
    afterEdit,
    badgesChanged,
    session.onDidChange(() => {
      refresh();
      badgesChanged.fire(undefined);
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === "file") {
        afterEdit.trigger();
      }
    }),
    window.registerFileDecorationProvider({
      onDidChangeFileDecorations: badgesChanged.event,
      provideFileDecoration: async (file) =>
        badge(file, await hottest(workspace.getWorkspaceFolder(file))),
    }),
  ];
}

function content(list: keyof Hottest, hottest: Hottest | undefined): Content {
  if (!hottest) {
    return EMPTY;
  }
  const rows = hottest[list].map(spotRow);
  return { rows, message: rows.length > 0 ? undefined : `No ${list} here have counts.` };
}

function badge(file: Uri, hottest: Hottest | undefined): FileDecoration | undefined {
  const spot = hottest?.files.find(({ uri }) => uri && Uri.parse(uri).fsPath === file.fsPath);
  // No colour: in the explorer, red and orange mean errors and changes.
  return spot?.heat === "hot" ? new FileDecoration("▲", spot.description) : undefined;
}
