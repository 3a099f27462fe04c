import { ConfigurationTarget, type Disposable, type Memento, workspace } from "vscode";
import type { Session } from "../session";
import { command } from "../ui/commands";

export function registerToggles(session: Session, memory: Memento): Disposable[] {
  /** Sets `key` to `value`, or back to what it was before. */
  const flip = async (key: string, value: unknown) => {
    const settings = workspace.getConfiguration("hotlens", session.folder);
    const { target, current } = decidingLevel(settings.inspect(key));
    if (current === value) {
      await settings.update(key, memory.get(key), target);
    } else {
      await memory.update(key, current);
      await settings.update(key, value, target);
    }
  };
  // One at a time: a toggle must read what the one before it wrote.
  let last: Promise<void> = Promise.resolve();
  const toggle = (key: string, value: unknown) => () => {
    last = last.catch(() => {}).then(() => flip(key, value));
    return last;
  };
  return [
    command("toggleHints", toggle("hints.show", "none")),
    command("toggleLenses", toggle("lenses", false)),
    command("toggleHeat", toggle("heat", false)),
    command("togglePercent", toggle("hints.format", "percent")),
  ];
}

interface Levels {
  workspaceFolderValue?: unknown;
  workspaceValue?: unknown;
  globalValue?: unknown;
}

/** Where a write takes effect: the user's settings, unless the workspace overrides them. */
function decidingLevel(levels: Levels = {}) {
  if (levels.workspaceFolderValue !== undefined) {
    return { target: ConfigurationTarget.WorkspaceFolder, current: levels.workspaceFolderValue };
  }
  if (levels.workspaceValue !== undefined) {
    return { target: ConfigurationTarget.Workspace, current: levels.workspaceValue };
  }
  return { target: ConfigurationTarget.Global, current: levels.globalValue };
}
