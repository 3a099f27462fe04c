import { existsSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { commands, Uri, type WorkspaceFolder, window } from "vscode";
import type { Outcome } from "../protocol";
import type { Session } from "../session";
import { settingPath } from "../settings";
import { answered, commandId } from "../ui/commands";
import { plain } from "../ui/text";
import { loadProfiles } from "./select";

export interface Destination {
  output: string;
  overwrite: boolean;
}

/** Asks where to write, and before overwriting. */
export async function askDestination(
  title: string,
  folder: WorkspaceFolder,
  suggestion: Uri,
): Promise<Destination> {
  const value = settingPath(folder, suggestion);
  const path = await answered(
    window.showInputBox({
      title,
      value,
      valueSelection: [value.length - basename(value).length, value.lastIndexOf(".")],
      prompt: plain(`The file to write, relative to ${folder.name}.`),
      ignoreFocusOut: true,
      validateInput: (text) => (text.trim() ? undefined : "Enter a file name."),
    }),
  );
  const file = Uri.file(resolve(folder.uri.fsPath, path.trim()));
  const overwrite = existsSync(file.fsPath);
  if (overwrite) {
    const question = `${settingPath(folder, file)} already exists. Overwrite it?`;
    await answered(window.showWarningMessage(question, { modal: true }, "Overwrite"));
  }
  return { output: file.toString(), overwrite };
}

export function beside(file: Uri, name: string): Uri {
  return Uri.joinPath(file, "..", name);
}

/** Says what was written, and offers to load it, along with the profiles in `alongWith`. */
export async function offerResult(
  session: Session,
  folder: WorkspaceFolder,
  { output, summary, notes }: Outcome,
  alongWith: Uri[] = [],
): Promise<void> {
  const file = Uri.parse(output);
  const warnings = notes.filter(({ severity }) => severity !== "info");
  const show = warnings.length > 0 ? window.showWarningMessage : window.showInformationMessage;
  const text = [summary, ...notes.map((note) => note.text)]
    .join(" ")
    .replaceAll(folder.uri.fsPath + sep, "");
  const choice = await show(plain(text), "Load", "Open");
  if (choice === "Load") {
    await loadProfiles(session, folder, [file, ...alongWith]);
  } else if (choice === "Open") {
    await commands.executeCommand(commandId("openProfile"), file);
  }
}
