import assert from "node:assert/strict";
import { editorTest } from "./support/editorTest";

editorTest(
  "the universal .vsix runs nothing until it is trusted, then finds Java or says how to get it",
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

    window.takeOffPath("java");
    await window.run("Hotlens: Restart Server");
    await window
      .toast(/Java 17/)
      .getByRole("button", { name: "Set Java Folder" })
      .waitFor();
  },
);
