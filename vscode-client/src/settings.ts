import { isAbsolute, relative, sep } from "node:path";
import { ConfigurationTarget, type Uri, type WorkspaceFolder, workspace } from "vscode";
import schema from "../hotlens.schema.json";
import type { JavaSettings } from "./server/launch";

const { hints, ...flatSettings } = schema.properties;

/** Only what the user really set: a default must not override `.hotlens.json`. */
export function serverSettings(folder: Uri | undefined): Record<string, unknown> {
  return {
    ...explicitValues("hotlens", [...Object.keys(flatSettings), "replay"], folder),
    hints: explicitValues("hotlens.hints", Object.keys(hints.properties), folder),
  };
}

function explicitValues(section: string, keys: string[], folder: Uri | undefined) {
  const settings = workspace.getConfiguration(section, folder);
  const explicit = keys.filter((key) => {
    const set = settings.inspect(key);
    return (set?.workspaceFolderValue ?? set?.workspaceValue ?? set?.globalValue ?? null) !== null;
  });
  return Object.fromEntries(explicit.map((key) => [key, settings.get(key)]));
}

export function javaSettings(): JavaSettings {
  const settings = workspace.getConfiguration("hotlens.java");
  return { home: settings.get("home", ""), options: settings.get("options", []) };
}

/** Writes to the folder's `.vscode/settings.json`. Undefined removes the key. */
export async function setForFolder(
  folder: WorkspaceFolder,
  key: string,
  value: unknown,
): Promise<void> {
  const settings = workspace.getConfiguration("hotlens", folder);
  await settings.update(key, value, ConfigurationTarget.WorkspaceFolder);
}

/** A file as a setting names it: relative if it is in the folder. */
export function settingPath(folder: WorkspaceFolder, file: Uri): string {
  const path = relative(folder.uri.fsPath, file.fsPath);
  const parts = path.split(sep);
  return parts[0] === ".." || isAbsolute(path) ? file.fsPath : parts.join("/") || ".";
}
