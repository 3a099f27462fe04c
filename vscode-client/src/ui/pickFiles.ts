import { type QuickPickItem, ThemeIcon, Uri, type WorkspaceFolder, window } from "vscode";
import type { CandidatesCandidate } from "../protocol";
import type { Server } from "../server/server";
import { folderParams } from "../session";
import { answered } from "./commands";
import { plain } from "./text";

export type Family = "sample" | "instrumentation" | "perf" | "binary";
export const PROFILES: Family[] = ["sample", "instrumentation", "perf"];

/** A row of a picker, and the files that choosing it stands for. */
export interface Choice extends QuickPickItem {
  files(): Promise<Uri[]>;
}

/** Asks for files of some families, offering those that the server has found in a folder. */
export class FilePicker {
  private constructor(
    private readonly folder: WorkspaceFolder,
    private readonly found: CandidatesCandidate[],
  ) {}

  static async of(server: Server, folder: WorkspaceFolder): Promise<FilePicker> {
    const search = server.request("hotlens/candidates", folderParams(folder));
    window.setStatusBarMessage("$(loading~spin) Looking for profiles", search);
    const { profiles, binaries } = await search;
    return new FilePicker(folder, [...profiles, ...binaries]);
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
    const choices = [...this.choices(families), this.browse(title, false), ...others];
    const choice = await answered(window.showQuickPick(choices, this.options(title, families)));
    return choice.files();
  }

  async several(title: string, families: Family[]): Promise<Uri[]> {
    const choices = [...this.choices(families), this.browse(title, true)];
    const options = { ...this.options(title, families), canPickMany: true } as const;
    const chosen = await answered(window.showQuickPick(choices, options));
    const files = (await Promise.all(chosen.map((choice) => choice.files()))).flat();
    return answered(Promise.resolve(files.length > 0 ? files : undefined));
  }

  private options(title: string, families: Family[]) {
    const any = this.found.some(({ family }) => families.includes(family as Family));
    const placeHolder = any ? "Newest first" : `None was found in ${this.folder.name}`;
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

  private browse(title: string, canSelectMany: boolean): Choice {
    const options = { title, canSelectMany, defaultUri: this.folder.uri };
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
