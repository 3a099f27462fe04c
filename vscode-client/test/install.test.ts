import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { describe, it } from "node:test";
import { CodeServer, type Setup } from "./support/codeServer";
import { checkout, eventually, needs, scratch } from "./support/tools";
import type { Workbench } from "./support/workbench";

async function inWindow(
  setup: Omit<Setup, "home" | "vsix">,
  check: (window: Workbench, server: CodeServer) => Promise<void>,
) {
  const home = scratch();
  const server = await CodeServer.start({ ...setup, home, vsix: "universal" });
  try {
    await check(await server.open(checkout(home, "my checkout é"), "src/request.c"), server);
  } finally {
    await server.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

describe("the universal .vsix", needs("code-server", "chromium", "git", "java"), () => {
  it("runs nothing until the workspace is trusted, and then finds Java", () =>
    inWindow({ java: true, askForTrust: true }, async (window, server) => {
      await window.page.getByRole("button", { name: /No, I don't trust/ }).click();
      await window.page.locator(".statusbar-item", { hasText: "Hotlens" }).waitFor();
      assert.deepEqual(server.languageServers(), []);
      await window.run("Workspaces: Manage Workspace Trust");
      await window.page
        .getByRole("button", { name: /^Trust/ })
        .first()
        .click();
      await window.page.keyboard.press("Escape");
      await window.openFile("src/request.c");
      await eventually(async () => assert.equal((await window.hints()).get(22), "53K"));
    }));

  it("says how to get Java where there is none", () =>
    inWindow({}, async (window) => {
      await window
        .toast(/Java 17/)
        .getByRole("button", { name: "Set Java Folder" })
        .waitFor();
      await window.screenshot("no-java");
    }));
});
