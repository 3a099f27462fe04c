// An extension for the tests alone. It does for them, through a socket, what is not under test.
const { createServer } = require("node:http");
const { json } = require("node:stream/consumers");
const { commands, Range, Uri, window, workspace } = require("vscode");

/** @type {Record<string, (...args: never[]) => Thenable<unknown>>} */
const ACTIONS = {
  ready: async () => {},
  command: commands.executeCommand,

  /** @type {(path: string) => Thenable<unknown>} */
  open: (path) => commands.executeCommand("vscode.open", Uri.file(path), { preview: false }),

  /** @type {(line: number) => Thenable<unknown>} */
  goToLine: (line) =>
    commands.executeCommand("vscode.open", window.activeTextEditor?.document.uri, {
      selection: new Range(line - 1, 0, line - 1, 0),
    }),

  /** @type {(key: string, value: unknown, forUser: boolean) => Thenable<unknown>} */
  set: (key, value, forUser) =>
    workspace.getConfiguration().update(key, value ?? undefined, forUser),

  closeEditors: async () => {
    for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await window.showTextDocument(document);
      await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    }
    await commands.executeCommand("workbench.action.closeAllGroups");
  },
};

exports.activate = () => {
  createServer(async (request, response) => {
    const [action, ...args] = /** @type {[string, ...never[]]} */ (await json(request));
    try {
      await ACTIONS[action]?.(...args);
      response.end();
    } catch (error) {
      response.end(String(error));
    }
  }).listen(process.env.HOTLENS_TEST_SOCKET);
};
