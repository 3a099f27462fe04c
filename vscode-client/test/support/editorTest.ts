import { after, it } from "node:test";
import { CodeServer, type Installation, type WindowSetup } from "./codeServer";
import { demo } from "./project";
import { needs } from "./tools";
import type { Workbench } from "./workbench";

type Check = (window: Workbench) => Promise<void>;

export interface Setup extends Partial<WindowSetup> {
  /** For a test of start-up: starts a VS Code for it alone, which is slow. */
  installation?: Installation;
}

const DEMO: WindowSetup = { fill: demo, file: "src/request.c", settings: {}, programs: [] };

/** A new window costs more than most tests, so they take turns in one. */
let shared: CodeServer | undefined;

after(() => shared?.stop());
// Lets the handlers of "exit" end VS Code.
process.once("SIGTERM", () => process.exit(1));

/**
 * A test in real VS Code, with a new folder, home and language server. The folder is the demo with
 * `src/request.c` open, unless the setup says otherwise. Its end is kept in `target/screenshots`.
 */
export function editorTest(name: string, ...rest: [Check] | [Setup, Check]): void {
  const [{ installation, ...given }, check] = rest.length === 1 ? [{} as Setup, rest[0]] : rest;
  const setup = { ...DEMO, ...given };
  const checkIn = ({ window }: CodeServer) =>
    check(window).finally(() => window.screenshot(name.replace(/\W+/g, "-")));

  it(name, needs("code-server", "chromium", "git", ...setup.programs), async () => {
    if (installation) {
      const own = await CodeServer.start(installation, setup);
      return checkIn(own).finally(() => own.stop());
    }
    try {
      shared ??= await CodeServer.start({ vsix: "platform" }, { ...DEMO, fill() {}, file: null });
      await shared.reset(setup);
      await checkIn(shared);
    } catch (error) {
      // A failed test may leave a dialog open, which must not fail the next.
      await shared?.stop();
      shared = undefined;
      throw error;
    }
  });
}
