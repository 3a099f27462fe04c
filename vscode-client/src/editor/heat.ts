import {
  DecorationRangeBehavior,
  type Disposable,
  OverviewRulerLane,
  Range,
  type TextEditor,
  type TextEditorDecorationType,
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

/** Paints a bar at the left edge of each line. A gutter icon would block setting a breakpoint. */
export function paintHeat(server: Server): Disposable[] {
  const types = new Map(
    Object.entries(LOOKS).map(([level, look]) => [level, decorationType(level, look)]),
  );
  let lastRound = 0;
  const paint = async (editor: TextEditor, round: number) => {
    const { version } = editor.document;
    const heat = await heatOf(server, editor);
    // Whatever made this answer out of date has also asked for another round.
    if (round === lastRound && version === editor.document.version) {
      for (const [level, type] of types) {
        editor.setDecorations(type, rangesOf(heat, level));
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
    ...types.values(),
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

function rangesOf(heat: HeatBands, level: string): Range[] {
  const lines = heat.bands.find((band) => band.level === level)?.lines ?? [];
  return lines.map((line) => new Range(line, 0, line, 0));
}

function decorationType(level: string, look: Look): TextEditorDecorationType {
  const color = new ThemeColor(`hotlens.${level}`);
  return window.createTextEditorDecorationType({
    isWholeLine: true,
    rangeBehavior: DecorationRangeBehavior.ClosedClosed,
    borderWidth: `0 0 0 ${look.pixels}px`,
    borderStyle: look.style,
    borderColor: color,
    ...(look.tinted && { backgroundColor: new ThemeColor(`hotlens.${level}Background`) }),
    ...(look.ruler && { overviewRulerLane: look.ruler, overviewRulerColor: color }),
  });
}
