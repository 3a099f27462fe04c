import {
  commands,
  Disposable,
  EventEmitter,
  Uri,
  type WorkspaceFolder,
  window,
  workspace,
} from "vscode";
import type { FolderParams, StatusFolder } from "./protocol";
import type { Server } from "./server/server";

export const NO_FOLDER = "Hotlens looks for profiles in a folder. Open the one with your source.";

/** The workspace folder that views and commands are about: that of the last active editor. */
export class Session implements Disposable {
  private readonly changed = new EventEmitter<void>();
  /** The server's state has changed, or another folder has become the current one. */
  readonly onDidChange = this.changed.event;

  private readonly subscriptions: Disposable;
  private visited: WorkspaceFolder | undefined;

  constructor(readonly server: Server) {
    this.subscriptions = Disposable.from(
      this.changed,
      server.onDidChange(() => this.announce()),
      window.onDidChangeActiveTextEditor((editor) => this.visit(editor?.document.uri)),
    );
    this.visit(window.activeTextEditor?.document.uri);
  }

  get folder(): WorkspaceFolder | undefined {
    const visited = this.visited && workspace.getWorkspaceFolder(this.visited.uri);
    return visited ?? workspace.workspaceFolders?.[0];
  }

  /** Undefined until the server has reported on the folder. */
  get status(): StatusFolder | undefined {
    return this.folder && this.statusOf(this.folder);
  }

  /** A folder's state, or the cause of an outage; `when` clauses see it as `hotlens.state`. */
  get state(): string {
    const unreported = this.folder ? "loading" : "noFolder";
    return this.server.outage?.cause ?? this.status?.state ?? unreported;
  }

  statusOf(folder: WorkspaceFolder): StatusFolder | undefined {
    return this.server.folders.find((status) => folderOf(status)?.index === folder.index);
  }

  /** The folder that holds `uri`, else the current one. */
  folderFor(uri?: Uri): WorkspaceFolder {
    const folder = (uri && workspace.getWorkspaceFolder(uri)) ?? this.folder;
    if (!folder) {
      throw new Error(NO_FOLDER);
    }
    return folder;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private visit(uri: Uri | undefined): void {
    const folder = uri && workspace.getWorkspaceFolder(uri);
    if (folder && folder.index !== this.folder?.index) {
      this.visited = folder;
      this.announce();
    }
  }

  private announce(): void {
    void commands.executeCommand("setContext", "hotlens.state", this.state);
    void commands.executeCommand("setContext", "hotlens.loaded", hasProfile(this.status));
    this.changed.fire();
  }
}

export function hasProfile(status: StatusFolder | undefined): boolean {
  return status?.profiles.some((profile) => profile.active) ?? false;
}

export function folderOf(status: StatusFolder): WorkspaceFolder | undefined {
  return workspace.getWorkspaceFolder(Uri.parse(status.uri));
}

export function folderParams(folder: WorkspaceFolder): FolderParams {
  return { folder: folder.uri.toString() };
}
