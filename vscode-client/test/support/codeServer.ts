import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Browser, chromium } from "playwright-core";
import { Project } from "./project";
import { remoteAt } from "./remote";
import { eventually, isolatedEnvironment, onPath, PATIENCE_MILLISECONDS, scratch } from "./tools";
import { Workbench } from "./workbench";

const SOCKET = "remote.sock";
const START_MILLISECONDS = 180_000;
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  "workbench.editor.restoreViewState": false,
  "workbench.commandPalette.history": 0,
  "workbench.commandPalette.experimental.enableNaturalLanguageSearch": false,
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "git.enabled": false,
  "files.autoSave": "off",
  "explorer.autoReveal": false,
  "breadcrumbs.enabled": false,
  "diffEditor.useInlineViewWhenSpaceIsLimited": false,
};

export interface Installation {
  vsix: "platform" | "universal";
  askForTrust?: boolean;
}

export interface WindowSetup {
  /** Fills the folder before it is opened. */
  fill(project: Project): void | Promise<void>;
  /** The file that is open at the start; none if null. */
  file: string | null;
  /** The user's settings. */
  settings: Record<string, unknown>;
  /** What is on VS Code's PATH besides a shell and git. */
  programs: string[];
}

/** A window of real VS Code with one of our .vsix files installed, and a browser to drive it. */
export class CodeServer {
  private constructor(
    private readonly root: string,
    private readonly process: ChildProcess,
    private readonly browser: Browser,
    readonly window: Workbench,
  ) {}

  static async start(installation: Installation, setup: WindowSetup): Promise<CodeServer> {
    const root = scratch();
    const project = await prepare(root, setup);
    userFolder(root).write("settings.json", { ...SETTINGS, ...setup.settings });
    const server = launch(root, installation);
    const [address, browser] = await Promise.all([
      addressOf(server),
      chromium.launch({
        executablePath: onPath("chromium") ?? "",
        args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        env: isolatedEnvironment(root),
      }),
    ]);
    const page = await browser.newPage({ locale: "en-US", viewport: { width: 1280, height: 860 } });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await page.addInitScript(keepToasts);
    const file = setup.file && `vscode-remote://${address}${encodeURI(project.path(setup.file))}`;
    const payload = encodeURIComponent(JSON.stringify(file ? [["openFile", file]] : []));
    const query = `folder=${encodeURIComponent(project.folder)}&payload=${payload}`;
    await page.goto(`http://${address}/?${query}`, { timeout: START_MILLISECONDS });
    const remote = remoteAt(join(root, SOCKET));
    // Until the end of start-up, VS Code moves the focus, and so closes pickers.
    await eventually(() => remote("ready"), START_MILLISECONDS);
    const window = new Workbench(
      page,
      project,
      remote,
      () => languageServers(server),
      (program) => rmSync(join(root, "bin", program)),
    );
    return new CodeServer(root, server, browser, window);
  }

  /** Undoes what the last test left, and sets up the next. No server runs meanwhile. */
  async reset(setup: WindowSetup): Promise<void> {
    const { window } = this;
    await window.command("hotlens.ui.stop");
    await window.status("Hotlens: off").waitFor();
    await window.tidy();
    await this.changeSettings(window.project, ".vscode/settings.json", {});
    await this.changeSettings(userFolder(this.root), "settings.json", {
      ...SETTINGS,
      ...setup.settings,
    });
    await prepare(this.root, setup);
    await window.command("workbench.files.action.refreshFilesExplorer");
    await window.command("hotlens.ui.restart");
    // VS Code first draws the hints that it remembers of a file, so they do not prove a load.
    await window.status(/^(?!\s*(Hotlens|Loading))/).waitFor();
    if (setup.file) {
      await window.openFile(setup.file);
    }
  }

