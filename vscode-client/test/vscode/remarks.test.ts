import { editorTest } from "../support/editorTest";
import { withRemarks } from "../support/project";

editorTest(
  "marks what the compiler missed, explains it in the hover and ranks it in a view",
  { fill: withRemarks, file: "src/main.cpp" },
  async (window) => {
    await window.hintIs(10, /^50K · ⚠ not vectorised$/);

    await window.command("hotlens.remarks.focus");
    const rows = await window.rows("Compiler Remarks");
    await rows.filter({ hasText: "step not inlined" }).click();
    await window.cursorIsOn(12);
    await rows.filter({ hasText: "include/total.h:5" }).locator(".monaco-tl-twistie").click();
    await rows.filter({ hasText: "reorder floating-point" }).waitFor();

    await window.goToLine(10);
    await window.run("Show or Focus Hover");
    await window.page
      .locator(".monaco-hover:not(.hidden)", { hasText: "call instruction cannot be vectorized" })
      .waitFor();
  },
);
