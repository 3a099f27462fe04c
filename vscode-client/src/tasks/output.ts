import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { commands, Uri, type WorkspaceFolder, window, workspace } from "vscode";
import type { Outcome } from "../protocol";
import type { Session } from "../session";
import { settingPath } from "../settings";
import { answered, commandId } from "../ui/commands";
import { plain } from "../ui/text";
import { loadProfiles } from "./select";

/** VS Code cuts a notification after this many characters. */
const LONGEST_MESSAGE = 1000;
const DETAILS = "Details";

export interface Destination {
  output: string;
  overwrite: boolean;
}

/**
 * Asks where to write. Declining to overwrite, or to make a folder, leads back to the name.
 * `irreplaceable` are inputs that the output must not be.
 */
export async function askDestination(
  title: string,
  folder: WorkspaceFolder,
  suggestion: Uri,
  irreplaceable: Uri[] = [],
): Promise<Destination> {
  let value = settingPath(folder, suggestion);
  for (;;) {
    const dot = value.lastIndexOf(".");
    const start = value.length - basename(value).length;
    value = await answered(
      window.showInputBox({
        title,
        value,
        valueSelection: [start, dot > start ? dot : value.length],
        prompt: plain(`The file to write, relative to ${folder.name}.`),
        ignoreFocusOut: true,
        validateInput: (text) => faultOf(text, pathOf(folder, text), irreplaceable),
      }),
    );
    const file = Uri.file(pathOf(folder, value));
    const parent = Uri.joinPath(file, "..");
    const overwrite = existsSync(file.fsPath);
    const agreed = overwrite
      ? await confirm(`${settingPath(folder, file)} already exists. Overwrite it?`, "Overwrite")
      : existsSync(parent.fsPath) ||
        (await confirm(`There is no folder ${settingPath(folder, parent)}. Create it?`, "Create"));
    if (agreed) {
      mkdirSync(parent.fsPath, { recursive: true });
      return { output: file.toString(), overwrite };
    }
  }
}

function pathOf(folder: WorkspaceFolder, typed: string): string {
  return resolve(folder.uri.fsPath, typed.trim().replace(/^~(?=[/\\]|$)/, homedir));
}

function faultOf(typed: string, path: string, irreplaceable: Uri[]): string | undefined {
  if (!typed.trim()) {
    return "Enter a file name.";
  }
  if (/[/\\]\s*$/.test(typed) || (existsSync(path) && statSync(path).isDirectory())) {
    return "That is a folder. Add a file name.";
  }
  const real = (file: string) => (existsSync(file) ? realpathSync(file) : file);
  if (irreplaceable.some((input) => real(input.fsPath) === real(path))) {
    return "That is an input, and would be lost. Choose another name.";
  }
  let above = dirname(path);
  while (!existsSync(above) && above !== dirname(above)) {
    above = dirname(above);
  }
  try {
    accessSync(above, constants.W_OK);
  } catch {
    return plain(`You may not write in ${above}.`);
  }
  return statSync(above).isDirectory() ? undefined : plain(`${above} is not a folder.`);
}

async function confirm(question: string, yes: string): Promise<boolean> {
  return (await window.showWarningMessage(question, { modal: true }, yes)) === yes;
}

export function beside(file: Uri, name: string): Uri {
  return Uri.joinPath(file, "..", name);
}

/** Says what went wrong, then what was written, and offers to load it along with `alongWith`. */
export async function offerResult(
  session: Session,
  folder: WorkspaceFolder,
  { output, summary, notes }: Outcome,
  alongWith: Uri[] = [],
): Promise<void> {
  const file = Uri.parse(output);
  const warnings = notes.filter(({ severity }) => severity !== "info").map(({ text }) => text);
  const others = notes.filter(({ severity }) => severity === "info").map(({ text }) => text);
  const show = warnings.length > 0 ? window.showWarningMessage : window.showInformationMessage;
  const choice = await tell(show, folder, [...warnings, summary, ...others], "Load", "Open");
  if (choice === "Load") {
    await loadProfiles(session, folder, [file, ...alongWith]);
  } else if (choice === "Open") {
    await commands.executeCommand(commandId("openProfile"), file);
  }
}

/** Shows as many of the sentences as fit, and a button that opens them all if some do not. */
export async function tell(
  show: (text: string, ...choices: string[]) => Thenable<string | undefined>,
  folder: WorkspaceFolder,
  sentences: string[],
  ...choices: string[]
): Promise<string | undefined> {
  const all = sentences.map((text) => text.replaceAll(folder.uri.fsPath + sep, ""));
  const shown = [...all];
  while (shown.length > 1 && plain(shown.join(" ")).length > LONGEST_MESSAGE) {
    shown.pop();
  }
  const text = plain(shown.join(" "));
  const isCut = shown.length < all.length || text.length > LONGEST_MESSAGE;
  const choice = await show(text, ...choices, ...(isCut ? [DETAILS] : []));
  if (choice !== DETAILS) {
    return choice;
  }
  await window.showTextDocument(await workspace.openTextDocument({ content: all.join("\n") }));
  return show(text, ...choices);
}
