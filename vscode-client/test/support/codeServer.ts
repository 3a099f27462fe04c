import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { eventually, onPath } from "./tools";
import { Workbench } from "./workbench";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "chat.disableAIFeatures": true,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "git.enabled": false,
  "files.autoSave": "off",
  "diffEditor.useInlineViewWhenSpaceIsLimited": false,
};

export interface Setup {
  home: string;
  vsix: "platform" | "universal";
  java?: boolean;
  askForTrust?: boolean;
}

/** Real VS Code with one of our .vsix files installed, and a browser to drive it. */
export class CodeServer {
  private constructor(
    private readonly process: ChildProcess,
    private readonly browser: Browser,
    private readonly address: string,
  ) {}

  static async start({ home, vsix, java, askForTrust }: Setup): Promise<CodeServer> {
    // Its own launcher would take node from PATH, with which no extension activates.
    const prefix = resolve(dirname(onPath("code-server") ?? ""), "..");
    const node = join(prefix, "bin/node");
    const common = [
      join(prefix, "share/code-server/out/node/entry.js"),
      ...["--config", join(home, "config.yaml"), "--user-data-dir", join(home, "data")],
      ...["--extensions-dir", join(home, "extensions")],
    ];
    mkdirSync(join(home, "data/User"), { recursive: true });
    writeFileSync(join(home, "config.yaml"), "auth: none\n");
    writeFileSync(join(home, "data/User/settings.json"), JSON.stringify(SETTINGS));
    // VSCODE_CLI keeps it from asking a login shell, which would put java back on PATH.
    const env = {
      VSCODE_CLI: "1",
      HOME: home,
      PATH: pathOf(home, java ? ["java"] : []),
      EXTENSIONS_GALLERY: "{}",
    };
    execFileSync(node, [...common, "--install-extension", built(vsix)], { env });
    const flags = [
      "--bind-addr",
      "127.0.0.1:0",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ];
    const trust = askForTrust ? [] : ["--disable-workspace-trust"];
    const server = spawn(node, [...common, ...flags, ...trust], { env, detached: true });
    let output = "";
    server.stdout.on("data", (chunk) => {
      output += chunk;
    });
    server.stderr.resume();
    const address = await eventually(() => {
      const found = /listening on http:\/\/([\d.:]+)/.exec(output)?.[1];
      if (!found) {
        throw new Error(`code-server did not start: ${output}`);
      }
      return found;
    });
    const browser = await chromium.launch({
      executablePath: onPath("chromium") ?? "",
      args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    return new CodeServer(server, browser, address);
  }

  async open(folder: string, file: string): Promise<Workbench> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 860 } });
    page.setDefaultTimeout(20_000);
    const payload = JSON.stringify([
      ["openFile", `vscode-remote://${this.address}${join(folder, file)}`],
    ]);
    await page.goto(
      `http://${this.address}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(payload)}`,
    );
    await page.waitForSelector(".view-line", { timeout: 90_000 });
    return new Workbench(page);
  }

  /** The language servers that run below this editor. */
  languageServers(): number[] {
    const table = execFileSync("ps", ["-eo", "pid=,pgid=,args="], { encoding: "utf8" });
    const rows = table.split("\n").map((row) => row.trim().split(/\s+/));
    const own = rows.filter(
      ([, group, ...words]) => Number(group) === this.process.pid && words.includes("serve"),
    );
    return own.map(([id]) => Number(id));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    if (this.process.pid) {
      process.kill(-this.process.pid, "SIGKILL");
    }
  }
}

function built(kind: Setup["vsix"]): string {
  const pattern = kind === "platform" ? /^hotlens-[\d.]+-.+\.vsix$/ : /^hotlens-[\d.]+\.vsix$/;
  return resolve("target", readdirSync("target").find((name) => pattern.test(name)) ?? "missing");
}

/** A PATH with a shell and git, and without java unless it is asked for. */
function pathOf(home: string, more: string[]): string {
  const folder = join(home, "bin");
  mkdirSync(folder);
  for (const program of ["sh", "bash", "git", "ps", ...more]) {
    symlinkSync(realpathSync(onPath(program) ?? program), join(folder, program));
  }
  return folder;
}
