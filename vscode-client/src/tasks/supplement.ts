import { parse } from "node:path";
import { type Disposable, Uri, ViewColumn, type WorkspaceFolder, window } from "vscode";
import type { SupplementAction, SupplementOptions, SupplementState } from "../pages/messages";
import { PAGE_OPTIONS, Page } from "../pages/page";
import type { Session } from "../session";
import { settingPath } from "../settings";
import { command, isCancellation, lensCommand } from "../ui/commands";
import { explorerSelection, type Family, FilePicker } from "../ui/pickFiles";
import { messageOf } from "../ui/text";
import { askDestination, beside, offerResult } from "./output";

const TITLE = "Supplement Profile";

interface Inputs {
  folder: WorkspaceFolder;
  profile: Uri;
  samples: Uri;
}

/** Shows the table of a dry run, from which the user can change the strategy, and write. */
export function registerSupplement(session: Session, extension: Uri): Disposable[] {
  return [
    command("supplementProfile", async (clicked: unknown, selected: unknown) => {
      const inputs = await askInputs(session, explorerSelection(clicked, selected));
      showTable(session, extension, inputs);
    }),
    lensCommand("hotlens.ui.supplement", (params) => {
      const profile = Uri.parse(params.profile);
      const folder = session.folderFor(profile);
      showTable(session, extension, { folder, profile, samples: Uri.parse(params.samples) });
    }),
  ];
}

async function askInputs(session: Session, selection: Uri[]): Promise<Inputs> {
  const folder = session.folderFor(selection[0]);
  const picker = await FilePicker.of(session.server, folder);
  const selectedOrAsk = (what: string, families: Family[]) => {
    const fit = selection.filter((file) => families.includes(picker.familyOf(file) as Family));
    return (fit.length === 1 && fit[0]) || picker.one(`${TITLE}: ${what}`, families);
  };
  const profile = await selectedOrAsk("the instrumented profile", ["instrumentation"]);
  const samples = await selectedOrAsk("the samples from production", ["sample", "perf"]);
  return { folder, profile, samples };
}

function showTable(session: Session, extension: Uri, { folder, profile, samples }: Inputs): void {
  const panel = window.createWebviewPanel(
    "hotlens.supplement",
    TITLE,
    ViewColumn.Active,
    PAGE_OPTIONS,
  );
  const files = { profile: profile.toString(), samples: samples.toString() };
  const names = { profile: settingPath(folder, profile), samples: settingPath(folder, samples) };
  const run = (title: string, options: SupplementOptions) =>
    session.server.executeWithProgress(title, "hotlens.supplement", { ...files, ...options });

  const preview = async (options: SupplementOptions) => {
    try {
      page.show({ ...names, table: await run("Comparing the profiles", options) });
    } catch (error) {
      page.show({ ...names, error: isCancellation(error) ? "Cancelled." : messageOf(error) });
    }
  };
  const write = async (options: SupplementOptions) => {
    const suggestion = beside(profile, `${parse(profile.fsPath).name}-supplemented.profdata`);
    const destination = await askDestination(TITLE, folder, suggestion);
    const { outcome } = await run("Supplementing", { ...options, ...destination });
    if (outcome) {
      panel.dispose();
      await offerResult(session, folder, outcome, [samples]);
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
