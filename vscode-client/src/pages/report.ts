import {
  type CancellationToken,
  CancellationTokenSource,
  commands,
  type Disposable,
  ViewColumn,
  type WebviewPanel,
  window,
} from "vscode";
import { messageOf } from "../ui/text";

/**
 * A page of Markdown beside the editor, which is written anew for as long as it is open. VS Code's
 * own preview would keep an old text, since it misses a change that comes while it loads.
 */
export class ReportPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private writing: CancellationTokenSource | undefined;

  constructor(
    private readonly title: string,
    private readonly markdown: (cancellation: CancellationToken) => Promise<string>,
  ) {}

  /** Drops what it showed before, which was the answer to another question. */
  show(): Promise<void> {
    this.panel ??= this.open();
    this.panel.reveal();
    this.panel.webview.html = page("<p>Looking… A large program can take a minute.</p>");
    return this.refresh();
  }

  async refresh(): Promise<void> {
    const { panel } = this;
    if (!panel) {
      return;
    }
    this.writing?.cancel();
    this.writing = new CancellationTokenSource();
    const { token } = this.writing;
    const body = await this.markdown(token)
      .then((text) => commands.executeCommand<string>("markdown.api.render", text))
      .catch((error) => `<p>${asHtml(messageOf(error))}</p>`);
    if (!token.isCancellationRequested) {
      panel.webview.html = page(body);
    }
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private open(): WebviewPanel {
    const panel = window.createWebviewPanel("hotlens.report", this.title, ViewColumn.Beside, {
      enableFindWidget: true,
    });
    panel.onDidDispose(() => {
      this.writing?.cancel();
      this.panel = undefined;
    });
    return panel;
  }
}

function page(body: string): string {
  return `<!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <style>body { line-height: 1.6; overflow-wrap: anywhere; } ul { padding-left: 1.5em; }</style>
      </head>
      <body>${body}</body>
    </html>`;
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
