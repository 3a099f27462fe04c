import assert from "node:assert/strict";
import { editorTest, type Setup } from "../support/editorTest";
import { eventually } from "../support/tools";

const RECORDED: Setup = {
  file: "src/app.c",
  fill(project) {
    project.copyFixture("recordings");
    project.write(".hotlens.json", { profiles: ["flat.perf.data"] });
  },
};

editorTest("shows machine code beside the source, and links them", RECORDED, async (window) => {
  const groups = window.page.locator(".editor-group-container");
  const [source, listing] = [groups.first(), groups.nth(1)];
  const instruction = (text: RegExp) => listing.locator(".view-line", { hasText: text }).first();
  /** The text of the lines that have the background of a linked selection. */
  const litIn = (group: typeof source) =>
    group.evaluate((root) => {
      const wanted = getComputedStyle(root)
        .getPropertyValue("--vscode-editor-selectionHighlightBackground")
        .trim();
      const tops = [...root.querySelectorAll(".view-overlays .cdr")]
        .filter((each) => getComputedStyle(each).backgroundColor === wanted)
        .map((each) => each.getBoundingClientRect().top);
      return [...root.querySelectorAll(".view-line")]
        .filter((line) => tops.includes(line.getBoundingClientRect().top))
        .map((line) => line.textContent?.replaceAll("\u00a0", " "))
        .join("\n");
    });

  await window.hintIs(12, /\d/);
  await window.goToLine(12);
  await window.run("Hotlens: Show Machine Code");
  await eventually(async () => assert.match(await litIn(listing), /shr +eax, 0x11/));
  assert.doesNotMatch(await litIn(listing), /jne/);
  await window.screenshot("machine-code");

  await instruction(/jne/).click();
  await eventually(async () => assert.match(await litIn(source), /^ +for \(int i = 0[^\n]*$/));

  await source.locator(".view-line", { hasText: /descend\(depth.-.1\)/ }).click();
  await eventually(async () => assert.match(await litIn(listing), /call .*<descend>/));
  await window.set("hotlens.machineCode.syntax", "att");
  await instruction(/%edi/).waitFor();
  await window.command("workbench.action.closeEditorsInOtherGroups");
});
