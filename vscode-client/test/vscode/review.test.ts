import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { demo, type Project } from "../support/project";
import { eventually } from "../support/tools";
import type { Workbench } from "../support/workbench";

const REQUEST = "src/request.c";
const OLD_SIDE = ".monaco-diff-editor .editor.original";
const NEW_SIDE = ".monaco-diff-editor .editor.modified";

function edit(project: Project, file: string, old: string, replacement: string): void {
  assert.ok(project.read(file).includes(old), old);
  project.write(file, project.read(file).replace(old, replacement));
}

function row(window: Workbench, text: string | RegExp) {
  return window.pane("Review").locator(".monaco-list-row", { hasText: text });
}

function summary(window: Workbench, text: string) {
  return window.pane("Review").locator(".message", { hasText: text });
}

async function reviewSinceHead(window: Workbench): Promise<void> {
  await window.run("Hotlens: Review Hot Paths");
  await window.pick("HEAD");
}

editorTest("reviews an unsaved edit of a loop's uncounted line, in a diff", async (window) => {
  await window.hintIs(22, /^53K$/);
  await window.goToLine(16);
  await window.page.keyboard.press("End");
  await window.page.keyboard.type(" audit();");
  await window.goToLine(1);
  await window.page.keyboard.press("Enter");
  await window.hintIs(23, /^53K$/);
  await reviewSinceHead(window);
  await row(window, /~15K · request\.c:17\s*modified/).click({ position: { x: 80, y: 10 } });
  await eventually(async () => {
    assert.equal((await window.hints(OLD_SIDE)).get(22), "53K");
    assert.equal((await window.hints(NEW_SIDE)).get(23), "53K");
  });
  await window.run("View: Revert and Close Editor");
});

editorTest("follows closed files, with count, place and kind in sight", async (window) => {
  const { project } = window;
  await reviewSinceHead(window);
  await summary(window, "none to code").waitFor();

  project.remove("src/hash.h");
  edit(project, "src/logstats.h", "MAX_PATH = 96", "MAX_PATH = 128");
  edit(project, REQUEST, "  request->bytes = bytes;\n", "");
  const deletedFile = row(window, /43K · hash\.h:1-\d+\s*deleted/);
  await deletedFile.waitFor();
  await row(window, /1\.7K · request\.c:35\s*deleted/).waitFor();
  await window.screenshot("review");
  const pane = await window.pane("Review").boundingBox();
  const kind = await deletedFile.locator(".label-description").boundingBox();
  assert.ok(pane && kind && kind.x + 50 < pane.x + pane.width, "the kind is in sight");

  await deletedFile.click({ position: { x: 80, y: 10 } });
  await window.cursorIsOn(11);

  const constant = row(window, /53K · logstats\.h:7\s*modified, indirect/);
  await constant.locator(".monaco-tl-twistie").click();
  await row(window, /52K · request\.c:23\s*if \(length/).waitFor();

  project.run("git", "checkout", "-q", ".");
  await summary(window, "none to code").waitFor();
  project.run("mv", "src/hash.h", "src/hash.h.old");
  await deletedFile.waitFor();
});

editorTest(
  "opens a row of a range, typed with a space, as its two commits",
  {
    fill(project) {
      demo(project);

      edit(project, REQUEST, "MAX_PATH - 1", "MAX_PATH - 2");
      project.commit("two");
      project.write(REQUEST, `// 1\n// 2\n// 3\n${project.read(REQUEST)}`);
      project.commit("three");
    },
  },
  async (window) => {
    await window.run("Hotlens: Review Hot Paths");
    await window.pick("Another Revision");
    await window.answer("A branch, tag or commit", " HEAD~2..HEAD~1");
    await row(window, "52K · request.c:23").click({ position: { x: 80, y: 10 } });
    await window.page.locator(".tab.active", { hasText: "request.c (HEAD~2..HEAD~1)" }).waitFor();
    await window.cursorIsOn(23);
    await eventually(async () =>
      assert.match((await window.hints(NEW_SIDE)).get(23) ?? "", /stale/),
    );
  },
);

editorTest(
  "says that a review needs a profile",
  { fill: (project) => project.write("a.c", "int main(void) {}\n"), file: "a.c" },
  async (window) => {
    await window.run("Hotlens: Review Hot Paths");
    await window.toast("none is loaded").waitFor();
  },
);
