import { basename, dirname } from "node:path";
import {
  CancellationTokenSource,
  commands,
  Disposable,
  RelativePattern,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import { atLine } from "../editor/navigation";
import type { Session } from "../session";
import { setForFolder } from "../settings";
import { loadProfiles, selectFiles } from "../tasks/select";
import { answered, command } from "../ui/commands";
import { explorerSelection, FilePicker, PROFILES } from "../ui/pickFiles";
import { messageOf, plain } from "../ui/text";
import type { ProfileAction, ProfileState } from "./messages";
import { PAGE_OPTIONS, Page } from "./page";

const VIEW_TYPE = "hotlens.profile";
const REREAD_MILLISECONDS = 200;
const LOAD = "Load It";
const GO_ANYWAY = "Go to Source Anyway";

/** The page that opens in place of a profile's bytes. */
export function registerProfilePage(session: Session, extension: Uri): Disposable[] {
  const pick = async () =>
    (await FilePicker.of(session.server, session.folderFor())).one("Open Profile", PROFILES);
  return [
    window.registerCustomEditorProvider(
      VIEW_TYPE,
      {
        openCustomDocument: (uri) => ({ uri, dispose: () => {} }),
        resolveCustomEditor: ({ uri }, panel) => fill(session, extension, uri, panel),
      },
      { webviewOptions: PAGE_OPTIONS, supportsMultipleEditorsPerDocument: true },
    ),
    command("openProfile", async (clicked: unknown) => {
      const file = explorerSelection(clicked, [])[0] ?? (await pick());
      await commands.executeCommand("vscode.openWith", file, VIEW_TYPE);
    }),
  ];
}

function fill(session: Session, extension: Uri, file: Uri, panel: WebviewPanel): void {
  let role: string | undefined;
  const page = new Page<ProfileState, ProfileAction>(panel, extension, "profile", (action) =>
    act(session, file, role === "active", action),
  );
  let reading = new CancellationTokenSource();
  let outOfDate = true;
  const read = new Debounced(REREAD_MILLISECONDS, async () => {
    if (!outOfDate || !panel.visible) {
      return;
    }
    outOfDate = false;
    reading.cancel();
    reading = new CancellationTokenSource();
    const { token } = reading;
    const state = await session.server
      .request("hotlens/profilePage", { uri: file.toString() }, token)
      .then((content): ProfileState => ({ page: content }))
      .catch((error): ProfileState => ({ error: messageOf(error) }));
    if (!token.isCancellationRequested) {
      role = "page" in state ? state.page.role : undefined;
      page.show(state);
    }
  });
  const invalidate = () => {
    outOfDate = true;
    read.trigger();
  };
  const subscriptions = Disposable.from(
    read,
    onDidRewrite(file, invalidate),
    panel.onDidChangeViewState(read.trigger),
    session.server.onDidChange(() => session.state !== "loading" && invalidate()),
    new Disposable(() => reading.cancel()),
  );
  panel.onDidDispose(() => subscriptions.dispose());
  read.trigger();
}

function onDidRewrite(file: Uri, listener: () => void): Disposable {
  // The file's own name may hold characters that mean something in a pattern.
  const watcher = workspace.createFileSystemWatcher(new RelativePattern(dirname(file.fsPath), "*"));
  const changed = (uri: Uri) => uri.fsPath === file.fsPath && listener();
  return Disposable.from(watcher, watcher.onDidChange(changed), watcher.onDidCreate(changed));
}

async function act(
  session: Session,
  file: Uri,
  active: boolean,
  action: ProfileAction,
): Promise<unknown> {
  switch (action.type) {
    case "load":
      return loadProfiles(session, session.folderFor(file), [file]);
    case "setAsBaseline":
      return selectFiles(session.folderFor(file), "baseline", [file]);
    case "setCutoff":
      return setForFolder(session.folderFor(file), action.setting, action.cutoff);
    case "openAsText":
      return commands.executeCommand("vscode.openWith", file, "default");
    case "goToSource":
      if (!active) {
        await offerToLoad(session, file);
      }
      return window.showTextDocument(Uri.parse(action.uri), {
        ...atLine(action.line),
        viewColumn: ViewColumn.Beside,
        preserveFocus: true,
      });
  }
}

/** The source shows the loaded profile's counts, which a user could take for this one's. */
async function offerToLoad(session: Session, file: Uri): Promise<void> {
  const message = plain(
    `${basename(file.fsPath)} is not the loaded profile, so the source will not show its counts.`,
  );
  if ((await answered(window.showInformationMessage(message, LOAD, GO_ANYWAY))) === LOAD) {
    await loadProfiles(session, session.folderFor(file), [file]);
  }
}
