import { parse } from "node:path";
import { type Disposable, Uri, ViewColumn, window } from "vscode";
import type { SupplementAction, SupplementOptions, SupplementState } from "../pages/messages";
import { PAGE_OPTIONS, Page } from "../pages/page";
import type { SupplementParams } from "../protocol";
import type { Session } from "../session";
import { settingPath } from "../settings";
import { command, isCancellation, lensCommand } from "../ui/commands";
import { explorerSelection, type Family, FilePicker } from "../ui/pickFiles";
import { messageOf } from "../ui/text";
import { askDestination, beside, offerResult } from "./output";

const TITLE = "Supplement Profile";

/** The server's default, which is llvm-profdata's. */
const MIN_COUNTERS = 10;

/** Shows the table of a dry run, from which the user can change the strategy, and write. */
export function registerSupplement(session: Session, extension: Uri): Disposable[] {
  return [
    command("supplementProfile", async (clicked: unknown, selected: unknown) => {
      const inputs = await askInputs(session, explorerSelection(clicked, selected));
      showTable(session, extension, inputs);
    }),
    lensCommand("hotlens.ui.supplement", (params) => showTable(session, extension, params)),
  ];
}

async function askInputs(session: Session, selection: Uri[]): Promise<SupplementParams> {
  const folder = session.folderFor(selection[0]);
  const picker = await FilePicker.of(session.server, folder);
  const selectedOrAsk = async (what: string, families: Family[]) => {
    const fit = selection.filter((file) => families.includes(picker.familyOf(file) as Family));
    const [first = await picker.one(`${TITLE}: ${what}`, families), ...more] = fit;
    return [first.toString(), more.map(String)] as const;
  };
  const [profile, moreRuns] = await selectedOrAsk("the instrumented profile", ["instrumentation"]);
  const [samples, moreSamples] = await selectedOrAsk("the samples from production", [
    "sample",
    "perf",
  ]);
  return { profile, moreRuns, samples, moreSamples };
}

function showTable(session: Session, extension: Uri, inputs: SupplementParams): void {
  const profile = Uri.parse(inputs.profile);
  const folder = session.folderFor(profile);
  const runs = [inputs.profile, ...(inputs.moreRuns ?? [])].map((uri) => Uri.parse(uri));
  const samples = [inputs.samples, ...(inputs.moreSamples ?? [])].map((uri) => Uri.parse(uri));
  const panel = window.createWebviewPanel(
    "hotlens.supplement",
    TITLE,
    ViewColumn.Active,
    PAGE_OPTIONS,
  );
  const named = (files: Uri[]) => files.map((file) => settingPath(folder, file)).join(" + ");
  const header = {
    profile: named(runs),
    samples: named(samples),
    minCounters: inputs.minCounters ?? MIN_COUNTERS,
  };
  const run = (title: string, options: SupplementOptions) =>
    session.server.executeWithProgress(title, "hotlens.supplement", { ...inputs, ...options });

  let latest: SupplementOptions | undefined;
  const preview = async (options: SupplementOptions) => {
    latest = options;
    const result = await run("Comparing the profiles", options).then(
      (table) => ({ table }),
      (error) => ({ error: isCancellation(error) ? "Cancelled." : messageOf(error) }),
    );
    if (latest === options) {
      page.show({ ...header, ...result });
    }
  };
  const write = async (options: SupplementOptions) => {
    const suggestion = beside(profile, `${parse(profile.fsPath).name}-supplemented.profdata`);
    const destination = await askDestination(TITLE, folder, suggestion, samples);
    const { outcome } = await run("Supplementing", { ...options, ...destination });
    if (outcome) {
      panel.dispose();
      await offerResult(session, folder, outcome, samples);
    }
  };
  const page = new Page<SupplementState, SupplementAction>(
    panel,
    extension,
    "supplement",
    ({ type, options }) => (type === "write" ? write(options) : preview(options)),
  );
  void preview({});
}
