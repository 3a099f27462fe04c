import { editorTest } from "../support/editorTest";

editorTest("puts the difference from a baseline in the hints", async (window) => {
  await window.hintIs(15, /^15K$/);
  await window.run("Hotlens: Select Baseline");
  await window.pick("crawler.afdo");
  await window.hintIs(15, /^15K · \+1\.6 pt$/);
  await window.screenshot("baseline");
  await window.run("Hotlens: Clear Baseline");
  await window.hintIs(15, /^15K$/);
});
