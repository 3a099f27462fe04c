import type { Disposable } from "vscode";
import type { Server } from "../server/server";
import { activeEditor, command } from "../ui/commands";

export function registerReplay(server: Server): Disposable[] {
  return [
    command("replay", () => {
      const uri = activeEditor().document.uri.toString();
      return server.executeWithProgress("Replaying the compile", "hotlens.replay", { uri });
    }),
  ];
}
