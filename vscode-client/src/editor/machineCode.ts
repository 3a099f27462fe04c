import {
  type Disposable,
  EventEmitter,
  languages,
  OverviewRulerLane,
  ProgressLocation,
  Range,
  TabInputText,
  type TextEditor,
  TextEditorRevealType,
  ThemeColor,
  Uri,
  ViewColumn,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import type { LineParams, MachineCode, MachineCodeRow } from "../protocol";
import type { Server } from "../server/server";
import { activeEditor, command, cursorOf } from "../ui/commands";
import { messageOf } from "../ui/text";

const LISTING = Uri.from({ scheme: "hotlens-machine-code", path: "/Machine Code" });
const LEVELS = ["hottest", "hotter"];
const FOLLOW_MILLISECONDS = 200;
const NOTHING_YET = message("Run Hotlens: Show Machine Code on a line of source.");

/** One listing beside the source. It follows the cursor, edits and new profiles. */
export function registerMachineCode(server: Server): Disposable[] {
  const listing = new Listing(server);
  const refresh = new Debounced(FOLLOW_MILLISECONDS, () => void listing.refresh());
  const follow = new Debounced(FOLLOW_MILLISECONDS, () => void listing.followCursor());
  return [
    listing,
    refresh,
    follow,
    workspace.registerTextDocumentContentProvider(LISTING.scheme, listing),
    command("showMachineCode", () => listing.open(activeEditor())),
    server.onDidChange(refresh.trigger),
    workspace.onDidChangeConfiguration(refresh.trigger),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === LISTING.scheme) {
        listing.paint();
      } else if (document.uri.scheme === "file") {
        refresh.trigger();
      }
    }),
    window.onDidChangeVisibleTextEditors(() => listing.paint()),
    window.onDidChangeTextEditorSelection(({ textEditor }) => {
      if (textEditor === window.activeTextEditor) {
        listing.link(textEditor);
        follow.trigger();
      }
    }),
  ];
}

