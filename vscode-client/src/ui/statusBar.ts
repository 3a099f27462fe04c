import { setTimeout } from "node:timers/promises";
import {
  commands,
  type Disposable,
  MarkdownString,
  type QuickPickItem,
  StatusBarAlignment,
  ThemeColor,
  window,
} from "vscode";
import type { StatusFolder } from "../protocol";
import type { Outage } from "../server/server";
import { hasProfile, NO_FOLDER, type Session } from "../session";
import { answered, command, commandId } from "./commands";
import { offerFix } from "./problems";
import { plain } from "./text";

const OUTAGES: Record<Outage["cause"], string> = {
  untrusted: "$(shield) Hotlens: restricted",
  noJava: "$(error) Hotlens: no Java",
  stopped: "$(error) Hotlens: stopped",
  off: "$(circle-slash) Hotlens: off",
};

interface Action extends QuickPickItem {
  name: string;
  needsProfile?: true;
}

const ACTIONS: Action[] = [
  { name: "record", label: "$(record) Record…" },
  { name: "selectProfile", label: "$(flame) Select Profile…" },
  { name: "selectBinary", label: "$(file-binary) Select Binary…" },
  { name: "goToHottestLine", label: "$(arrow-right) Go to Hottest Line", needsProfile: true },
  { name: "review", label: "$(git-compare) Review Hot Paths…", needsProfile: true },
  { name: "toggleHints", label: "$(eye) Toggle Hints", needsProfile: true },
  { name: "toggleLenses", label: "$(eye) Toggle Lenses", needsProfile: true },
  { name: "toggleHeat", label: "$(eye) Toggle Heat", needsProfile: true },
  { name: "togglePercent", label: "$(percentage) Toggle Counts or Percent", needsProfile: true },
  { name: "reload", label: "$(refresh) Reload Profiles" },
  { name: "explain", label: "$(question) Why Is Nothing Showing?" },
  { name: "walkthrough", label: "$(book) How to Get a Profile" },
];

const WALKTHROUGH_MILLISECONDS = 500;

/** Says what is loaded, or what is wrong. A click offers the fix, or the common commands. */
export function showStatusBar(session: Session): Disposable[] {
  const item = window.createStatusBarItem("status", StatusBarAlignment.Left);
  item.name = "Hotlens";
  item.command = commandId("menu");
  item.show();
  const update = () => {
    const { server, status, state } = session;
    const failed = ["error", "noJava", "stopped"].includes(state);
    item.text = server.outage ? OUTAGES[server.outage.cause] : text(state, status);
    item.tooltip = server.outage?.text ?? (state === "noFolder" ? NO_FOLDER : tooltip(status));
    item.backgroundColor = failed ? new ThemeColor("statusBarItem.errorBackground") : undefined;
  };
  return [
    item,
    session.onDidChange(update),
    command("menu", () => showMenu(session)),
    command("walkthrough", async () => {
      const open = () =>
        commands.executeCommand("workbench.action.openWalkthrough", "hotlens.hotlens#start");
      // VS Code reads extensions' walkthroughs only after its first one is shown, and shows its own.
      await open();
      await setTimeout(WALKTHROUGH_MILLISECONDS);
      await open();
    }),
  ];
}

function text(state: string, status: StatusFolder | undefined): string {
  return `$(${icon(state, status)}) ${plain(status?.text ?? "Hotlens")}`;
}

function icon(state: string, status: StatusFolder | undefined): string {
  if (state === "loading") {
    return "loading~spin";
  }
  if (status?.recording) {
    return "record";
  }
  if (state === "error") {
    return "error";
  }
  const warned = status?.notes.some((note) => note.severity !== "info");
  return warned || status?.questions.length ? "warning" : "flame";
}

function tooltip(status: StatusFolder | undefined): MarkdownString {
  const paragraphs = [
    ...(status?.profiles ?? []).map(({ label, description }) => `${label}: ${description}`),
    ...(status?.questions ?? []).map((question) => question.text),
    ...(status?.notes ?? []).map((note) => note.text),
  ];
  return paragraphs.reduce(
    (markdown, paragraph) => markdown.appendMarkdown("\n\n").appendText(paragraph),
    new MarkdownString("**Hotlens**"),
  );
}

async function showMenu(session: Session): Promise<void> {
  if (session.server.outage) {
    return offerFix(session.server.outage);
  }
  const actions = ACTIONS.filter((action) => !action.needsProfile || hasProfile(session.status));
  const action = await answered(window.showQuickPick(actions, { title: "Hotlens" }));
  await commands.executeCommand(commandId(action.name));
}
