import { editorTest } from "../support/editorTest";

editorTest("shows the drift of an edit in the status bar, a lens and a list", async (window) => {
  const status = window.page.locator('[id="hotlens.hotlens.drift"]');
  await window.hintIs(22, /^53K$/);
  await window.goToLine(20);
  await window.page.keyboard.press("Control+Enter");

  await status.filter({ hasText: /Drift ≤ \d+%/ }).waitFor();
  await window.page
    .locator(".codelens-decoration a:visible", { hasText: /profile.shifted/ })
    .click();
  const rows = await window.rows("Drift");
  await rows.filter({ hasText: /% · shifted · src\/request\.c/ }).click();
  await window.screenshot("drift");

  await window.goToLine(21);
  await window.command("undo");
  await status.waitFor({ state: "hidden" });
  await window.pane("Drift").getByText("still fits the code").waitFor();

  await window.run("Hotlens: Check Drift Exactly");
  await window.pick("Replay the Compile");
  await rows.filter({ hasText: "has no hashes to compare" }).waitFor();
});