  async stop(): Promise<void> {
    await this.browser.close();
    const ended = once(this.process, "exit");
    endGroup(this.process);
    await ended;
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Goes through VS Code, which would notice a written file only some time later. */
  private async changeSettings(place: Project, file: string, wanted: Record<string, unknown>) {
    const now = place.has(file) ? JSON.parse(place.read(file)) : {};
    for (const key of Object.keys({ ...now, ...wanted })) {
      if (!isDeepStrictEqual(now[key], wanted[key])) {
        await this.window.set(key, wanted[key], place === this.window.project ? "folder" : "user");
      }
    }
  }
}

/**
 * Runs in the page. VS Code hides a pop-up after ten seconds, which a busy machine may need to get to
 * it, and has no setting for that. Its timer is the one that asks whether the pop-up is sticky.
 */
function keepToasts(): void {
  const schedule = window.setTimeout.bind(window);
  Reflect.set(window, "setTimeout", (task: TimerHandler, delay = 0, ...rest: unknown[]) =>
    delay >= 5000 && String(task).includes(".sticky") ? 0 : schedule(task, delay, ...rest),
  );
}

/** Makes the folder, the home and the programs on PATH anew. */
async function prepare(root: string, { fill, programs }: WindowSetup): Promise<Project> {
  const bin = emptied(join(root, "bin"));
  for (const program of ["sh", "bash", "git", "ps", ...programs]) {
    symlinkSync(realpathSync(onPath(program) ?? program), join(bin, program));
  }
  const project = new Project(
    emptied(join(root, "my work é/logstats")),
    emptied(join(root, "home")),
  );
  await fill(project);
  return project;
}

function userFolder(root: string): Project {
  return new Project(join(root, "data/User"), root);
}

function launch(root: string, { vsix, askForTrust }: Installation): ChildProcess {
  // Its own launcher would take node from PATH, with which no extension activates.
  const prefix = resolve(dirname(onPath("code-server") ?? ""), "..");
  const node = join(prefix, "bin/node");
  const common = [
    join(prefix, "share/code-server/out/node/entry.js"),
    ...["--config", join(root, "config.yaml"), "--user-data-dir", join(root, "data")],
    ...["--extensions-dir", join(root, "extensions")],
  ];
  writeFileSync(join(root, "config.yaml"), "auth: none\n");
  cpSync("test/support/remote", join(root, "extensions/remote"), { recursive: true });
  const env = {
    ...isolatedEnvironment(join(root, "home")),
    HOTLENS_TEST_SOCKET: join(root, SOCKET),
    PATH: join(root, "bin"),
    // Keeps it from asking a login shell, which would put java back on PATH.
    VSCODE_CLI: "1",
    EXTENSIONS_GALLERY: "{}",
  };
  execFileSync(node, [...common, "--install-extension", built(vsix)], { env });
  const flags = [
    ...["--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"],
    ...["--disable-proxy", ...(askForTrust ? [] : ["--disable-workspace-trust"])],
  ];
  const server = spawn(node, [...common, ...flags], { env, detached: true });
  // Being detached, it would outlive tests that crash or are interrupted.
  process.once("exit", () => endGroup(server));
  return server;
}

function addressOf(server: ChildProcess): Promise<string> {
  let output = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  return eventually(() => {
    const found = /listening on http:\/\/([\d.:]+)/.exec(output)?.[1];
    assert.ok(found, `code-server did not start: ${output}`);
    return found;
  }, START_MILLISECONDS);
}

function languageServers(editor: ChildProcess): number[] {
  const table = execFileSync("ps", ["-wweo", "pid=,pgid=,args="], { encoding: "utf8" });
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/));
  return rows
    .filter(([, group, ...words]) => Number(group) === editor.pid && words.includes("serve"))
    .map(([id]) => Number(id));
}

function built(kind: Installation["vsix"]): string {
  const pattern = kind === "platform" ? /^hotlens-[\d.]+-.+\.vsix$/ : /^hotlens-[\d.]+\.vsix$/;
  return resolve("target", readdirSync("target").find((name) => pattern.test(name)) ?? "missing");
}

/** Keeps the folder itself, which VS Code may be watching. */
function emptied(folder: string): string {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 5 });
  }
  return folder;
}

function endGroup({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid && exitCode === null && signalCode === null) {
    process.kill(-pid, "SIGKILL");
  }
}
