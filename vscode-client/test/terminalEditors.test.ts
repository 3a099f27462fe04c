import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { demo, Project, withRemarks } from "./support/project";
import {
  eventually,
  expectedCounts,
  isolatedEnvironment,
  needs,
  PROJECT,
  scratch,
} from "./support/tools";

const HOT_INSTRUCTION = /\* 53,090 +1408 +movzx +r9d, byte ptr \[rax\+1\]/;
const HOTTEST_REMARK = /200K +include\/total.h:5: loop not vectorized/;

interface Helix {
  press(...keys: string[]): void;
  shows(text: RegExp): Promise<void>;
  /** Runs the code action of this title. */
  act(title: string): Promise<void>;
}

/** The set-up that the manual gives, word for word. */
function snippets(language: string): string[] {
  const manual = readFileSync(join(PROJECT, "docs/editors.md"), "utf8");
  return [...manual.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)`, "g"))].map(
    (match) => match[1] ?? "",
  );
}

describe(
  "editors in a terminal, beside clangd",
  needs("nvim", "hx", "tmux", "clangd", "git"),
  () => {
    let home: string;
    let options: { cwd: string; env: NodeJS.ProcessEnv; encoding: "utf8"; timeout: number };

    before(() => {
      home = scratch();
      const project = new Project(join(home, "logstats"), home);
      demo(project);
      const remarks = new Project(join(home, "remarks"), home);
      withRemarks(remarks);
      remarks.commit("Profiled");
      const env = {
        ...isolatedEnvironment(home),
        XDG_CONFIG_HOME: home,
        PATH: PROJECT + delimiter + process.env.PATH,
        JAVA_HOME: process.env.JAVA_HOME,
      };
      options = { cwd: project.folder, env, encoding: "utf8", timeout: 90_000 };
      writeFileSync(
        join(options.cwd, ".hotlens.json"),
        '{"profiles": ["profiles/production.afdo"], "hints": {"format": "exact"}}',
      );
    });

    after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

    it("Neovim draws our hints and clangd's, and reaches commands by code actions", () => {
      writeFileSync(join(home, "init.lua"), snippets("lua").join("\n"));
      const script = join(PROJECT, "vscode-client/test/support/neovim.lua");
      const seen = JSON.parse(
        execFileSync("nvim", ["--headless", "-u", join(home, "init.lua"), "-l", script], options),
      );
      for (const [line, count] of expectedCounts("production", "src/request.c")) {
        assert.ok(
          seen.hints[line]?.includes(count.toLocaleString("en")),
          `line ${line}: ${seen.hints[line]}`,
        );
      }
      assert.match(seen.hints[18], /reason:/);
      assert.match(seen.lenses[12], /hot · top 1% · 53K samples/);
      assert.equal(seen.cursorAfterAction, 22);
      assert.match(seen.machineCode, HOT_INSTRUCTION);
      assert.match(seen.markedHint, /50K · ⚠ not vectorised/);
      assert.match(seen.hover, /call instruction cannot be vectorized/);
      assert.match(seen.remarks, HOTTEST_REMARK);
    });

    /** Opens a file of a project in Helix, and ends the editor afterwards. */
    async function inHelix(project: string, file: string, test: (helix: Helix) => Promise<void>) {
      mkdirSync(join(home, "helix"), { recursive: true });
      const [languages = "", config = ""] = snippets("toml");
      writeFileSync(join(home, "helix/languages.toml"), languages);
      writeFileSync(join(home, "helix/config.toml"), config);
      const cwd = join(home, project);
      const tmux = (...words: string[]) =>
        execFileSync("tmux", ["-S", `${cwd}.tmux`, ...words], { ...options, cwd });
      const press = (...keys: string[]) => tmux("send-keys", ...keys);
      const shows = (text: RegExp) =>
        eventually(() => assert.match(tmux("capture-pane", "-p"), text));
      const act = async (title: string) => {
        press("Space", "a");
        await shows(new RegExp(`Hotlens: ${title}`));
        const menu = tmux("capture-pane", "-p").match(/Hotlens: .*/g) ?? [];
        const row = menu.findIndex((each) => each.includes(title));
        press(...Array<string>(row).fill("Down"), "Enter");
      };
      const log = `${cwd}.log`;
      tmux("new-session", "-d", "-x", "140", "-y", "50", "hx", "-v", "--log", log, file);
      try {
        // Helix asks for hints only in the pause after a key, and only servers that have started.
        await eventually(() => assert.match(readFileSync(log, "utf8"), /hotlens -> .*didOpen/));
        await test({ press, shows, act });
      } finally {
        tmux("kill-server");
      }
    }

    it("Helix draws our hints, and reaches commands by code actions", () =>
      inHelix("logstats", "src/request.c", async ({ press, shows, act }) => {
        press("g", "g");
        await shows(/22 +for \(; \*at > ' '; at\+\+\) \{ +53,090/);
        await act("Go to the hottest line of this file");
        await shows(/ 22:1 *$/m);
        await act("Show the machine code of this line");
        await shows(HOT_INSTRUCTION);
      }));

    it("Helix lists remarks, marks their lines and explains them in the hover", () =>
      inHelix("remarks", "src/main.cpp", async ({ press, shows, act }) => {
        press("g", "g");
        await shows(/10 +for \(int i = 0; i < count; i\+\+\) \{ +50K/);
        await act("Show what the compiler missed in hot code");
        await shows(HOTTEST_REMARK);
        // Helix cannot be told to refresh, so the marks come with the next edit.
        press("g", "a", "g", "e", "o", "Escape");
        await shows(/50K · ⚠ not vectorised/);
        press("1", "0", "G", "g", "l", "Space", "k");
        await shows(/call instruction cannot be vectorized \(line 12\)/);
      }));
  },
);
