import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { eventually, expectedCounts } from "../support/tools";

editorTest("shows LLVM's counts on the right lines, as the settings file says", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.lensIs(12, /^hot · top 1% · 53K samples$/);
  await window.lensIs(6, /^cold/);
  await window.status("production.afdo").waitFor();
  await window.explorerItem("src").click();
  await window.explorerItem("request.c").waitFor();
  // A gutter icon would be in the way of breakpoints.
  assert.equal(await window.page.locator(".glyph-margin-widgets .cgmr").count(), 0);

  const settings = JSON.parse(window.project.read(".hotlens.json"));
  window.project.write(".hotlens.json", { ...settings, hints: { format: "exact" } });
  const onScreen = ([line]: [number, unknown]) => line <= 36;
  const wanted = [...expectedCounts("production", "src/request.c")].filter(onScreen);
  await eventually(async () =>
    assert.deepEqual(
      new Map([...(await window.hints())].filter(onScreen)),
      new Map(wanted.map(([line, count]) => [line, count.toLocaleString("en")])),
    ),
  );

  await window.goToLine(23);
  await window.run("Show or Focus Hover");
  await window.page.locator(".monaco-hover:not(.hidden)", { hasText: "51,636" }).waitFor();
});

editorTest("goes to hot lines, and toggles what is drawn", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.run("Hotlens: Go to Hottest Line in File");
  await window.cursorIsOn(22);
  await window.run("Hotlens: Go to Next Hot Line");
  await window.cursorIsOn(23);
  await window.run("Hotlens: Toggle Counts or Percent");
  await window.hintIs(22, /%$/);
  await window.run("Hotlens: Toggle Counts or Percent");
  await window.run("Hotlens: Toggle Hints");
  await eventually(async () => assert.equal((await window.hints()).size, 0));
  await window.run("Hotlens: Toggle Hints");
  await window.hintIs(22, /^53K$/);
});
