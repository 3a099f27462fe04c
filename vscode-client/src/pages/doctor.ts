import { commands, type Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import type { DoctorParams } from "../protocol";
import { SCHEMES } from "../server/client";
import { folderParams, type Session } from "../session";
import { command, lensCommand, reportingErrors } from "../ui/commands";
import { offerFix } from "../ui/problems";
import { type Switch, switchedOff } from "./switches";

const REPORT = Uri.from({ scheme: "hotlens-report", path: "/Why Is Nothing Showing.md" });

/** The server's report in VS Code's Markdown preview, which follows as the user applies its fixes. */
export function registerDoctor(session: Session): Disposable[] {
  const { server } = session;
  const changed = new EventEmitter<Uri>();
  let subject: DoctorParams = {};
  const switches = () =>
    switchedOff(
      session,
      workspace.textDocuments.find(({ uri }) => uri.toString() === subject.uri),
    );
  const show = async (params: DoctorParams) => {
    subject = params;
    changed.fire(REPORT);
    // The preview runs no commands, so the buttons are in pop-ups.
    for (const each of switches()) {
      void reportingErrors(() => offerToTurnOn(each));
    }
    await commands.executeCommand("markdown.showPreviewToSide", REPORT);
  };
  return [
    changed,
    server.onDidChange(() => session.state !== "loading" && changed.fire(REPORT)),
    workspace.onDidChangeConfiguration(() => changed.fire(REPORT)),
    workspace.registerTextDocumentContentProvider(REPORT.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: async () =>
        server.outage?.text ??
        withSwitches((await server.request("hotlens/doctor", subject)).text, switches()),
    }),
    lensCommand("hotlens.ui.doctor", show),
    command("explain", () => (server.outage ? offerFix(server.outage) : show(whatIsOpen(session)))),
  ];
}

/** Puts them first, below the report's title. */
function withSwitches(report: string, switches: Switch[]): string {
  const list = switches.map(({ text }) => `- ${text}\n`).join("");
  return list ? report.replace("\n\n", `\n\n## Switched off\n${list}\n`) : report;
}

async function offerToTurnOn({ text, button, turnOn }: Switch): Promise<void> {
  if (await window.showWarningMessage(text, button)) {
    await turnOn();
  }
}

function whatIsOpen(session: Session): DoctorParams {
  const file = window.activeTextEditor?.document.uri;
  const source = file && SCHEMES.includes(file.scheme) && { uri: file.toString() };
  return { ...folderParams(session.folderFor(file)), ...source };
}
