import { commands, type Disposable, Uri, type WorkspaceFolder, window, workspace } from "vscode";
import { Debounced } from "../debounce";
import type { Note, NoteAction, StatusFolder, StatusQuestion } from "../protocol";
import type { Outage } from "../server/server";
import { folderOf, type Session } from "../session";
import { setForFolder } from "../settings";
import { answered, command, commandId } from "./commands";
import { plain } from "./text";

/** Long enough for a restart, or for a profile that was caught half written to be finished. */
const SETTLE_MILLISECONDS = 1500;

/** Each button's command and arguments, by its title. */
type Buttons = Record<string, [string, ...unknown[]]>;

const FIXES: Record<Outage["cause"], Buttons> = {
  untrusted: { "Manage Workspace Trust": ["workbench.trust.manage"] },
  noJava: {
    "Set Java Folder": ["workbench.action.openSettings", "hotlens.java.home"],
    "Try Again": [commandId("restart")],
  },
  off: { Restart: [commandId("restart")] },
  stopped: { "Show Log": [commandId("showLog")], Restart: [commandId("restart")] },
};

interface Problem {
  text: string;
  announce(): Promise<void>;
}

/** Pops up errors, questions and what a button mends, each once for as long as it lasts. */
export function announceProblems(session: Session): Disposable[] {
  const { server } = session;
  let announced = new Set<string>();
  const check = new Debounced(SETTLE_MILLISECONDS, () => {
    if (server.folders.some(({ state }) => state === "loading")) {
      return;
    }
    const problems = [...outageProblems(server.outage), ...server.folders.flatMap(folderProblems)];
    for (const problem of problems.filter(({ text }) => !announced.has(text))) {
      void problem.announce();
    }
    announced = new Set(problems.map(({ text }) => text));
  });
  const changed = () => {
    if (server.outage?.cause === "off") {
      announced.clear();
    }
    check.trigger();
  };
  return [
    check,
    server.onDidChange(changed),
    command("answerQuestion", answerQuestion),
    command("offerNote", offerNote),
  ];
}

export function offerFix(outage: Outage): Promise<void> {
  return offer(window.showErrorMessage, outage.text, FIXES[outage.cause]);
}

function outageProblems(outage: Outage | undefined): Problem[] {
  // Restricted Mode and Stop Server are the user's choice.
  const unexpected = outage && outage.cause !== "untrusted" && outage.cause !== "off";
  return unexpected ? [{ text: outage.text, announce: () => offerFix(outage) }] : [];
}

/** The first of each sort: the Profiles view lists them all. */
function folderProblems(status: StatusFolder): Problem[] {
  const error = status.notes.find(({ severity }) => severity === "error");
  const warning = status.notes.find(({ severity, actions }) => severity === "warning" && actions);
  return [
    ...[error ?? [], warning ?? []].flat().map((note) => ({
      text: note.text,
      announce: () => offerNote(folderOf(status), note),
    })),
    ...status.questions.slice(0, 1).map((question) => ({
      text: question.text,
      announce: () =>
        offer(window.showWarningMessage, question.text, {
          "Choose…": [commandId("answerQuestion"), folderOf(status), question],
        }),
    })),
  ];
}

function offerNote(folder: WorkspaceFolder | undefined, note: Note): Promise<void> {
  const show = { error: window.showErrorMessage, warning: window.showWarningMessage }[
    note.severity
  ];
  const buttons = (note.actions ?? []).flatMap((action) => {
    const run = commandOf(folder, action);
    return run ? [[action.title, run]] : [];
  });
  return offer(show ?? window.showInformationMessage, note.text, {
    ...Object.fromEntries(buttons),
    Details: [commandId("explain")],
  });
}

function commandOf(
  folder: WorkspaceFolder | undefined,
  { kind, target = "" }: NoteAction,
): Buttons[string] | undefined {
  switch (kind) {
    case "loadOlderRun":
      return [commandId(kind), folder];
    case "open":
      return ["vscode.open", Uri.parse(target)];
    case "setting":
      return ["workbench.action.openSettings", `hotlens.${target}`];
    case "selectProfile":
    case "selectBinary":
    case "record":
    case "reload":
      return [commandId(kind)];
    default:
      return undefined;
  }
}

async function offer(
  show: (text: string, ...buttons: string[]) => Thenable<string | undefined>,
  text: string,
  buttons: Buttons,
): Promise<void> {
  const title = await show(plain(text), ...Object.keys(buttons));
  const action = title && buttons[title];
  if (action) {
    await commands.executeCommand(...action);
  }
}

async function answerQuestion(folder: WorkspaceFolder, question: StatusQuestion): Promise<void> {
  const items = question.answers.map(({ label, pathMap }) => ({ label: plain(label), pathMap }));
  const options = { title: "Which Source Was Profiled?", placeHolder: question.text };
  const answer = await answered(window.showQuickPick(items, options));
  const earlier = workspace.getConfiguration("hotlens", folder).inspect<object>("pathMap");
  await setForFolder(folder, "pathMap", { ...earlier?.workspaceFolderValue, ...answer.pathMap });
}
