import { ConfigurationTarget, type WorkspaceFolder, workspace } from "vscode";
import type { Session } from "./session";

export const SETTINGS_FILE = ".hotlens.json";

interface Levels {
  workspaceFolderValue?: unknown;
  workspaceValue?: unknown;
  globalValue?: unknown;
}

/** One `hotlens` setting of a folder, as VS Code's settings and the settings file decide it together. */
export class LayeredSetting {
  constructor(
    private readonly session: Session,
    private readonly folder: WorkspaceFolder | undefined,
    readonly key: string,
  ) {}

  /** What the user has set in VS Code, which wins. */
  get explicit(): unknown {
    const set = this.levels;
    return set?.workspaceFolderValue ?? set?.workspaceValue ?? set?.globalValue;
  }

  get inFile(): unknown {
    // Heat is painted by the extension, and is not a key of the file.
    const status =
      this.key === "heat" || !this.folder ? undefined : this.session.statusOf(this.folder);
    const json = status?.fileSettings[this.key];
    return JSON.parse(json ?? "null") ?? undefined;
  }

  get byDefault(): unknown {
    return this.levels?.defaultValue;
  }

  get value(): unknown {
    return this.explicit ?? this.inFile ?? this.byDefault;
  }

  /** Makes this the value in force. To overrule one folder's file, only that folder's settings change. */
  async set(value: unknown): Promise<void> {
    const levels: Levels = this.levels ?? {};
    const settings = workspace.getConfiguration("hotlens", this.folder);
    if (levels.workspaceFolderValue !== undefined || this.inFile !== undefined) {
      await settings.update(this.key, value, ConfigurationTarget.WorkspaceFolder);
    } else if (levels.workspaceValue !== undefined) {
      await settings.update(this.key, value, ConfigurationTarget.Workspace);
    } else {
      // The default, written out, would overrule the settings files of all other folders.
      const written = value === this.byDefault ? undefined : value;
      await settings.update(this.key, written, ConfigurationTarget.Global);
    }
  }

  private get levels() {
    return workspace.getConfiguration("hotlens", this.folder).inspect(this.key);
  }
}
