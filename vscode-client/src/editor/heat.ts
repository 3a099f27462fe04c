import {
  DecorationRangeBehavior,
  type Disposable,
  OverviewRulerLane,
  Range,
  type TextEditor,
  type TextEditorDecorationType,
  type TextLine,
  ThemeColor,
  window,
  workspace,
} from "vscode";
import { Debounced } from "../debounce";
import type { HeatBands } from "../protocol";
import { SCHEMES } from "../server/client";
import type { Server } from "../server/server";
import { hasProfile } from "../session";

const REPAINT_MILLISECONDS = 100;
const MAX_UNDERLINE_PIXELS = 3;
const NO_HEAT: HeatBands = { bands: [] };

interface Look {
  pixels: number;
  style: string;
  ruler?: OverviewRulerLane;
  tinted?: true;
}

/** Width and line style tell the levels apart too, for those who cannot tell their colours. */
const LOOKS: Record<string, Look> = {
  hottest: { pixels: 5, style: "solid", ruler: OverviewRulerLane.Full, tinted: true },
  hotter: { pixels: 3, style: "solid", ruler: OverviewRulerLane.Center, tinted: true },
  hot: { pixels: 2, style: "solid", ruler: OverviewRulerLane.Center },
  warm: { pixels: 1, style: "solid" },
  cold: { pixels: 2, style: "dashed" },
  stale: { pixels: 3, style: "dotted" },
};

/** How one level is drawn on a line. */
interface Brushes {
  bar: TextEditorDecorationType;
  /** In place of the bar where the code starts in column 1, since the bar would cross its first letter. */
  underline: TextEditorDecorationType;
  /** Ends with the code: on the tint a hint would be fainter than elsewhere. */
  tint: TextEditorDecorationType;
}

/** Paints a bar at the left edge of each line. A gutter icon would block setting a breakpoint. */
export function paintHeat(server: Server): Disposable[] {
  const levels = new Map(
    Object.entries(LOOKS).map(([level, look]) => [level, brushes(level, look)]),
  );
  let lastRound = 0;
  const paint = async (editor: TextEditor, round: number) => {
    const { version } = editor.document;
    const heat = await heatOf(server, editor);
    // Whatever made this answer out of date has also asked for another round.
    if (round === lastRound && version === editor.document.version) {
      for (const [level, each] of levels) {
        paintLevel(editor, each, heat.bands.find((band) => band.level === level)?.lines ?? []);
      }
    }
  };
  const repaint = new Debounced(REPAINT_MILLISECONDS, () => {
    lastRound++;
    for (const editor of window.visibleTextEditors.filter(canHaveHeat)) {
      void paint(editor, lastRound);
    }
  });
  return [
    ...[...levels.values()].flatMap(Object.values),
    repaint,
    server.onDidChange(repaint.trigger),
    window.onDidChangeVisibleTextEditors(repaint.trigger),
    workspace.onDidChangeConfiguration(repaint.trigger),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (SCHEMES.includes(document.uri.scheme)) {
        repaint.trigger();
      }
    }),
  ];
}

function canHaveHeat(editor: TextEditor): boolean {
  return SCHEMES.includes(editor.document.uri.scheme);
}

async function heatOf(server: Server, { document }: TextEditor): Promise<HeatBands> {
  const wanted = workspace.getConfiguration("hotlens", document).get("heat");
  if (!wanted || !server.folders.some(hasProfile)) {
    return NO_HEAT;
  }
  // The status bar says why a request fails; old bars must not stay as if they were right.
  return server.request("hotlens/heat", { uri: document.uri.toString() }).catch(() => NO_HEAT);
}

function paintLevel(
  editor: TextEditor,
  { bar, underline, tint }: Brushes,
  numbers: number[],
): void {
  const { document } = editor;
  const lines = numbers
    .filter((line) => line < document.lineCount)
    .map((line) => document.lineAt(line));
  const isFlush = (line: TextLine) =>
    !line.isEmptyOrWhitespace && line.firstNonWhitespaceCharacterIndex === 0;
  const start = ({ lineNumber }: TextLine, width: number) =>
    new Range(lineNumber, 0, lineNumber, width);
  editor.setDecorations(
    bar,
    lines.filter((line) => !isFlush(line)).map((line) => start(line, 0)),
  );
  editor.setDecorations(
    underline,
    lines.filter(isFlush).map((line) => start(line, 1)),
  );
  editor.setDecorations(
    tint,
    lines.map(({ range }) => range),
  );
}

function brushes(level: string, look: Look): Brushes {
  const color = new ThemeColor(`hotlens.${level}`);
  const rangeBehavior = DecorationRangeBehavior.ClosedClosed;
  const border = { rangeBehavior, borderStyle: look.style, borderColor: color };
  return {
    bar: window.createTextEditorDecorationType({
      ...border,
      isWholeLine: true,
      borderWidth: `0 0 0 ${look.pixels}px`,
    }),
    underline: window.createTextEditorDecorationType({
      ...border,
      borderWidth: `0 0 ${Math.min(look.pixels, MAX_UNDERLINE_PIXELS)}px`,
    }),
    tint: window.createTextEditorDecorationType({
      rangeBehavior,
      ...(look.tinted && { backgroundColor: new ThemeColor(`hotlens.${level}Background`) }),
      ...(look.ruler && { overviewRulerLane: look.ruler, overviewRulerColor: color }),
    }),
  };
}
