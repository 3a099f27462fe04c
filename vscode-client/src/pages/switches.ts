import { ConfigurationTarget, type TextDocument, workspace } from "vscode";
import { LayeredSetting } from "../layeredSetting";
import type { Session } from "../session";

/** A setting that hides some of what Hotlens draws. */
export interface Switch {
  text: string;
  button: string;
  turnOn(): Thenable<void>;
}

/** Those that are off. The server cannot know VS Code's own, nor `hotlens.heat`. */
export function switchedOff(session: Session, document: TextDocument | undefined): Switch[] {
  const folder = session.folderFor(document?.uri);
  const scope = document ?? { uri: folder.uri, languageId: "c" };
  const ofEditor = (key: string, on: unknown, off: unknown[], what: string): Switch[] => {
    const settings = workspace.getConfiguration("editor", scope);
    const value = settings.get(key);
    const turnOn = () => settings.update(key, on, ...decidingLevel(settings.inspect(key)));
    return off.includes(value) ? [describe(`editor.${key}`, value, what, turnOn)] : [];
  };
  const ofHotlens = (key: string, off: unknown, what: string): Switch[] => {
    const setting = new LayeredSetting(session, folder, key);
    const turnOn = () => setting.set(setting.byDefault);
    return setting.value === off ? [describe(`hotlens.${key}`, off, what, turnOn)] : [];
  };
  return [
    ...ofEditor("inlayHints.enabled", "on", ["off", "offUnlessPressed", false], "Hints"),
    ...ofEditor("codeLens", true, [false], "Lenses"),
    ...ofHotlens("hints.show", "none", "Hints"),
    ...ofHotlens("lenses", false, "Lenses"),
    ...ofHotlens("heat", false, "Heat Bars"),
  ];
}

function describe(key: string, value: unknown, what: string, turnOn: Switch["turnOn"]): Switch {
  return {
    text: `${key} is ${value}, which hides ${what.toLowerCase()}.`,
    button: `Show ${what}`,
    turnOn,
  };
}

/** Where the value in force was set, and whether for one language. */
function decidingLevel(levels: object = {}): [ConfigurationTarget, boolean] {
  const { WorkspaceFolder, Workspace, Global } = ConfigurationTarget;
  const strongestFirst: [string, ConfigurationTarget, boolean][] = [
    ["workspaceFolderLanguageValue", WorkspaceFolder, true],
    ["workspaceLanguageValue", Workspace, true],
    ["globalLanguageValue", Global, true],
    ["defaultLanguageValue", Global, true],
    ["workspaceFolderValue", WorkspaceFolder, false],
    ["workspaceValue", Workspace, false],
  ];
  const found = strongestFirst.find(([level]) => Reflect.get(levels, level) !== undefined);
  return found ? [found[1], found[2]] : [Global, false];
}
