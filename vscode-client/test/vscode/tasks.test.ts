import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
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
    const asks = (text: string) =>
      window.page.locator(".quick-input-message", { hasText: text }).waitFor();
    const button = (name: string) => window.page.getByRole("button", { name, exact: true });
    await window.answer("The file to write", "profiles");
    await asks("That is a folder");
    await window.page.keyboard.press("Escape");
    await window.quickRow("weight 3").waitFor();
    await window.pick("Merge into");
    await window.answer("The file to write", "README.md");
    await button("Cancel").click();
    await window.answer("The file to write", "new/merged.profdata");
    await button("Create").click();
    await window
      .toast(/Merged 2 files.*weight 3/)
      .getByRole("button", { name: "Load" })
      .click();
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
    await page.getByLabel("LLVM version").pressSequentially("19");
    await page.getByRole("button", { name: "Write Profile" }).click();
    await window.answer("The file to write", "new/merged.profdata");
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
  await window.answer("The file to write", "~/both.afdo");
  await window.toast(/Merged 2 files into \/.*both\.afdo/).waitFor();
  window.project.run("sh", "-c", "test -f ~/both.afdo");

  for (const file of ["two-processes.perf.data", "bin/app"]) {
    window.project.copyFixture(`recordings/${file}`, file);
  }
  await window.run("Hotlens: Generate Sample Profile");
  await window.pick("two-processes.perf.data");
  await window.quickRow("bin/app").waitFor();
  assert.equal(await window.quickRow("logstats").count(), 0);
  await window.pick("bin/app");
  await window.answer("The file to write", "two-processes.perf.data");
  await window.answer("That is an input", "app.afdo");
  await window.toast(/app\.afdo.* from \d+ of \d+ plain.* in libplugin\.so/).waitFor();
  assert.ok(window.project.has("app.afdo"));
});

function tenRunsOneCut(project: Project): void {
  project.copyFixture("recordings/flat.perf.data", "perf.data");
  project.copyFixture("recordings/bin", ".");
  project.write(".hotlens.json", { profiles: ["perf.data"] });
  for (let run = 0; run < 10; run++) {
    project.copyFixture(
      "demo/profiles/load-test-1.profraw",
      `${"nightly-".repeat(12)}${run}.profraw`,
    );
  }
  truncateSync(project.path(`${"nightly-".repeat(12)}4.profraw`), 200);
}

editorTest(
  "selects all inputs, and names the bad one first",
  { fill: tenRunsOneCut, file: null },
  async (window) => {
    const picker = window.page.locator(".quick-input-widget");
    await window.run("Hotlens: Merge Profiles");
    await window.quickRow("nightly").waitFor();
    await picker.locator(".quick-input-header").getByRole("checkbox").click();
    await picker.getByRole("button", { name: "Browse" }).click();
    // Under a resting pointer, the tooltip of Browse would cover OK.
    await window.page.mouse.move(0, 400);
    await picker.getByText("Show Local").or(window.quickRow("..")).first().waitFor();
    await window.page.keyboard.press("Escape");
    await picker.locator(".quick-input-count", { hasText: "10 Selected" }).waitFor();
    await window.screenshot("merge-inputs");
    await window.tick();
    await window.pick("Merge into");
    await window.answer("The file to write", "all.profdata");
    await window.toast("-4.profraw").getByRole("button", { name: "Change the Plan" }).click();
    await window.pick("An unreadable input");
    await window.quickRow("is left out").waitFor();
    await window.pick("Merge into");
    await window.answer("The file to write", "all.profdata");
    await window
      .toast(/-4\.profraw: .*Merged 9 of 10 files/)
      .getByRole("button", { name: "Details" })
      .waitFor();
  },
);
