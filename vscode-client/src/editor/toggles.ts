import {
  type ConfigurationChangeEvent,
  commands,
  type Disposable,
  type Memento,
  Uri,
  window,
  workspace,
} from "vscode";
import schema from "../../hotlens.schema.json";
import { LayeredSetting, SETTINGS_FILE } from "../layeredSetting";
import type { Session } from "../session";
import { command } from "../ui/commands";
import { plain } from "../ui/text";

/** The settings that the Settings editor shows with a value, even if the user has set none. */
const WITH_DEFAULTS = [
  ...Object.entries(schema.properties),
  ...Object.entries(schema.properties.hints.properties).map(
    ([key, value]) => [`hints.${key}`, value] as const,
  ),
].flatMap(([key, value]) => ("default" in value ? [key] : []));

export function registerToggles(session: Session, memory: Memento): Disposable[] {
  /** Sets `key` to `value`, or back to what it was before. */
  const flip = async (key: string, value: unknown) => {
    const setting = new LayeredSetting(session, session.folder, key);
    if (setting.value === value) {
      await setting.set(memory.get(key) ?? setting.byDefault);
      await memory.update(key, undefined);
    } else {
      await memory.update(key, setting.value);
      await setting.set(value);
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
    workspace.onDidChangeConfiguration((event) => sayIfFileWins(session, event)),
  ];
}

/** The Settings editor removes a key that is put back to its default, and so lets the file decide. */
async function sayIfFileWins(session: Session, event: ConfigurationChangeEvent): Promise<void> {
  const { folder } = session;
  const overruled = WITH_DEFAULTS.filter((key) => event.affectsConfiguration(`hotlens.${key}`))
    .map((key) => new LayeredSetting(session, folder, key))
    .find(({ explicit, value, byDefault }) => explicit === undefined && value !== byDefault);
  if (!folder || !overruled) {
    return;
  }
  const { key, value, byDefault } = overruled;
  const [use, open] = [`Use ${byDefault} Here`, `Open ${SETTINGS_FILE}`];
  const text = `${SETTINGS_FILE} sets ${key} to ${JSON.stringify(value)}, which wins over the default.`;
  const choice = await window.showInformationMessage(plain(text), use, open);
  if (choice === use) {
    await overruled.set(byDefault);
  } else if (choice === open) {
    await commands.executeCommand("vscode.open", Uri.joinPath(folder.uri, SETTINGS_FILE));
  }
}
