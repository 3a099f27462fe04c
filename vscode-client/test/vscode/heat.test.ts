import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { eventually } from "../support/tools";
import type { Workbench } from "../support/workbench";

/** The boxes of what is drawn for heat, and of the letters and hints that it must leave readable. */
function measure({ page }: Workbench) {
  return page.evaluate(() => {
    const all = (query: string) => [
      ...document.querySelectorAll(`.editor-group-container ${query}`),
    ];
    const drawn = all('.view-overlays [class*="ced-"]').map((each) => ({
      box: each.getBoundingClientRect(),
      style: getComputedStyle(each),
    }));
    const firstLetter = (line: Element) => {
      const text = document.createTreeWalker(line, NodeFilter.SHOW_TEXT).nextNode();
      const range = document.createRange();
      range.selectNode(text ?? line);
      return /^\S/.test(line.textContent ?? "") ? [range.getBoundingClientRect().toJSON()] : [];
    };
    return {
      bars: drawn
        .map(({ box, style }) => ({
          ...box.toJSON(),
          right: box.left + Number.parseFloat(style.borderLeftWidth),
        }))
        .filter(({ left, right }) => right > left),
      tints: drawn
        .filter(({ style }) => style.backgroundColor !== "rgba(0, 0, 0, 0)")
        .map(({ box }) => box.toJSON()),
      letters: all(".view-line").flatMap(firstLetter),
      hints: all('.view-line span[class*="dyn-rule-"]')
        .filter((each) => /\d/.test(each.textContent ?? ""))
        .map((each) => each.getBoundingClientRect().toJSON()),
    };
  });
}

function overlap(some: DOMRect[], others: DOMRect[]): boolean {
  return some.some((a) =>
    others.some(
      (b) =>
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 2 &&
        b.top < a.bottom - 2,
    ),
  );
}

editorTest("heat covers no letter and no hint, in any theme", async (window) => {
  await window.hintIs(37, /^1\.7K$/);
  await eventually(async () => {
    const { bars, tints, letters, hints } = await measure(window);
    assert.ok([bars, tints, letters, hints].every((boxes) => boxes.length > 2));
    assert.ok(!overlap(bars, letters), "a bar crosses a letter");
    assert.ok(!overlap(tints, hints), "a hint stands on the tint");
  });
  for (const [theme, style] of [
    ["Default High Contrast", "hc-black"],
    ["Dark Modern", "vs-dark"],
    ["Light Modern", "vs"],
  ] as const) {
    await window.set("workbench.colorTheme", theme);
    await window.page.locator(`.monaco-workbench.${style}`).waitFor();
    await window.hintIs(22, /^53K$/);
    await window.screenshot(theme.replaceAll(" ", "-"));
  }
});
