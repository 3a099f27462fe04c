import { type QuickPickItem, ThemeIcon, Uri, type WorkspaceFolder, window } from "vscode";
import type { CandidatesCandidate } from "../protocol";
import type { Server } from "../server/server";
import { folderParams } from "../session";
import { settingPath } from "../settings";
import { answered } from "./commands";
import { plain } from "./text";

export type Family = "sample" | "instrumentation" | "perf" | "pprof" | "gcov" | "binary";
export const PROFILES: Family[] = ["sample", "instrumentation", "perf", "pprof", "gcov"];

/** A row of a picker, and the files that choosing it stands for. */
export interface Choice extends QuickPickItem {
  files(): Promise<Uri[]>;
}

/** Asks for files of some families, offering those that the server has found in a folder. */
export class FilePicker {
  private constructor(
    private readonly folder: WorkspaceFolder,
    private readonly found: CandidatesCandidate[],
    private readonly placeHolders = {
      some: "Newest first",
      none: `None was found in ${folder.name}`,
    },
  ) {}

  static async of(server: Server, folder: WorkspaceFolder): Promise<FilePicker> {
    const search = server.request("hotlens/candidates", folderParams(folder));
    window.setStatusBarMessage("$(loading~spin) Looking for profiles", search);
    const { profiles, binaries } = await search;
    return new FilePicker(folder, [...profiles, ...binaries]);
  }

  /** Offers only the binaries that a perf recording maps. */
  static async ofRecording(
    server: Server,
    folder: WorkspaceFolder,
    recording: Uri,
  ): Promise<FilePicker> {
    const search = server.request("hotlens/recordedBinaries", { uri: recording.toString() });
    window.setStatusBarMessage("$(loading~spin) Reading the recording", search);
    return new FilePicker(folder, (await search).binaries, {
      some: "The binaries that the recording maps",
      none: "None of the builds that were recorded is here; it may have been rebuilt since",
    });
  }

  /** Undefined for a file that the search did not find. */
  familyOf(file: Uri): string | undefined {
    return this.found.find(({ uri }) => Uri.parse(uri).fsPath === file.fsPath)?.family;
  }

  async one(title: string, families: Family[]): Promise<Uri> {
    const [file] = await this.oneOr(title, families, []);
    return answered(Promise.resolve(file));
  }

  /** One file, or those of one of the other choices. */
  async oneOr(title: string, families: Family[], others: Choice[]): Promise<Uri[]> {
    const choices = [...this.choices(families), this.browse(title), ...others];
    const choice = await answered(window.showQuickPick(choices, this.options(title, families)));
    return choice.files();
  }

  /** Browse is a button here: as a row, "select all" would tick it too. */
  async several(title: string, families: Family[]): Promise<Uri[]> {
    const choices = this.choices(families);
    const ticked = new Set<Choice>();
    while (await this.tick(title, families, choices, ticked)) {
      const options = { title, canSelectMany: true, defaultUri: this.folder.uri };
      for (const file of (await window.showOpenDialog(options)) ?? []) {
        const label = plain(settingPath(this.folder, file));
        const known = choices.find((choice) => choice.label === label);
        const choice = known ?? {
          label,
          iconPath: new ThemeIcon("blank"),
          files: async () => [file],
        };
        choices.unshift(...(known ? [] : [choice]));
        ticked.add(choice);
      }
    }
    const chosen = choices.filter((choice) => ticked.has(choice));
    const files = (await Promise.all(chosen.map((choice) => choice.files()))).flat();
    return answered(Promise.resolve(files.length > 0 ? files : undefined));
  }

  /** Updates `ticked`, and answers whether the user wants to browse for more. */
  private async tick(
    title: string,
    families: Family[],
    choices: Choice[],
    ticked: Set<Choice>,
  ): Promise<boolean> {
    const pick = window.createQuickPick<Choice>();
    pick.title = title;
    pick.placeholder = `${this.options(title, families).placeHolder}; the folder button browses for others`;
    pick.canSelectMany = pick.matchOnDescription = pick.ignoreFocusOut = true;
    pick.buttons = [{ iconPath: new ThemeIcon("folder-opened"), tooltip: "Browse…" }];
    pick.items = choices;
    pick.selectedItems = [...ticked];
    try {
      const browses = await answered(
        new Promise<boolean | undefined>((resolve) => {
          pick.onDidAccept(() => resolve(false));
          pick.onDidTriggerButton(() => resolve(true));
          pick.onDidHide(() => resolve(undefined));
          pick.show();
        }),
      );
      ticked.clear();
      for (const choice of pick.selectedItems) {
        ticked.add(choice);
      }
      return browses;
    } finally {
      pick.dispose();
    }
  }

  private options(title: string, families: Family[]) {
    const any = this.found.some(({ family }) => families.includes(family as Family));
    const placeHolder = any ? this.placeHolders.some : this.placeHolders.none;
    return { title, placeHolder, matchOnDescription: true };
  }

  private choices(families: Family[]): Choice[] {
    return this.found
      .filter(({ family }) => families.includes(family as Family))
      .map(({ uri, path, description, loaded }) => ({
        label: plain(path),
        description: plain(loaded ? `${description} · loaded` : description),
        iconPath: new ThemeIcon(loaded ? "check" : "blank"),
        files: async () => [Uri.parse(uri)],
      }));
  }

  private browse(title: string): Choice {
    const options = { title, defaultUri: this.folder.uri };
    return {
      label: "Browse…",
      iconPath: new ThemeIcon("folder-opened"),
      alwaysShow: true,
      files: () => answered(window.showOpenDialog(options)),
    };
  }
}

/** The files that an explorer menu passes to its command; none from the palette or a view. */
export function explorerSelection(clicked: unknown, selected: unknown): Uri[] {
  const all = Array.isArray(selected) && selected.length > 0 ? selected : [clicked];
  return all.filter((item) => item instanceof Uri);
}
