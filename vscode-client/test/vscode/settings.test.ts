import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { demo, type Project } from "../support/project";
import { eventually } from "../support/tools";

function demoWith(settings: object) {
  return (project: Project) => {
    demo(project);
    project.write(".hotlens.json", { ...JSON.parse(project.read(".hotlens.json")), ...settings });
  };
}

editorTest(
  "toggles overrule the settings file, and the Settings editor says when that wins",
  { fill: demoWith({ lenses: false, hints: { show: "none", format: "percent" } }) },
  async (window) => {
    await window.run("Hotlens: Toggle Lenses");
    await window.lensIs(12, /^hot/);
    await window.run("Hotlens: Toggle Hints");
    await window.hintIs(22, /%$/);
    await window.run("Hotlens: Toggle Counts or Percent");
    await window.hintIs(22, /^53K$/);

    await window.set("hotlens.lenses", undefined, "folder");
    await eventually(async () => assert.equal((await window.lenses()).size, 0));
    const said = window.toast(".hotlens.json sets lenses to false");
    await said.waitFor();
    await window.screenshot("file-wins");
    await said.getByRole("button", { name: "Use true Here" }).click();
    await window.lensIs(12, /^hot/);
  },
);

editorTest(
  "a wrong setting is blamed alone, with a button that opens it",
  { fill: demoWith({ hints: { format: "Exact" } }) },
  async (window) => {
    const said = window.toast('"hints.format" cannot be "Exact"');
    await said.waitFor();
    await window.status(/production\.afdo\s*$/).waitFor();
    await window.screenshot("wrong-setting");
    await said.getByRole("button", { name: "Open .hotlens.json" }).click();
    await window.page.locator(".tab.active", { hasText: ".hotlens.json" }).waitFor();
  },
);

editorTest(
  "names each switch that hides counts, with a button",
  {
    settings: {
      "[c]": { "editor.inlayHints.enabled": "off" },
      "editor.codeLens": false,
      "hotlens.heat": false,
    },
  },
  async (window) => {
    await window.run("Hotlens: Why Is Nothing Showing?");
    const report = window.webview().locator("body");
    await report
      .filter({ hasText: /editor\.inlayHints\.enabled.*editor\.codeLens.*hotlens\.heat/s })
      .waitFor();
    await window.screenshot("switched-off");
    for (const name of ["Show Hints", "Show Lenses", "Show Heat Bars"]) {
      await window.page.locator(".notification-toast").getByRole("button", { name }).click();
    }
    await report.filter({ hasText: "What was found", hasNotText: "Switched off" }).waitFor();
    await window.openFile("src/request.c");
    await window.hintIs(22, /^53K$/);
    await window.lensIs(12, /^hot/);
  },
);
