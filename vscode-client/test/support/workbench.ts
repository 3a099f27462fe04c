/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import type { FrameLocator, Locator, Page } from "playwright-core";
import type { Project } from "./project";
import type { Remote } from "./remote";
import { eventually } from "./tools";

const EDITOR = ".editor-group-container.active .monaco-editor";
const PICKER = ".quick-input-list";
const LOOK_MILLISECONDS = 5000;

/** What a user sees and does in a VS Code window. */
export class Workbench {
  private readonly unfolded: string[] = [];

  constructor(
    readonly page: Page,
    readonly project: Project,
    private readonly remote: Remote,
    /** The ids of the language servers that run. */
    readonly languageServers: () => number[],
    readonly takeOffPath: (program: string) => void,
  ) {}

  /**
   * Runs a command from the palette. That lists what is enabled when it opens, so it is opened until
   * it has the command. Enter takes it, since rows move under a click while they are filtered.
   */
  async run(title: string): Promise<void> {
    const input = this.page.locator(".quick-input-box input");
    const row = this.page.locator(`${PICKER} .monaco-list-row.focused:visible`, { hasText: title });
    await eventually(async () => {
      // One that is already open would keep its list.
      await this.command("workbench.action.closeQuickOpen");
      await this.command("workbench.action.quickOpen", `>${title}`);
      await row.waitFor({ timeout: LOOK_MILLISECONDS });
    });
    await input.press("Enter");
  }

  /** Runs a command by its id, to its end: not for one that waits for an answer. */
  command(id: string, ...args: unknown[]): Promise<void> {
    return this.remote("command", id, ...args);
  }

  /** Changes a setting as the Settings editor does. Undefined removes it. */
  set(key: string, value: unknown, level: "user" | "folder" = "user"): Promise<void> {
    return this.remote("set", key, value, level === "user");
  }

  openFile(path: string): Promise<void> {
    return this.remote("open", this.project.path(path));
  }

  /** Puts the cursor on a line of the active editor, and the focus in that editor. */
  async goToLine(line: number): Promise<void> {
    await this.remote("goToLine", line);
    await this.page.locator(`${EDITOR}.focused`).first().waitFor();
    await this.cursorIsOn(line);
  }

  /** Closes pickers, editors and pop-ups, and puts the side bar back as it starts. */
  async tidy(): Promise<void> {
    await this.command("workbench.action.closeQuickOpen");
    await this.remote("closeEditors");
    for (const view of this.unfolded.splice(0)) {
      const header = this.pane(view).locator('.pane-header[aria-expanded="true"] h3');
      await header.evaluateAll((all) => all.map((each) => (each as HTMLElement).click()));
    }
    await this.command("notifications.clearAll");
    await this.command("workbench.action.closePanel");
    await this.command("workbench.explorer.fileView.focus");
    await this.command("workbench.files.action.collapseExplorerFolders");
  }

  /** Chooses a row of the picker that a command opens. */
  async pick(text: string): Promise<void> {
    await this.quickRow(text).click();
  }

  /** In a picker of several. */
  async tick(...texts: string[]): Promise<void> {
    const confirm = this.page
      .locator(".quick-input-widget")
      .getByRole("button", { name: "OK", exact: true });
    await confirm.waitFor();
    for (const text of texts) {
      await this.pick(text);
    }
    await confirm.click();
  }

  quickRow(text: string): Locator {
    return this.page.locator(`${PICKER} .monaco-list-row:visible`, { hasText: text }).first();
  }

  /** Types into the input box whose prompt has this text. */
  async answer(prompt: string, text: string): Promise<void> {
    await this.page.locator(".quick-input-message", { hasText: prompt }).waitFor();
    await this.page.locator(".quick-input-box input").fill(text);
    await this.page.keyboard.press("Enter");
  }

  toast(text: string | RegExp): Locator {
    return this.page.locator(".notification-toast", { hasText: text });
  }

  /** The hints that are drawn, by the number of the line that they are drawn on. */
  hints(editor = EDITOR): Promise<Map<number, string>> {
    return this.byLine(editor, '.view-line span[class*="dyn-rule-"]', 0);
  }

  /** By the number of the line below them. */
  lenses(): Promise<Map<number, string>> {
    return this.byLine(EDITOR, ".codelens-decoration", 1);
  }

  /** Waits for a hint on a line. */
  hintIs(line: number, label: RegExp): Promise<void> {
    return eventually(async () => assert.match((await this.hints()).get(line) ?? "", label));
  }

  /** Waits for a lens above a line. */
  lensIs(line: number, title: RegExp): Promise<void> {
    return eventually(async () => assert.match((await this.lenses()).get(line) ?? "", title));
  }

  async cursorIsOn(line: number): Promise<void> {
    await this.page.locator("#status\\.editor\\.selection", { hasText: `Ln ${line},` }).waitFor();
  }

  /** Our item in the status bar, once it has this text. */
  status(text: string | RegExp): Locator {
    return this.page.locator('[id="hotlens.hotlens.status"]', { hasText: text });
  }

  explorerItem(name: string): Locator {
    return this.page.locator(".explorer-item", { hasText: name });
  }

  /** Uses the keyboard: a menu ignores clicks for a moment after it opens. */
  async contextMenu(target: Locator, title: string): Promise<void> {
    await target.click({ button: "right" });
    await this.page.getByRole("menuitem", { name: title }).hover();
    await this.page.locator(".monaco-menu .action-item.focused", { hasText: title }).waitFor();
    await this.page.keyboard.press("Enter");
  }

  pane(view: string): Locator {
    return this.page.locator(".pane", {
      has: this.page.locator(".pane-header h3", { hasText: view }),
    });
  }

  /** The rows of one of the side bar's views, which is unfolded first. */
  async rows(view: string): Promise<Locator> {
    const pane = this.pane(view);
    if ((await pane.locator(".pane-header").getAttribute("aria-expanded")) !== "true") {
      this.unfolded.push(view);
      await pane.locator(".pane-header h3").click();
    }
    return pane.locator(".monaco-list-row");
  }

  webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview:visible").frameLocator("#active-frame");
  }

  async screenshot(name: string): Promise<void> {
    mkdirSync("target/screenshots", { recursive: true });
    await this.page.screenshot({ path: `target/screenshots/${name}.png` });
  }

  /** Only visible lines exist, and in no order, so they are matched by place on the screen. */
  private async byLine(
    editor: string,
    selector: string,
    shift: 0 | 1,
  ): Promise<Map<number, string>> {
    // One look at the page: between two, a lens could come and move the lines.
    const { numbers, boxes } = await this.page.evaluate(
      (queries) => {
        const measure = (query: string) =>
          [...document.querySelectorAll(query)].map((each) => {
            const { top, height } = each.getBoundingClientRect();
            return { top, height, text: each.textContent ?? "" };
          });
        return { numbers: measure(queries.numbers), boxes: measure(queries.boxes) };
      },
      { numbers: `${editor} .line-numbers`, boxes: `${editor} ${selector}` },
    );
    numbers.sort((a, b) => a.top - b.top);
    const found = new Map<number, string>();
    for (const { top, height, text } of boxes) {
      const middle = top + height / 2;
      const line = Number(
        numbers.find((row) => (shift ? row.top : row.top + row.height) > middle)?.text,
      );
      const label = text
        .replaceAll("\u00a0", " ")
        .replace(/[\u200a-\u200c]/g, "")
        .trim();
      if (label && height > 0 && line) {
        found.set(line, (found.get(line) ?? "") + label);
      }
    }
    return found;
  }
}
