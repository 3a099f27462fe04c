// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are VS Code's variables
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join } from "node:path";
import { editorTest } from "../support/editorTest";
import type { Project } from "../support/project";
import type { Workbench } from "../support/workbench";

/** Its cost is page faults, which do not vary with the machine's load as time does. */
const PROGRAM = `#include <stdlib.h>
#include <sys/prctl.h>
#define TOUCH(n) volatile char *p = malloc(n * 4096L); for (long i = 0; i < n; i++) p[i * 4096] = 1
__attribute__((noinline)) void slow(void) { TOUCH(2000); }
__attribute__((noinline)) void other(void) { TOUCH(2001); }
int main(void) { prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); slow(); other(); }
`;
const settings = {
  "hotlens.record.flags": ["--event=page-faults/period=4/u", "--stack-size=1024"],
};
const programs = ["perf", "gcc", "cc", "as", "ld"];

/** VS Code draws a file's lenses from an earlier test until it has new ones, so they prove nothing alone. */
async function firstRunShows(window: Workbench): Promise<void> {
  await window.status("run-1.data").waitFor();
  await window.lensIs(4, /^hot/);
}

function commandOfRun(project: Project): string[] {
  return JSON.parse(project.read(".hotlens/runs/run-1.data.hotlens-run/run.json")).command;
}

editorTest(
  "records a typed command, and again on one key, and shows what got faster",
  { fill: (project) => project.write("a.c", PROGRAM), file: "a.c", settings, programs },
  async (window) => {
    await window.run("Hotlens: Record…");
    await window.pick("Type a Command");
    await window.answer("A shell command", "gcc -O2 -g a.c -o app && ./app");
    await firstRunShows(window);

    window.project.write("a.c", PROGRAM.replace("TOUCH(2000)", "TOUCH(500)"));
    await window.goToLine(1);
    await window.page.keyboard.press("Control+Alt+P");

    await window.lensIs(4, /(3\.9|4\.0)× fewer page-faults/);
    const changes = window.pane("Changes");
    await changes
      .getByText(/^1\.6× fewer page-faults/)
      .first()
      .waitFor();
    await changes.locator(".monaco-list-row", { hasText: "slow" }).click();
    await window.cursorIsOn(4);
    assert.doesNotMatch((await window.lenses()).get(5) ?? "", /×/);
  },
);

editorTest(
  "builds and records a launch configuration",
  {
    fill(project) {
      project.write("a.c", PROGRAM);
      const task = { label: "build", type: "process", command: "gcc", args: ["-g", "a.c"] };
      project.write(".vscode/tasks.json", { version: "2.0.0", tasks: [task] });
      const program = "${workspaceFolder}/a.out";
      const launch = { name: "Touch pages", type: "cppdbg", request: "launch", program };
      const configurations = [{ ...launch, args: ["two words"], preLaunchTask: "build" }];
      project.write(".vscode/launch.json", { configurations });
      // The new run must show although another profile was chosen.
      project.write(".hotlens.json", { profiles: ["old.data"] });
    },
    // A window that is already open learns of launch.json and tasks.json at some later time.
    installation: { vsix: "platform" },
    file: "a.c",
    settings,
    programs,
  },
  async (window) => {
    await window.run("Hotlens: Record…");
    await window.pick("launch configuration");
    await firstRunShows(window);
    assert.deepEqual(commandOfRun(window.project), [window.project.path("a.out"), "two words"]);
  },
);

editorTest(
  "configures, builds and records a CMake target",
  {
    fill(project) {
      project.write("a.c", PROGRAM);
      const head = "cmake_minimum_required(VERSION 3.14)\nproject(p C)\n";
      project.write("CMakeLists.txt", `${head}add_executable(touch a.c)\n`);
    },
    file: "a.c",
    settings,
    programs: [...programs, "cmake", "make"],
  },
  async (window) => {
    await window.run("Hotlens: Record…");
    await window.pick("CMake Target in build-profile");
    await window.pick("touch");
    await window.answer("The arguments of touch", "'a b'");
    await firstRunShows(window);
    const program = window.project.path("build-profile/touch");
    assert.deepEqual(commandOfRun(window.project), [program, "a b"]);
  },
);

editorTest(
  "builds and records a Cargo target, with debug info",
  {
    fill(project) {
      project.write("Cargo.toml", '[package]\nname = "fill"\nversion = "0.1.0"\n');
      const body = "let v = std::hint::black_box(vec![1u8; 1 << 20]);";
      project.write("src/main.rs", `fn main() {\n  ${body}\n  drop(v);\n}\n`);
      // rustup's cargo only leads to a toolchain, which is in the real home.
      const rustup = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
      project.run("sh", "-c", 'ln -s "$0" "$HOME/.rustup"', rustup);
    },
    file: "src/main.rs",
    settings,
    programs: [...programs, "cargo", "rustc"],
  },
  async (window) => {
    await window.run("Hotlens: Record…");
    await window.pick("Cargo bin");
    await window.answer("The arguments of fill", "");
    await window.hintIs(2, /\d/);
  },
);