class Listing implements Disposable {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  private readonly linked = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor("editor.selectionHighlightBackground"),
    overviewRulerLane: OverviewRulerLane.Left,
    overviewRulerColor: new ThemeColor("editorOverviewRuler.selectionHighlightForeground"),
  });
  private readonly tints = new Map(LEVELS.map((level) => [level, tint(level)]));
  private code = NOTHING_YET;
  private source: TextEditor | undefined;
  private lastRound = 0;
  private focusPending = false;

  constructor(private readonly server: Server) {}

  provideTextDocumentContent(): string {
    return this.code.rows.map(({ text }) => text).join("\n");
  }

  async open(source: TextEditor): Promise<void> {
    this.lastRound++;
    const progress = { location: ProgressLocation.Window, title: "Listing machine code" };
    this.show(await window.withProgress(progress, () => this.ask(source)), source, true);
    const document = await workspace.openTextDocument(LISTING);
    await languages.setTextDocumentLanguage(document, LISTING.scheme);
    const viewColumn = listingEditor()?.viewColumn ?? ViewColumn.Beside;
    await window.showTextDocument(document, { viewColumn, preserveFocus: true, preview: false });
    this.paint();
  }

  /** After an edit or a reload the old listing may be wrong, so the cause of a failure replaces it. */
  async refresh(): Promise<void> {
    const { source } = this;
    if (source && isOpen()) {
      const round = ++this.lastRound;
      const code = await this.ask(source).catch((error) => message(messageOf(error)));
      if (round === this.lastRound) {
        this.show(code, source, this.code.rows.length === 1);
      }
    }
  }

  /** Lists another function once the cursor is on a line that this listing has no code of. */
  async followCursor(): Promise<void> {
    const source = window.activeTextEditor;
    if (source?.document.uri.scheme === "file" && listingEditor() && !this.rowsOf(source).length) {
      const { lastRound } = this;
      const code = await this.ask(source).catch(() => undefined);
      if (code && lastRound === this.lastRound && source === window.activeTextEditor) {
        this.lastRound++;
        this.show(code, source, true);
      }
    }
  }

  /** Lights up in the other side what is selected in this one. */
  link(selecting: TextEditor): void {
    const inListing = selecting.document.uri.scheme === LISTING.scheme;
    const sources = inListing
      ? this.code.rows.filter((_, row) => isSelected(selecting, row)).flatMap((row) => row.sources)
      : [];
    for (const editor of window.visibleTextEditors) {
      const lines =
        editor.document.uri.scheme === LISTING.scheme
          ? this.rowsOf(selecting)
          : sources.filter((source) => isIn(editor, source)).map(({ line }) => line);
      editor.setDecorations(this.linked, lines.map(wholeLine));
      const [first] = lines;
      if (first !== undefined && !lines.some((line) => isVisible(editor, line))) {
        editor.revealRange(wholeLine(first), TextEditorRevealType.InCenter);
      }
    }
  }

  paint(): void {
    const editor = listingEditor();
    // The editor takes up a new text a moment after it is told of one.
    if (editor?.document.getText() !== this.provideTextDocumentContent()) {
      return;
    }
    for (const [level, brush] of this.tints) {
      editor.setDecorations(brush, this.rowsWhere((row) => row.level === level).map(wholeLine));
    }
    if (window.activeTextEditor) {
      this.link(window.activeTextEditor);
    }
    if (this.focusPending) {
      this.focusPending = false;
      editor.revealRange(wholeLine(this.code.focus), TextEditorRevealType.InCenter);
    }
  }

  dispose(): void {
    for (const each of [this.changed, this.linked, ...this.tints.values()]) {
      each.dispose();
    }
  }

  private ask(source: TextEditor): Promise<MachineCode> {
    const syntax = workspace
      .getConfiguration("hotlens", source.document)
      .get("machineCode.syntax", "intel");
    return this.server.request("hotlens/machineCode", { ...cursorOf(source), syntax });
  }

  private show(code: MachineCode, source: TextEditor, focus: boolean): void {
    this.code = code;
    this.source = source;
    this.focusPending ||= focus;
    this.changed.fire(LISTING);
    this.paint();
  }

  private rowsOf(source: TextEditor): number[] {
    return this.rowsWhere(({ sources }) =>
      sources.some((each) => isSelected(source, each.line) && isIn(source, each)),
    );
  }

  private rowsWhere(test: (row: MachineCodeRow) => boolean): number[] {
    return this.code.rows.flatMap((row, index) => (test(row) ? [index] : []));
  }
}

function tint(level: string) {
  return window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor(`hotlens.${level}Background`),
    borderColor: new ThemeColor(`hotlens.${level}`),
    borderStyle: "solid",
    borderWidth: `0 0 0 ${level === "hottest" ? 4 : 2}px`,
    overviewRulerLane: OverviewRulerLane.Right,
    overviewRulerColor: new ThemeColor(`hotlens.${level}`),
  });
}

function message(text: string): MachineCode {
  return { rows: [{ text: `; ${text}`, sources: [] }], focus: 0 };
}

function listingEditor(): TextEditor | undefined {
  return window.visibleTextEditors.find(({ document }) => document.uri.scheme === LISTING.scheme);
}

function isOpen(): boolean {
  return window.tabGroups.all.some(({ tabs }) =>
    tabs.some(({ input }) => input instanceof TabInputText && input.uri.scheme === LISTING.scheme),
  );
}

function isIn(editor: TextEditor, source: LineParams): boolean {
  return Uri.parse(source.uri).toString() === editor.document.uri.toString();
}

/** A selection of whole lines ends at the start of the next, which is no part of it. */
function isSelected({ selections }: TextEditor, line: number): boolean {
  return selections.some(
    ({ start, end }) =>
      line === start.line ||
      (line > start.line && line <= end.line - (end.character === 0 ? 1 : 0)),
  );
}

function isVisible({ visibleRanges }: TextEditor, line: number): boolean {
  return visibleRanges.some(({ start, end }) => line >= start.line && line <= end.line);
}

function wholeLine(line: number): Range {
  return new Range(line, 0, line, 0);
}
