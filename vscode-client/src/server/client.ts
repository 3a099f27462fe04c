import { type LogOutputChannel, Uri } from "vscode";
import {
  type InitializeParams,
  LanguageClient,
  type Middleware,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";
import { REVISION_SCHEME } from "../protocol";
import { serverSettings } from "../settings";
import type { Launch } from "./launch";

/** Of the documents that get counts, whatever their language: any file can be #included. */
export const SCHEMES = ["file", "git", REVISION_SCHEME];

/** The standard LSP half: hints, lenses, hovers, document sync and restarts after a crash. */
export class Client extends LanguageClient {
  constructor(launch: Launch, log: LogOutputChannel, executeCommand: CommandHandler) {
    super("hotlens", "Hotlens", launch, {
      documentSelector: SCHEMES.map((scheme) => ({ scheme })),
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      middleware: {
        executeCommand,
        workspace: {
          configuration: ({ items }) =>
            items.map(({ scopeUri }) => serverSettings(scopeUri ? Uri.parse(scopeUri) : undefined)),
        },
      },
    });
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { hotlens: true };
  }

  /** Only logs. The library would show several pop-ups for one failure, none with the fix. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

type CommandHandler = NonNullable<Middleware["executeCommand"]>;
