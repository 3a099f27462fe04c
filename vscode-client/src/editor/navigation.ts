import { type Disposable, Range, type TextDocumentShowOptions, Uri, window } from "vscode";
import type { JumpParams } from "../protocol";
import type { Server } from "../server/server";
import type { Session } from "../session";
import { activeEditor, command, cursorOf } from "../ui/commands";
import { plain } from "../ui/text";

const MESSAGE_MILLISECONDS = 4000;

export function registerNavigation(session: Session): Disposable[] {
  const fromCursor = (to: string) => () =>
    jump(session.server, { to, ...cursorOf(activeEditor()) });
  return [
    command("goToHottestLine", () =>
      jump(session.server, { to: "workspace", uri: session.folderFor().uri.toString() }),
    ),
    command("goToHottestLineInFile", fromCursor("file")),
    command("goToHottestLineInFunction", fromCursor("function")),
    command("nextHotLine", fromCursor("next")),
    command("previousHotLine", fromCursor("previous")),
  ];
}

export function atLine(line: number): TextDocumentShowOptions {
  return { selection: new Range(line, 0, line, 0) };
}

async function jump(server: Server, params: JumpParams): Promise<void> {
  const { target, reason } = await server.request("hotlens/jump", params);
  if (target?.uri) {
    await window.showTextDocument(Uri.parse(target.uri), atLine(target.line));
    window.setStatusBarMessage(plain(target.description), MESSAGE_MILLISECONDS);
  } else {
    void window.showInformationMessage(plain(reason ?? "That line's source was not found."));
  }
}
