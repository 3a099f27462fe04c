import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { demo, Project } from "./support/project";
import {
  eventually,
  expectedCounts,
  isolatedEnvironment,
  needs,
  PROJECT,
  scratch,
} from "./support/tools";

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
    });

    it("Helix draws our hints, and reaches commands by code actions", async () => {
      mkdirSync(join(home, "helix"));
      const [languages = "", config = ""] = snippets("toml");
      writeFileSync(join(home, "helix/languages.toml"), languages);
      writeFileSync(join(home, "helix/config.toml"), config);
      const tmux = (...words: string[]) =>
        execFileSync("tmux", ["-S", join(home, "tmux"), ...words], options);
      const screenShows = (text: RegExp) =>
        eventually(() => assert.match(tmux("capture-pane", "-p"), text));
      const log = join(home, "helix.log");
      tmux("new-session", "-d", "-x", "140", "-y", "50", "hx", "-v", "--log", log, "src/request.c");
      try {
        // Helix asks for hints only in the pause after a key, and only servers that have started.
        await eventually(() => assert.match(readFileSync(log, "utf8"), /hotlens -> .*didOpen/));
        tmux("send-keys", "g", "g");
        await screenShows(/22 +for \(; \*at > ' '; at\+\+\) \{ +53,090/);
        tmux("send-keys", "Space", "a");
        await screenShows(/Hotlens: Go to the hottest line of this file/);
        tmux("send-keys", "Down", "Enter");
        await screenShows(/ 22:1 *$/m);
      } finally {
        tmux("kill-server");
      }
    });
  },
);
