import { commands, type Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import type { DoctorParams } from "../protocol";
import { SCHEMES } from "../server/client";
import { folderParams, type Session } from "../session";
import { command, lensCommand } from "../ui/commands";
import { offerFix } from "../ui/problems";

const REPORT = Uri.from({ scheme: "hotlens-report", path: "/Why Is Nothing Showing.md" });

/** The server's report in VS Code's Markdown preview, which follows as the user applies its fixes. */
export function registerDoctor(session: Session): Disposable[] {
  const { server } = session;
  const changed = new EventEmitter<Uri>();
  let subject: DoctorParams = {};
  const show = async (params: DoctorParams) => {
    subject = params;
    changed.fire(REPORT);
    await commands.executeCommand("markdown.showPreviewToSide", REPORT);
  };
  return [
    changed,
    server.onDidChange(() => session.state !== "loading" && changed.fire(REPORT)),
    workspace.registerTextDocumentContentProvider(REPORT.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: async () =>
        server.outage?.text ?? (await server.request("hotlens/doctor", subject)).text,
    }),
    lensCommand("hotlens.ui.doctor", show),
    command("explain", () => (server.outage ? offerFix(server.outage) : show(whatIsOpen(session)))),
  ];
}

function whatIsOpen(session: Session): DoctorParams {
  const file = window.activeTextEditor?.document.uri;
  const source = file && SCHEMES.includes(file.scheme) && { uri: file.toString() };
  return { ...folderParams(session.folderFor(file)), ...source };
}
