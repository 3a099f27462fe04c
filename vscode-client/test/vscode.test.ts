import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { CodeServer } from "./support/codeServer";
import { checkout, eventually, expectedCounts, needs, PROJECT, scratch } from "./support/tools";
import type { Workbench } from "./support/workbench";

describe(
  "VS Code, from the platform .vsix with no java on PATH",
  needs("code-server", "chromium", "git"),
  () => {
    let home: string;
    let folder: string;
    let server: CodeServer;
    let window: Workbench;

    const settings = (values: object) =>
      writeFileSync(join(folder, ".hotlens.json"), JSON.stringify(values));
    const demo = { profiles: ["profiles/production.afdo"], binaries: ["bin/logstats"] };
    const hintIs = (line: number, label: RegExp) =>
      eventually(async () => assert.match((await window.hints()).get(line) ?? "", label));
    const lensIs = (line: number, title: RegExp) =>
      eventually(async () => assert.match((await window.lenses()).get(line) ?? "", title));
    const show = async (line: number) => {
      await window.openFile("src/request.c");
      await window.goToLine(line);
    };

    before(async () => {
      home = scratch();
      folder = checkout(home);
      server = await CodeServer.start({ home, vsix: "platform" });
      window = await server.open(folder, "src/request.c");
    });

    afterEach(async (test) => {
      await window.screenshot(test.name.replace(/\W+/g, "-"));
      await window.page.keyboard.press("Escape");
    });

    after(async () => {
      await server?.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });

    it("shows hints and lenses on the right lines", async () => {
      await hintIs(22, /^53K$/);
      await lensIs(12, /^hot · top 1% · 53K samples$/);
      await lensIs(6, /^cold/);
      await window.page.locator(".statusbar-item", { hasText: "production.afdo" }).waitFor();
      await window.page.locator(".explorer-item", { hasText: "request.c" }).waitFor();
    });

    it("follows a change of the settings file, and agrees with LLVM", async () => {
      settings({ ...demo, hints: { format: "exact" } });
      const wanted = [...expectedCounts("production", "src/request.c")].filter(
        ([line]) => line <= 36,
      );
      await eventually(async () => {
        const drawn = [...(await window.hints())].filter(([line]) => line <= 36);
        assert.deepEqual(
          new Map(drawn),
          new Map(wanted.map(([line, count]) => [line, count.toLocaleString("en")])),
        );
      });
      settings(demo);
      await hintIs(22, /^53K$/);
    });

    it("ranks functions, lines and files in the side bar", async () => {
      await window.run("View: Show Hotlens");
      await (await window.rows("Profiles")).filter({ hasText: "production.afdo" }).waitFor();
      for (const [view, hottest] of [
        ["Hottest Files", /request\.c/],
        ["Hottest Lines", /for \(; \*at/],
        ["Hottest Functions", /parse_request/],
      ] as const) {
        const rows = await window.rows(view);
        await eventually(async () => assert.match(await rows.first().innerText(), hottest));
      }
      await (await window.rows("Hottest Lines")).first().click();
      await eventually(async () => assert.equal(await window.cursorLine(), 22));
      for (const view of ["Hottest Files", "Hottest Lines"]) {
        await window.page.locator(".pane-header h3", { hasText: view }).click();
      }
    });

    it("lists callers after a click on a lens", async () => {
      await window.page.locator(".codelens-decoration a", { hasText: "53K" }).click();
      await window
        .pane("Callers and Callees")
        .locator(".monaco-list-row")
        .filter({ hasText: "main" })
        .first()
        .waitFor();
    });

    it("reads in dark and high-contrast themes", async () => {
      mkdirSync(join(folder, ".vscode"), { recursive: true });
      for (const theme of ["Dark High Contrast", "Dark Modern"]) {
        writeFileSync(
          join(folder, ".vscode/settings.json"),
          JSON.stringify({
            "workbench.colorTheme": theme === "Dark Modern" ? theme : "Default High Contrast",
          }),
        );
        await window.page
          .locator(
            theme === "Dark Modern" ? ".monaco-workbench.vs-dark" : ".monaco-workbench.hc-black",
          )
          .waitFor();
        await hintIs(22, /^53K$/);
        await window.screenshot(theme.replaceAll(" ", "-"));
      }
    });

    it("leaves the gutter free for breakpoints", async () => {
      assert.equal(await window.page.locator(".glyph-margin-widgets .cgmr").count(), 0);
    });

    it("explains a line in the hover", async () => {
      await window.goToLine(23);
      await window.run("Show or Focus Hover");
      await window.page.locator(".monaco-hover:not(.hidden)", { hasText: "51,636" }).waitFor();
    });

    it("goes to hot lines, and toggles what is drawn", async () => {
      await window.goToLine(1);
      await window.run("Hotlens: Go to Hottest Line in File");
      await eventually(async () => assert.equal(await window.cursorLine(), 22));
      await window.run("Hotlens: Go to Next Hot Line");
      await eventually(async () => assert.equal(await window.cursorLine(), 23));
      await window.run("Hotlens: Toggle Counts or Percent");
      await hintIs(22, /%$/);
      await window.run("Hotlens: Toggle Counts or Percent");
      await window.run("Hotlens: Toggle Hints");
      await eventually(async () => assert.equal((await window.hints()).size, 0));
      await window.run("Hotlens: Toggle Hints");
      await hintIs(22, /^53K$/);
    });

    it("puts the difference from a baseline in the hints", async () => {
      await window.run("Hotlens: Select Baseline");
      await window.pick("crawler.afdo");
      await hintIs(15, /^15K · \+1\.6 pt$/);
      await window.screenshot("baseline");
      await window.run("Hotlens: Clear Baseline");
      await hintIs(15, /^15K$/);
    });

    it("reviews an edit of the hot loop, and opens it in the diff editor", async () => {
      await window.goToLine(25);
      await window.page.keyboard.press("End");
      await window.page.keyboard.type(" audit();");
      await window.goToLine(1);
      await window.page.keyboard.press("Enter");
      await hintIs(23, /^53K$/);
      await hintIs(26, /stale/);
      await window.run("Hotlens: Review Hot Paths");
      await window.pick("HEAD");
      const top = window.pane("Review").locator(".monaco-list-row").first();
      await eventually(async () => assert.match(await top.innerText(), /audit[\s\S]*hot/));
      await top.click({ position: { x: 80, y: 10 } });
      await eventually(async () => {
        assert.equal((await window.hints(".monaco-diff-editor .editor.original")).get(22), "53K");
        assert.equal((await window.hints(".monaco-diff-editor .editor.modified")).get(23), "53K");
      });
      await window.screenshot("review");
      await window.run("View: Revert and Close Editor");
      await show(22);
      await hintIs(22, /^53K$/);
    });

    it("shows a profile file as a page whose cutoff moves the lenses", async () => {
      await window.openFile("profiles/production.afdo");
      const page = window.webview();
      await page.locator(".d3-flame-graph .frame", { hasText: "parse_request" }).first().waitFor();
      await window.screenshot("profile-page");
      await page.getByPlaceholder("Search frames").fill("hash");
      await page.locator("body", { hasText: /1 frame, [\d.]+% of the total/ }).waitFor();
      await page.locator("#hotCutoff").selectOption("10000");
      await page.locator("table.functions button", { hasText: "decode_path" }).click();
      const source = window.page.locator(".editor-group-container").nth(1).locator(".tab");
      await source.click();
      await lensIs(48, /^warm/);
      await page.locator("#hotCutoff").selectOption("990000");
      await source.click();
      await lensIs(48, /^hot/);
    });

    it("says why nothing shows", async () => {
      await window.run("View: Close All Editors");
      await show(22);
      await window.run("Hotlens: Why Is Nothing Showing?");
      await window
        .webview()
        .locator("body", { hasText: "reached a line in the workspace" })
        .waitFor();
      await window.screenshot("doctor");
      await window.run("View: Close All Editors");
      await show(22);
    });

    it("keeps the last good profile when the file is cut short", async () => {
      const profile = join(folder, "profiles/production.afdo");
      const whole = readFileSync(profile);
      writeFileSync(profile, whole.subarray(0, 300));
      await window.toast(/production\.afdo/).waitFor();
      await hintIs(22, /^53K$/);
      await window.screenshot("damaged");
      writeFileSync(profile, whole);
      await window.page
        .locator(".statusbar-item", { hasText: "last good" })
        .waitFor({ state: "detached" });
      await window.run("Notifications: Clear All Notifications");
    });

    it("restarts the server after a crash", async () => {
      const [crashed] = server.languageServers();
      assert.ok(crashed);
      process.kill(crashed, "SIGKILL");
      await eventually(() => assert.ok(server.languageServers().some((id) => id !== crashed)));
      await window.openFile("src/main.c");
      await window.goToLine(41);
      await hintIs(41, /^3\.9K$/);
    });

    it("merges with weights, and loads the result", async () => {
      settings({});
      await show(48);
      await window.run("Hotlens: Merge Profiles");
      await window.tick("load-test-1.profraw", "load-test-2.profraw");
      await window.quickRow("Merge into").waitFor();
      await window.pick("load-test-2.profraw");
      await window.answer("multiplied", "3");
      await window.quickRow("weight 3").waitFor();
      await window.screenshot("merge");
      await window.pick("Merge into");
      await window.answer("The file to write", "merged.profdata");
      await window.toast("Merged 2 files").getByRole("button", { name: "Load" }).click();
      await eventually(() =>
        assert.match(readFileSync(join(folder, ".vscode/settings.json"), "utf8"), /merged/),
      );
      await lensIs(48, /^cold · 0 executions/);
    });

    it("supplements what training missed", async () => {
      await window.run("Hotlens: Select Profile");
      await window.pick("Several");
      await window.tick("merged.profdata", "production.afdo");
      await lensIs(48, /cold in training · hot in production/);
      await window.screenshot("missed-by-training");
      await window.page
        .locator(".codelens-decoration a", { hasText: "cold in training" })
        .last()
        .click();
      const page = window.webview();
      await page.locator("table.plan tr", { hasText: "decode_path" }).waitFor();
      await window.screenshot("supplement");
      await page.getByRole("button", { name: "Write Profile" }).click();
      await window.answer("The file to write", "merged.profdata");
      await window.page.getByRole("button", { name: "Overwrite" }).click();
      await window.toast("merged.profdata").getByRole("button", { name: "Load" }).click();
      await lensIs(48, /^hot · marked by a supplement$/);
    });

    it("merges the explorer's selection", async () => {
      await window.openFile("profiles/crawler.afdo");
      await window.run("File: Reveal Active File in Explorer View");
      const file = (name: string) => window.page.locator(".explorer-item", { hasText: name });
      await file("production.afdo").click({ modifiers: ["Control"] });
      await file("production.afdo").click({ button: "right" });
      await eventually(async () => {
        await window.page
          .getByRole("menuitem", { name: "Merge Profiles" })
          .click({ timeout: 1000 });
        await window.quickRow("crawler.afdo").waitFor({ timeout: 1000 });
      });
      await window.pick("Merge into");
      await window.answer("The file to write", "both.afdo");
      await window.toast(/Merged 2 files.*both\.afdo/).waitFor();
    });

    it("has a walkthrough", async () => {
      await window.run("Hotlens: How to Get a Profile");
      await window.page.locator(".getting-started-step", { hasText: "perf" }).first().waitFor();
    });

    it("generates a sample profile from a recording", async () => {
      for (const file of ["two-processes.perf.data", "bin/app"]) {
        copyFileSync(join(PROJECT, "test-fixtures/recordings", file), join(folder, file));
      }
      await window.run("Hotlens: Generate Sample Profile");
      await window.pick("two-processes.perf.data");
      await window.pick("bin/app");
      await window.answer("The file to write", "app.afdo");
      await window.toast("app.afdo").waitFor();
      assert.ok(existsSync(join(folder, "app.afdo")));
    });
  },
);
