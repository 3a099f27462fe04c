import assert from "node:assert/strict";
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { editorTest } from "../support/editorTest";
import type { Project } from "../support/project";

function recordedTwice(project: Project): void {
  project.copyFixture("recordings/src", "src");
  project.copyFixture("recordings/bin", "bin");
  project.copyFixture("recordings/flat.perf.data", "perf.data.old");
  project.copyFixture("recordings/two-processes.perf.data", "perf.data");
}

editorTest(
  "offers the run before a deleted one, and waits for a recording to end",
  { fill: recordedTwice, file: "src/app.c" },
  async (window) => {
    const whole = readFileSync(window.project.path("perf.data"));
    await window.hintIs(12, /total/);
    window.project.remove("perf.data");
    await window.status("No profile").waitFor();
    const offer = window.toast("perf.data.old is not shown");
    await offer.waitFor();
    await window.screenshot("older-run");
    await offer.getByRole("button", { name: "Load It" }).click();
    await window.status("perf.data.old").waitFor();

    const perf = openSync(window.project.path("perf.data"), "w");
    writeSync(perf, whole, 0, 400);
    await window.status("perf.data: recording…").waitFor();
    await window.screenshot("recording");
    writeSync(perf, whole, 400);
    closeSync(perf);
    await window.status(/perf\.data\s*$/).waitFor();
    await window.hintIs(12, /total/);
    assert.equal(await window.page.locator(".notification-toast .codicon-error").count(), 0);
  },
);

editorTest("the side bar follows a closed file that a shell edits", async (window) => {
  await window.command("hotlens.profiles.focus");
  const lines = await window.rows("Hottest Lines");
  const line = lines.filter({ hasText: "hash.h:" }).first();
  const before = Number(/hash\.h:(\d+)/.exec(await line.innerText())?.[1]);
  const header = window.project.read("src/hash.h");
  window.project.write("src/hash.h", "\n".repeat(5) + header);
  await lines
    .filter({ hasText: `hash.h:${before + 5}` })
    .first()
    .click();
  await window.cursorIsOn(before + 5);
});

editorTest("an unload outlives a restart of the server", async (window) => {
  await window.run("Hotlens: Unload Profiles");
  await window.status("Unloaded").waitFor();
  await window.command("hotlens.ui.stop");
  await window.status("Hotlens: off").waitFor();
  await window.run("Hotlens: Restart Server");
  await window.status("Unloaded").waitFor();
  await window.command("hotlens.profiles.focus");
  await (await window.rows("Profiles")).filter({ hasText: "were unloaded" }).click();
  await window.toast("were unloaded").getByRole("button", { name: "Reload" }).click();
  await window.status("production.afdo").waitFor();
});
