import { type Disposable, ThemeIcon, type Uri, type WorkspaceFolder } from "vscode";
import { folderParams, hasProfile, type Session } from "../session";
import { setForFolder, settingPath } from "../settings";
import { command } from "../ui/commands";
import { explorerSelection, type Family, FilePicker, PROFILES } from "../ui/pickFiles";

type FilesSetting = "profiles" | "binaries" | "baseline";

const AUTOMATIC = { label: "Automatic", description: "as .hotlens.json says, else what is found" };
const NO_BASELINE = { label: "No Baseline", description: "unless .hotlens.json names one" };

/** A choice is written to the folder's settings, so it outlives the window. */
export function registerSelection(session: Session): Disposable[] {
  const ask = async (title: string, families: Family[], reset: typeof AUTOMATIC) => {
    const folder = session.folderFor();
    const picker = await FilePicker.of(session.server, folder);
    const files = await picker.oneOr(title, families, [
      {
        label: "Several…",
        iconPath: new ThemeIcon("checklist"),
        files: () => picker.several(title, families),
      },
      { ...reset, iconPath: new ThemeIcon("discard"), files: async () => [] },
    ]);
    return { folder, files };
  };
  return [
    command("selectProfile", async () => {
      const { folder, files } = await ask("Select Profile", PROFILES, AUTOMATIC);
      await loadProfiles(session, folder, files);
    }),
    command("selectBinary", async () => {
      const { folder, files } = await ask("Select Binary", ["binary"], AUTOMATIC);
      await selectFiles(folder, "binaries", files);
    }),
    command("selectBaseline", async () => {
      const { folder, files } = await ask("Select Baseline", PROFILES, NO_BASELINE);
      await (files.length > 0
        ? selectFiles(folder, "baseline", files)
        : clearBaseline(session, folder));
    }),
    command("clearBaseline", () => clearBaseline(session, session.folderFor())),
    command("loadFiles", (clicked: unknown, selected: unknown) => {
      const files = explorerSelection(clicked, selected);
      return loadProfiles(session, session.folderFor(files[0]), files);
    }),
  ];
}

export async function loadProfiles(
  session: Session,
  folder: WorkspaceFolder,
  files: Uri[],
): Promise<void> {
  await selectFiles(folder, "profiles", files);
  // Choosing again what was just unloaded changes no setting.
  if (!hasProfile(session.statusOf(folder))) {
    await session.server.execute("hotlens.reload", folderParams(folder));
  }
}

/** The server is told too, since no setting holds the run that it compares with by itself. */
async function clearBaseline(session: Session, folder: WorkspaceFolder): Promise<void> {
  await selectFiles(folder, "baseline", []);
  await session.server.execute("hotlens.selectBaseline", { ...folderParams(folder), files: [] });
}

/** No files removes the setting. */
export function selectFiles(
  folder: WorkspaceFolder,
  setting: FilesSetting,
  files: Uri[],
): Promise<void> {
  const paths = files.map((file) => settingPath(folder, file));
  return setForFolder(folder, setting, paths.length > 0 ? paths : undefined);
}
