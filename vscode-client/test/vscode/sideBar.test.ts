import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { eventually } from "../support/tools";

editorTest(
  "ranks functions, lines and files in the side bar, and lists callers",
  async (window) => {
    await window.lensIs(12, /53K/);
    await window.page.locator(".codelens-decoration a", { hasText: "53K" }).click();
    const calls = window.pane("Callers and Callees").locator(".monaco-list-row");
    await calls.filter({ hasText: "main" }).first().waitFor();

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
    await window.cursorIsOn(22);
  },
);

editorTest("shows a profile file as a page whose cutoff moves the lenses", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.openFile("profiles/production.afdo");
  const page = window.webview();
  await page.locator(".d3-flame-graph .frame", { hasText: "parse_request" }).first().waitFor();
  await window.screenshot("profile-page");
  await page.getByPlaceholder("Search frames").fill("hash");
  await page.locator("body", { hasText: /1 frame, [\d.]+% of the total/ }).waitFor();
  await page.locator("table.functions button", { hasText: "decode_path" }).click();
  const source = window.page.locator(".editor-group-container").nth(1).locator(".tab");
  await source.waitFor();
  await page.locator("#hotCutoff").selectOption("10000");
  await source.click();
  await window.lensIs(48, /^warm/);
  await page.locator("#hotCutoff").selectOption("990000");
  await source.click();
  await window.lensIs(48, /^hot/);
});
