import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { PATIENCE_MILLISECONDS } from "./tools";

type Action = "ready" | "command" | "open" | "goToLine" | "set" | "closeEditors";

/** Does one of the actions of `remote/extension.js` inside VS Code, and waits for its end. */
export type Remote = (action: Action, ...args: unknown[]) => Promise<void>;

export function remoteAt(socketPath: string): Remote {
  return async (...call) => {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const sent = request({ socketPath, method: "POST", agent: false, signal });
    const [response] = await once(sent.end(JSON.stringify(call)), "response");
    const error = await text(response);
    if (error) {
      throw new Error(`${call.join(" ")}: ${error}`);
    }
  };
}
