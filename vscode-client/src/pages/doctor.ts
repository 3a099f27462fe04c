import { type Disposable, window, workspace } from "vscode";
import type { DoctorParams } from "../protocol";
import { SCHEMES } from "../server/client";
import { folderParams, type Session } from "../session";
import { command, lensCommand, reportingErrors } from "../ui/commands";
import { offerFix } from "../ui/problems";
import { ReportPanel } from "./report";
import { type Switch, switchedOff } from "./switches";

/** The server's report, which follows as the user applies its fixes. */
export function registerDoctor(session: Session): Disposable[] {
  const { server } = session;
  let subject: DoctorParams = {};
  const switches = () =>
    switchedOff(
      session,
      workspace.textDocuments.find(({ uri }) => uri.toString() === subject.uri),
    );
  const report = new ReportPanel("Why Is Nothing Showing?", async (cancellation) => {
    const { text } = await server.request("hotlens/doctor", subject, cancellation);
    return withSwitches(text, switches());
  });
  const show = (params: DoctorParams) => {
    subject = params;
    // The page runs no commands, so the buttons are in pop-ups.
    for (const each of switches()) {
      void reportingErrors(() => offerToTurnOn(each));
    }
    return report.show();
  };
  return [
    report,
    server.onDidChange(() => session.state !== "loading" && report.refresh()),
    workspace.onDidChangeConfiguration(() => report.refresh()),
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
