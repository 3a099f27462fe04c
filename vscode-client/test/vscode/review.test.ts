import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { eventually } from "../support/tools";

editorTest("reviews an edit of the hot loop, and opens it in the diff editor", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.goToLine(25);
  await window.page.keyboard.press("End");
  await window.page.keyboard.type(" audit();");
  await window.goToLine(1);
  await window.page.keyboard.press("Enter");
  await window.hintIs(23, /^53K$/);
  await window.hintIs(26, /stale/);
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
  await window.openFile("src/request.c");
  await window.hintIs(22, /^53K$/);
});
