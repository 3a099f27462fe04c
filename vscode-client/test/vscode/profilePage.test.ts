import assert from "node:assert/strict";
import { editorTest } from "../support/editorTest";
import { demo, type Project } from "../support/project";
import { eventually } from "../support/tools";
import type { Workbench } from "../support/workbench";

/** 100,000 samples of the demo's functions, of which 13,000 are in functions too small to draw. */
function withSmallFunctions(project: Project): void {
  const small = Array.from({ length: 1300 }, (_, i) => `small${i}:10:1\n 1: 10\n`);
  demo(project);
  project.write(
    "profiles/spread.afdo",
    `parse_request:66000:1\n 10: 66000\nfind_page:21000:1\n 1: hash_bytes:21000\n  2: 21000\n${small.join("")}`,
  );
}

async function openPage(window: Workbench, file: string) {
  await window.hintIs(22, /^53K$/);
  await window.openFile(file);
  return window.webview();
}

editorTest(
  "a page gives shares of the whole at any zoom, and offers to load its profile",
  { fill: withSmallFunctions },
  async (window) => {
    const page = await openPage(window, "profiles/spread.afdo");
    const frame = (name: string) => page.locator(".d3-flame-graph .frame", { hasText: name });
    await frame("small frames").hover();
    await page.locator(".details", { hasText: "13K samples · 13%" }).waitFor();
    await page.locator("p", { hasText: "In all: 100,000 samples" }).waitFor();
    await page.locator("tr", { hasText: /find_page\s*21\.0%\s*21,000/ }).waitFor();

    await frame("parse_request").click();
    await page.getByPlaceholder("Search frames").fill("hash_bytes");
    await page.locator("body", { hasText: "1 frame, 21.0% of the total" }).waitFor();
    await window.screenshot("page-not-loaded");

    await window
      .toast(/spread\.afdo is not the loaded/)
      .getByText("Load It")
      .click();
    await page.locator(".badge", { hasText: "Loaded" }).waitFor();
    await window.page.locator(".editor-group-container").nth(1).locator(".tab").click();
    await window.hintIs(22, /^66K/);
  },
);

editorTest("a page can become the baseline, which colours the flame graph", async (window) => {
  const page = await openPage(window, "profiles/crawler.afdo");
  await page.getByRole("button", { name: "Set as Baseline" }).click();
  await page.locator(".badge", { hasText: "Baseline" }).waitFor();

  await window.command("workbench.action.closeActiveEditor");
  await window.openFile("profiles/production.afdo");
  await page.locator(".comparison", { hasText: "crawler.afdo" }).waitFor();
  const fill = () =>
    page
      .locator(".d3-flame-graph .frame", { hasText: "hash_bytes" })
      .locator("rect")
      .getAttribute("fill");
  await eventually(async () => assert.match((await fill()) ?? "", /^hsl\(210 /));
  await window.screenshot("flame-by-change");
  await page.getByLabel("Color by change").uncheck();
  await eventually(async () => assert.doesNotMatch((await fill()) ?? "", /^hsl\(210 /));
});

editorTest(
  "a kept run opens as a page",
  {
    fill: (project) => project.copyFixture("recordings/flat.perf.data", ".hotlens/runs/run-1.data"),
    file: null,
  },
  async (window) => {
    await window.openFile(".hotlens/runs/run-1.data");
    await window.webview().locator("h1", { hasText: "run-1.data" }).waitFor();
  },
);

editorTest(
  "a library function in the side bar leads to the line that calls it",
  {
    fill(project) {
      project.write(
        "a.cpp",
        "#include <algorithm>\nint main(int n, char **) {\n  n++;\n  return std::max(n, 7);\n}\n",
      );
      project.run("g++", "-O1", "-g", "a.cpp", "-o", "app");
      project.write("a.afdo", "main:900:1\n 1: 200\n 2: _ZSt3maxIiERKT_S2_S2_:700\n  5: 700\n");
      project.write(".hotlens.json", { profiles: ["a.afdo"], binaries: ["app"] });
    },
    file: "a.cpp",
    programs: ["g++", "as", "ld"],
  },
  async (window) => {
    await window.run("View: Show Hotlens");
    const first = (await window.rows("Hottest Functions")).first();
    await eventually(async () => assert.match(await first.innerText(), /std::max\s*78%.*a\.cpp:4/));
    await first.click();
    await window.cursorIsOn(4);

    await window.run("Hotlens: Rank Functions By");
    await window.pick("Self, by symbol");
    await eventually(async () => assert.match(await first.innerText(), /main\s*100%/));
  },
);
