import { randomUUID } from "node:crypto";
import { Uri, type WebviewPanel, type WebviewPanelOptions } from "vscode";
import { reportingErrors } from "../ui/commands";
import type { Ready } from "./messages";

/** A page keeps its zoom and its form while the user looks at the source. */
export const PAGE_OPTIONS: WebviewPanelOptions = {
  retainContextWhenHidden: true,
  enableFindWidget: true,
};

/** Runs one of the scripts of `webview/` in a panel. Data reaches it in messages, never as HTML. */
export class Page<State, Action extends { type: string }> {
  private state: State | undefined;
  private closed = false;

  constructor(
    private readonly panel: WebviewPanel,
    extension: Uri,
    name: "profile" | "supplement",
    act: (action: Action) => unknown,
  ) {
    const { webview } = panel;
    const folder = Uri.joinPath(extension, "dist", "webview");
    const file = (ending: string) => webview.asWebviewUri(Uri.joinPath(folder, name + ending));
    const nonce = randomUUID();
    const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
    webview.html = `<!DOCTYPE html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta http-equiv="Content-Security-Policy" content="${policy}">
          <link rel="stylesheet" href="${file(".css")}">
        </head>
        <body><p>Reading…</p><script nonce="${nonce}" src="${file(".js")}"></script></body>
      </html>`;
    const listener = webview.onDidReceiveMessage((message: Action | Ready) =>
      message.type === "ready" ? this.send() : reportingErrors(() => act(message as Action)),
    );
    panel.onDidDispose(() => {
      this.closed = true;
      listener.dispose();
    });
  }

  show(state: State): void {
    this.state = state;
    this.send();
  }

  private send(): void {
    if (this.state !== undefined && !this.closed) {
      void this.panel.webview.postMessage(this.state);
    }
  }
}
