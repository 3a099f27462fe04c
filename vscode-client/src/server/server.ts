import { randomUUID } from "node:crypto";
import {
  type CancellationToken,
  type ConfigurationChangeEvent,
  Disposable,
  EventEmitter,
  window,
  workspace,
} from "vscode";
import {
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
  State,
  WorkDoneProgress,
} from "vscode-languageclient/node";
import type { Commands, Notifications, Requests, Status, StatusFolder } from "../protocol";
import { javaSettings } from "../settings";
import { command, reportingErrors } from "../ui/commands";
import { withProgress } from "../ui/progress";
import { plain } from "../ui/text";
import { Client } from "./client";
import { NoJavaError, serverLaunch } from "./launch";

/** Why no server runs. */
export interface Outage {
  cause: "untrusted" | "noJava" | "stopped" | "off";
  text: string;
}

const UNTRUSTED: Outage = {
  cause: "untrusted",
  text: "Hotlens runs nothing in Restricted Mode. Trust this workspace to see its profiles.",
};
const STOPPED: Outage = {
  cause: "stopped",
  text: "The Hotlens server has stopped. Its log may say why; check hotlens.java.options too.",
};
const OFF: Outage = { cause: "off", text: "The Hotlens server is off until you restart it." };
const STATUS_CHANGED: keyof Notifications = "hotlens/statusChanged";

/** The server's life, and Hotlens's own requests and commands. */
export class Server {
  outage: Outage | undefined;
  folders: StatusFolder[] = [];

  private readonly changed = new EventEmitter<void>();
  /** Whatever has been painted may be out of date. */
  readonly onDidChange = this.changed.event;

  private readonly log = window.createOutputChannel("Hotlens", { log: true });
  private readonly subscriptions: Disposable;
  private client: Client | undefined;
  private stateListener: Disposable | undefined;
  private starting = Promise.resolve();

  constructor(private readonly home: string) {
    this.subscriptions = Disposable.from(
      this.changed,
      this.log,
      workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      workspace.onDidChangeConfiguration((event) => this.settingsChanged(event)),
      command("restart", () => this.restart()),
      command("stop", () => this.turnOff()),
      command("showLog", () => this.log.show()),
    );
  }

  restart(): void {
    this.starting = this.starting.then(() => this.stop()).then(() => this.start());
  }

  private turnOff(): Promise<void> {
    this.starting = this.starting.then(() => this.stop()).then(() => this.update(OFF));
    return this.starting;
  }

  async close(): Promise<void> {
    await this.starting;
    await this.stop();
    this.subscriptions.dispose();
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M]["params"],
    token?: CancellationToken,
  ): Promise<Requests[M]["result"]> {
    const client = await this.connected();
    return token ? client.sendRequest(method, params, token) : client.sendRequest(method, params);
  }

  async execute<C extends keyof Commands>(
    id: C,
    params: Commands[C]["params"],
  ): Promise<Commands[C]["result"]> {
    const client = await this.connected();
    return client.sendRequest(ExecuteCommandRequest.type, { command: id, arguments: [params] });
  }

  async executeWithProgress<C extends keyof Commands>(
    title: string,
    id: C,
    params: Commands[C]["params"],
  ): Promise<Commands[C]["result"]> {
    const client = await this.connected();
    const call = { command: id, arguments: [params], workDoneToken: randomUUID() };
    return withProgress(title, (report, cancellation) => {
      const listener = client.onProgress(WorkDoneProgress.type, call.workDoneToken, (step) => {
        if (step.kind === "report") {
          report(plain(step.message ?? ""), step.percentage);
        }
      });
      return client
        .sendRequest(ExecuteCommandRequest.type, call, cancellation)
        .finally(() => listener.dispose());
    });
  }

  private async connected(): Promise<Client> {
    await this.starting;
    if (this.outage || !this.client) {
      throw new Error((this.outage ?? STOPPED).text);
    }
    return this.client;
  }

  private async start(): Promise<void> {
    if (!workspace.isTrusted) {
      this.update(UNTRUSTED);
      return;
    }
    this.update(undefined);
    try {
      const launch = await serverLaunch(this.home, javaSettings(), process.env);
      this.log.info(`Starting ${[launch.command, ...launch.args].join(" ")}`);
      this.client = new Client(launch, this.log, (id, [params]) =>
        reportingErrors(() => this.executeWithProgress("Hotlens", id as keyof Commands, params)),
      );
      this.client.onNotification(STATUS_CHANGED, (status: Status) =>
        this.update(undefined, status.folders),
      );
      this.stateListener = this.client.onDidChangeState(({ newState }) => {
        const down = newState === State.Stopped || newState === State.StartFailed;
        this.update(down ? STOPPED : undefined);
      });
      await this.client.start();
    } catch (error) {
      this.log.error(String(error));
      this.update(
        error instanceof NoJavaError ? { cause: "noJava", text: error.message } : STOPPED,
      );
    }
  }

  private async stop(): Promise<void> {
    this.stateListener?.dispose();
    await this.client?.dispose().catch((error) => this.log.warn(String(error)));
    this.client = undefined;
  }

  private settingsChanged(event: ConfigurationChangeEvent): void {
    if (event.affectsConfiguration("hotlens.java")) {
      this.restart();
    } else if (event.affectsConfiguration("hotlens") && !this.outage) {
      this.client
        ?.sendNotification(DidChangeConfigurationNotification.type, { settings: null })
        .catch((error) => this.log.warn(String(error)));
    }
  }

  private update(outage: Outage | undefined, folders: StatusFolder[] = []): void {
    this.outage = outage;
    this.folders = folders;
    this.changed.fire();
  }
}
