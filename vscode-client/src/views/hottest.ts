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
import { answered, command } from "../ui/commands";
import { type Content, EMPTY, RowsView, spotRow } from "./tree";

const ROWS = 100;
const AFTER_EDIT_MILLISECONDS = 500;
const LISTS = ["functions", "lines", "files"] as const;
const SYMBOLS = "inlined code counts in the function it was inlined into";
const INLINED = "inlined functions are listed by themselves";
const RANKINGS = [
  { label: "Self", description: "by symbol, unless one symbol holds nearly all", by: "self" },
  { label: "Self, by symbol", description: SYMBOLS, by: "self", inlined: false },
  { label: "Self, with inlined", description: INLINED, by: "self", inlined: true },
  { label: "Total", description: "with all that a function called", by: "total", inlined: false },
  { label: "Total, with inlined", description: INLINED, by: "total", inlined: true },
] as const;
type Ranking = (typeof RANKINGS)[number];

/** The three lists and the explorer's badges, which share one request for each folder. */
export function registerHottestViews(session: Session): Disposable[] {
  const answers = new Map<string, Promise<Hottest>>();
  let ranking: Ranking = RANKINGS[0];
  const hottest = (folder: WorkspaceFolder | undefined) => {
    if (!folder || !hasProfile(session.statusOf(folder))) {
      return undefined;
    }
    const key = folder.uri.toString();
    const answer =
      answers.get(key) ??
      session.server.request("hotlens/hottest", {
        ...folderParams(folder),
        limit: ROWS,
        by: ranking.by,
        ...("inlined" in ranking && { inlined: ranking.inlined }),
      });
    answers.set(key, answer);
    return answer;
  };
  const views = LISTS.map(
    (list) =>
      new RowsView(`hotlens.${list}`, async () =>
        content(list, await hottest(session.folder), ranking),
      ),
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
    command("rankFunctions", async () => {
      ranking = await answered(window.showQuickPick(RANKINGS, { title: "Rank Functions By" }));
      refresh();
    }),
    session.onDidChange(() => {
      ranking = session.state === "off" ? RANKINGS[0] : ranking;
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

function content(
  list: (typeof LISTS)[number],
  hottest: Hottest | undefined,
  ranking: Ranking,
): Content {
  if (!hottest) {
    return EMPTY;
  }
  const rows = hottest[list].map(spotRow);
  if (rows.length === 0) {
    return { rows, message: `No ${list} here have counts.` };
  }
  return list === "functions"
    ? { rows, message: hottest.note, description: `by ${ranking.label.toLowerCase()}` }
    : { rows };
}

function badge(file: Uri, hottest: Hottest | undefined): FileDecoration | undefined {
  const spot = hottest?.files.find(({ uri }) => uri && Uri.parse(uri).fsPath === file.fsPath);
  // No colour: in the explorer, red and orange mean errors and changes.
  return spot?.heat === "hot" ? new FileDecoration("▲", spot.description) : undefined;
}
