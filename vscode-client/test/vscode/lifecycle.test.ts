import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { editorTest } from "../support/editorTest";
import { eventually } from "../support/tools";

editorTest("keeps the last good profile when the file is cut short", async (window) => {
  const profile = "profiles/production.afdo";
  const whole = readFileSync(window.project.path(profile));
  await window.hintIs(22, /^53K$/);
  window.project.write(profile, whole.subarray(0, 300));
  await window.toast(/production\.afdo/).waitFor();
  await window.status("last good").waitFor();
  await window.hintIs(22, /^53K$/);
  await window.screenshot("damaged");
  window.project.write(profile, whole);
  await window.status("last good").waitFor({ state: "detached" });
});

editorTest("restarts the server after a crash", async (window) => {
  await window.hintIs(22, /^53K$/);
  const [crashed] = window.languageServers();
  assert.ok(crashed);
  process.kill(crashed, "SIGKILL");
  await eventually(() => assert.ok(window.languageServers().some((id) => id !== crashed)));
  await window.openFile("src/main.c");
  await window.goToLine(41);
  await window.hintIs(41, /^3\.9K$/);
});

editorTest("says why nothing shows, and how to get a profile", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.run("Hotlens: How to Get a Profile");
  await window.page.locator(".getting-started-step", { hasText: "perf" }).first().waitFor();
  await window.screenshot("walkthrough");
  await window.run("Hotlens: Why Is Nothing Showing?");
  const says = (text: string) => window.webview().locator("body", { hasText: text }).waitFor();
  await says("reached a line in the workspace");
  await window.screenshot("doctor");
  await window.command("hotlens.ui.stop");
  await says("The Hotlens server is off");
  await window.command("hotlens.ui.restart");
  await says("reached a line in the workspace");
});
