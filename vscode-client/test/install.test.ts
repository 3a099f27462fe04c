import assert from "node:assert/strict";
import { editorTest } from "./support/editorTest";

editorTest(
  "the universal .vsix runs nothing until the workspace is trusted, and then finds Java",
  { installation: { vsix: "universal", askForTrust: true }, programs: ["java"] },
  async (window) => {
    await window.page.getByRole("button", { name: /No, I don't trust/ }).click();
    await window.status("restricted").waitFor();
    assert.deepEqual(window.languageServers(), []);
    await window.run("Workspaces: Manage Workspace Trust");
    await window.page
      .getByRole("button", { name: /^Trust/ })
      .first()
      .click();
    await window.status("production.afdo").waitFor();
    await window.tidy();
    await window.openFile("src/request.c");
    await window.hintIs(22, /^53K$/);
  },
);

editorTest(
  "the universal .vsix says how to get Java where there is none",
  { installation: { vsix: "universal" } },
  async (window) => {
    await window
      .toast(/Java 17/)
      .getByRole("button", { name: "Set Java Folder" })
      .waitFor();
  },
);
