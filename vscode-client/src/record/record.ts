import { readdir } from "node:fs/promises";
import {
  commands,
  type Disposable,
  type ExtensionContext,
  ProcessExecution,
  Uri,
  type WorkspaceFolder,
  window,
  workspace,
} from "vscode";
import { serverLaunch } from "../server/launch";
import { folderParams, type Session } from "../session";
import { javaSettings } from "../settings";
import { loadProfiles } from "../tasks/select";
import { command } from "../ui/commands";
import { baselineOf, CHANGES_VIEW } from "../views/changes";
import { type Plan, shellArguments } from "./plan";
import { askForSubject, prepare, type Subject } from "./subject";
import { runTask, terminalTask } from "./terminal";

const STORE = ".hotlens/runs";

/** Record and Record Again: they run `hotlens record` in the terminal, and then show the run. */
export function registerRecord(session: Session, context: ExtensionContext): Disposable[] {
  let busy = false;
  const record = async (again: boolean) => {
    if (!workspace.isTrusted) {
      throw new Error("Recording runs your program, so it needs a trusted workspace.");
    }
    if (process.platform !== "linux") {
      throw new Error("Recording needs perf, which only Linux has. A remote window will do.");
    }
    if (busy) {
      throw new Error("A recording is under way. Ctrl+C in its terminal ends it.");
    }
    const folder = session.folderFor();
    const key = `record ${folder.uri}`;
    const last = context.workspaceState.get<Subject>(key);
    const subject = again && last ? last : await askForSubject(folder, last);
    await context.workspaceState.update(key, subject);
    busy = true;
    try {
      // What is measured should be what the user sees.
      await workspace.saveAll(false);
      const plan = await prepare(folder, subject);
      await recordAndShow(session, folder, plan, context.asAbsolutePath("server"));
    } finally {
      busy = false;
    }
  };
  return [command("record", () => record(false)), command("recordAgain", () => record(true))];
}

async function recordAndShow(
  session: Session,
  folder: WorkspaceFolder,
  plan: Plan,
  home: string,
): Promise<void> {
  const store = Uri.joinPath(folder.uri, STORE);
  const earlier = await runsIn(store);
  const status = await runTask(terminalTask(folder, "Record", await recorder(folder, plan, home)));
  if ((await runsIn(store)).every((run) => earlier.includes(run))) {
    throw new Error("Nothing was recorded. The terminal says why.");
  }
  await session.server.execute("hotlens.reload", folderParams(folder));
  const shown = (await statusOf(session, folder))?.profiles.find(({ active }) => active);
  const run = (await runsIn(store)).find((name) => !earlier.includes(name));
  if (!shown?.files.some((file) => file.endsWith(`/${STORE}/${run}`))) {
    // Another profile had been chosen. A folder stands for its newest one.
    await loadProfiles(session, folder, [store]);
  }
  const view = baselineOf(await statusOf(session, folder)) ? CHANGES_VIEW : "hotlens.functions";
  await commands.executeCommand(`${view}.focus`, { preserveFocus: true });
  if (status === 1) {
    void window.showWarningMessage("The program failed, so this run may not hold all its work.");
  }
}

async function recorder(
  folder: WorkspaceFolder,
  plan: Plan,
  home: string,
): Promise<ProcessExecution> {
  const flags = workspace.getConfiguration("hotlens.record", folder).get<string[]>("flags", []);
  const words = ["record", "--no-advice", "--root", folder.uri.fsPath, ...flags, "--"];
  const { command, args } = await serverLaunch(home, javaSettings(), process.env, words);
  return new ProcessExecution("/bin/sh", shellArguments([command, ...args], plan), {
    cwd: plan.cwd,
    env: plan.env ?? {},
  });
}

async function statusOf(session: Session, folder: WorkspaceFolder) {
  return (await session.server.request("hotlens/status", folderParams(folder))).folders[0];
}

async function runsIn(store: Uri): Promise<string[]> {
  const names = await readdir(store.fsPath).catch(() => []);
  return names.filter((name) => /^run-\d+\.data$/.test(name));
}
