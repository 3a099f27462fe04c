import { parse } from "node:path";
import type { Disposable, Uri } from "vscode";
import type { Session } from "../session";
import { command } from "../ui/commands";
import { explorerSelection, FilePicker } from "../ui/pickFiles";
import { askDestination, beside, offerResult } from "./output";

const TITLE = "Generate Sample Profile";

export function registerGenerate(session: Session): Disposable[] {
  return [
    command("generate", (clicked: unknown) => generate(session, explorerSelection(clicked, [])[0])),
  ];
}

async function generate(session: Session, clicked: Uri | undefined): Promise<void> {
  const folder = session.folderFor(clicked);
  const picker = await FilePicker.of(session.server, folder);
  const recording = clicked ?? (await picker.one(`${TITLE}: the perf recording`, ["perf"]));
  const mapped = await FilePicker.ofRecording(session.server, folder, recording);
  const binary = await mapped.one(`${TITLE}: the binary that was recorded`, ["binary"]);
  const suggestion = beside(recording, `${parse(binary.fsPath).name}.afdo`);
  const outcome = await session.server.executeWithProgress("Generating", "hotlens.generate", {
    recording: recording.toString(),
    binary: binary.toString(),
    ...(await askDestination(TITLE, folder, suggestion, [recording, binary])),
  });
  await offerResult(session, folder, outcome);
}
