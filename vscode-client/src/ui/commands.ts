import { CancellationError, commands, type Disposable, type TextEditor, window } from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import type { ClientCommands, LineParams } from "../protocol";
import { messageOf, plain } from "./text";

/** Plain `hotlens.*` ids are the server's, and the language client registers those. */
export function commandId(name: string): string {
  return `hotlens.ui.${name}`;
}

export function command<A extends unknown[]>(
  name: string,
  run: (...args: A) => unknown,
): Disposable {
  return commands.registerCommand(commandId(name), (...args: A) =>
    reportingErrors(() => run(...args)),
  );
}

/** A command that the server's lenses run. */
export function lensCommand<C extends keyof ClientCommands>(
  id: C,
  run: (params: ClientCommands[C]["params"]) => unknown,
): Disposable {
  return commands.registerCommand(id, (params) => reportingErrors(() => run(params)));
}

/** Shows the user why an action failed, unless they cancelled it. */
export async function reportingErrors(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!isCancellation(error)) {
      void window.showErrorMessage(plain(messageOf(error)));
    }
  }
}

export function isCancellation(error: unknown): boolean {
  return (
    error instanceof CancellationError ||
    (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled)
  );
}

/** The answer to a prompt. Dismissing the prompt ends the command that asked, silently. */
export async function answered<T>(prompt: Thenable<T | undefined>): Promise<T> {
  const answer = await prompt;
  if (answer === undefined) {
    throw new CancellationError();
  }
  return answer;
}

export function activeEditor(): TextEditor {
  if (!window.activeTextEditor) {
    throw new Error("Open a source file first.");
  }
  return window.activeTextEditor;
}

export function cursorOf(editor: TextEditor): LineParams {
  return { uri: editor.document.uri.toString(), line: editor.selection.active.line };
}
