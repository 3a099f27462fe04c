import type { ExtensionContext } from "vscode";
import { paintHeat } from "./editor/heat";
import { registerMachineCode } from "./editor/machineCode";
import { registerNavigation } from "./editor/navigation";
import { registerToggles } from "./editor/toggles";
import { registerDoctor } from "./pages/doctor";
import { registerProfilePage } from "./pages/profile";
import { registerRecord } from "./record/record";
import { Server } from "./server/server";
import { Session } from "./session";
import { registerGenerate } from "./tasks/generate";
import { registerMerge } from "./tasks/merge";
import { registerReplay } from "./tasks/replay";
import { registerSelection } from "./tasks/select";
import { registerSupplement } from "./tasks/supplement";
import { announceProblems } from "./ui/problems";
import { showStatusBar } from "./ui/statusBar";
import { registerCallsView } from "./views/calls";
import { registerChangesView } from "./views/changes";
import { registerDrift } from "./views/drift";
import { registerHottestViews } from "./views/hottest";
import { registerProfilesView } from "./views/profiles";
import { registerRemarksView } from "./views/remarks";
import { registerReviewView } from "./views/review";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.asAbsolutePath("server"));
  const session = new Session(server);
  context.subscriptions.push(
    session,
    ...showStatusBar(session),
    ...announceProblems(session),
    ...paintHeat(server),
    ...registerNavigation(session),
    ...registerMachineCode(server),
    ...registerToggles(session, context.globalState),
    ...registerProfilesView(session),
    ...registerHottestViews(session),
    ...registerRemarksView(session),
    ...registerCallsView(server),
    ...registerReviewView(session),
    ...registerChangesView(session),
    ...registerRecord(session, context),
    ...registerDrift(session),
    ...registerProfilePage(session, context.extensionUri),
    ...registerDoctor(session),
    ...registerSelection(session),
    ...registerMerge(session),
    ...registerSupplement(session, context.extensionUri),
    ...registerGenerate(session),
    ...registerReplay(server),
  );
  server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.close();
}
