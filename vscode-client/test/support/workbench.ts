import { mkdirSync } from "node:fs";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { eventually } from "./tools";

const EDITOR = ".editor-group-container.active .monaco-editor";

/** What a user sees and does in a VS Code window. */
export class Workbench {
  constructor(readonly page: Page) {}

  async run(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title.replace(/^.*: /, ""));
  }

  async openFile(name: string): Promise<void> {
    await this.quickOpen(name, name.replace(/.*\//, ""));
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
  }

  async goToLine(line: number): Promise<void> {
    await this.quickOpen(`:${line}`, String(line));
    // Until then, a key would go to the picker.
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
    await this.page.locator(`${EDITOR}.focused`).first().waitFor();
  }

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
    return this.page
      .locator(".quick-input-list .monaco-list-row:visible", { hasText: text })
      .first();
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

  async cursorLine(): Promise<number> {
    const text = await this.page.locator("#status\\.editor\\.selection").innerText();
    return Number(/Ln (\d+)/.exec(text)?.[1]);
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

  /** The palette sometimes closes by itself while the window is still starting. */
  private async quickOpen(text: string, row: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(text, { timeout: 2000 });
      await this.quickRow(row).click({ timeout: 4000 });
    });
  }

  /** Only visible lines exist, and in no order, so they are matched by place on the screen. */
  private async byLine(
    editor: string,
    selector: string,
    shift: 0 | 1,
  ): Promise<Map<number, string>> {
    const boxes = (query: string) =>
      this.page.locator(`${editor} ${query}`).evaluateAll((elements) =>
        elements.map((each) => ({
          top: each.getBoundingClientRect().top,
          height: each.getBoundingClientRect().height,
          text: each.textContent ?? "",
        })),
      );
    const numbers = (await boxes(".line-numbers")).sort((a, b) => a.top - b.top);
    const found = new Map<number, string>();
    for (const { top, height, text } of await boxes(selector)) {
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
