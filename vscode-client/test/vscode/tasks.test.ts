import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { demo, type Project } from "../support/project";
import { eventually } from "../support/tools";

function withoutSettings(project: Project): void {
  demo(project);
  project.remove(".hotlens.json");
}

editorTest(
  "merges with weights, and supplements what training missed",
  { fill: withoutSettings },
  async (window) => {
    await window.goToLine(48);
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
    await eventually(() => assert.match(window.project.read(".vscode/settings.json"), /merged/));
    await window.lensIs(48, /^cold · 0 executions/);

    await window.run("Hotlens: Select Profile");
    await window.pick("Several");
    await window.tick("merged.profdata", "production.afdo");
    await window.lensIs(48, /cold in training · hot in production/);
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
    await window.lensIs(48, /^hot · marked by a supplement$/);
  },
);

editorTest("merges the explorer's selection, and generates from a recording", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.explorerItem("profiles").click();
  await window.explorerItem("crawler.afdo").click({ modifiers: ["Control"] });
  await window.explorerItem("profiles").click({ modifiers: ["Control"] });
  await window.explorerItem("production.afdo").click({ modifiers: ["Control"] });
  await window.contextMenu(window.explorerItem("production.afdo"), "Merge Profiles");
  await window.quickRow("crawler.afdo").waitFor();
  await window.pick("Merge into");
  await window.answer("The file to write", "both.afdo");
  await window.toast(/Merged 2 files.*both\.afdo/).waitFor();

  for (const file of ["two-processes.perf.data", "bin/app"]) {
    window.project.copyFixture(`recordings/${file}`, file);
  }
  await window.run("Hotlens: Generate Sample Profile");
  await window.pick("two-processes.perf.data");
  await window.pick("bin/app");
  await window.answer("The file to write", "app.afdo");
  await window.toast("app.afdo").waitFor();
  assert.ok(window.project.has("app.afdo"));
});
