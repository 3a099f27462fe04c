import { type QuickPickItem, tasks, type WorkspaceFolder, window, workspace } from "vscode";
import { settingPath } from "../settings";
import { answered } from "../ui/commands";
import { messageOf } from "../ui/text";
import { buildCargoTarget, type CargoTarget, cargoTargets, hasCargoProject } from "./cargo";
import {
  buildCMakeTarget,
  type CMakeBuild,
  type CMakeTarget,
  cmakeBuilds,
  cmakeTargets,
  isConfigured,
} from "./cmake";
import { canRecord, type LaunchConfiguration, type Plan, planOfLaunch, planOfTyped } from "./plan";
import { build } from "./terminal";

/** What the user chose to record. It is remembered as JSON. */
export type Subject =
  | { kind: "launch"; name: string }
  | { kind: "cargo"; target: CargoTarget; args: string }
  | { kind: "cmake"; target: CMakeTarget; args: string }
  | { kind: "typed"; text: string };

interface Offer extends QuickPickItem {
  choose(): Promise<Subject>;
}

const TITLE = "Record";

/** Asks what to record. `last` is offered first, and fills in the prompts. */
export async function askForSubject(
  folder: WorkspaceFolder,
  last: Subject | undefined,
): Promise<Subject> {
  const placeHolder = "What to run under perf";
  const offer = await answered(
    window.showQuickPick(offers(folder, last), { title: TITLE, placeHolder }),
  );
  return offer.choose();
}

/** Builds what needs building. */
export async function prepare(folder: WorkspaceFolder, subject: Subject): Promise<Plan> {
  const cwd = folder.uri.fsPath;
  switch (subject.kind) {
    case "typed":
      return planOfTyped(subject.text, cwd);
    case "cargo":
      return { words: await buildCargoTarget(folder, subject.target), after: subject.args, cwd };
    case "cmake":
      return { words: await buildCMakeTarget(folder, subject.target), after: subject.args, cwd };
    case "launch":
      return prepareLaunch(folder, subject.name);
  }
}

async function offers(folder: WorkspaceFolder, last: Subject | undefined): Promise<Offer[]> {
  const [cargo, cmake] = await Promise.all([cargoOffers(folder, last), cmakeBuilds(folder)]);
  const again = (subject: Subject): Offer => ({
    label: `$(history) ${describe(subject)}`,
    description: "as last time",
    choose: async () => subject,
  });
  return [
    ...(last ? [again(last)] : []),
    ...launchConfigurations(folder).map(
      ({ name }): Offer => ({
        label: `$(debug-alt) ${name}`,
        description: "launch configuration",
        choose: async () => ({ kind: "launch", name }),
      }),
    ),
    ...cargo,
    ...cmake.map((each) => cmakeOffer(folder, each, last)),
    {
      label: "$(terminal) Type a Command…",
      choose: async () => {
        const input = window.showInputBox({
          title: TITLE,
          prompt: "A shell command. What comes before the last && runs first, unrecorded.",
          placeHolder: "make && ./app input.txt",
          value: last?.kind === "typed" ? last.text : "",
          ignoreFocusOut: true,
          validateInput: (text) => (text.trim() ? undefined : "Name a program, such as ./app"),
        });
        return { kind: "typed", text: await answered(input) };
      },
    },
  ];
}

function describe(subject: Subject): string {
  switch (subject.kind) {
    case "typed":
      return subject.text;
    case "launch":
      return subject.name;
    default:
      return `${subject.target.name} ${subject.args}`.trim();
  }
}

async function cargoOffers(folder: WorkspaceFolder, last: Subject | undefined): Promise<Offer[]> {
  try {
    const targets = hasCargoProject(folder) ? await cargoTargets(folder) : [];
    return targets.map((target) => ({
      label: `$(package) ${target.name}`,
      description: `Cargo ${target.kind}, optimised with debug info`,
      choose: async () => ({ kind: "cargo", target, args: await askForArguments(target, last) }),
    }));
  } catch (error) {
    const choose = () => Promise.reject(error);
    return [{ label: "$(warning) Cargo lists no targets", detail: messageOf(error), choose }];
  }
}

function cmakeOffer(folder: WorkspaceFolder, where: CMakeBuild, last: Subject | undefined): Offer {
  const name = settingPath(folder, folder.uri.with({ path: where.path }));
  return {
    label: `$(tools) CMake Target in ${name}…`,
    description: isConfigured(where) ? where.type : `configures a new ${where.type} build`,
    choose: async () => {
      const targets = await cmakeTargets(folder, where);
      if (targets.length === 0) {
        throw new Error(`The CMake build in ${name} has no executable target.`);
      }
      const items = targets.map((target) => ({ label: target.name, target }));
      const options = { title: TITLE, placeHolder: "A CMake target", ignoreFocusOut: true };
      const { target } = await answered(window.showQuickPick(items, options));
      return { kind: "cmake", target, args: await askForArguments(target, last) };
    },
  };
}

function askForArguments({ name }: { name: string }, last: Subject | undefined): Promise<string> {
  return answered(
    window.showInputBox({
      title: TITLE,
      prompt: `The arguments of ${name}, as in a shell; may be empty.`,
      value: last && "target" in last && last.target.name === name ? last.args : "",
      ignoreFocusOut: true,
    }),
  );
}

function launchConfigurations(folder: WorkspaceFolder): LaunchConfiguration[] {
  const launch = workspace.getConfiguration("launch", folder);
  return launch.get<LaunchConfiguration[]>("configurations", []).filter(canRecord);
}

async function prepareLaunch(folder: WorkspaceFolder, name: string): Promise<Plan> {
  const launch = launchConfigurations(folder).find((each) => each.name === name);
  if (!launch) {
    throw new Error(`launch.json no longer has "${name}". Choose again with Hotlens: Record.`);
  }
  const label = launch.preLaunchTask;
  if (label) {
    const matches = (await tasks.fetchTasks()).filter((task) =>
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a variable of VS Code
      label === "${defaultBuildTask}"
        ? task.group?.id === "build" && task.group.isDefault
        : [task.name, `${task.source}: ${task.name}`].includes(label),
    );
    const task =
      matches.find(({ scope }) => typeof scope === "object" && scope.index === folder.index) ??
      matches[0];
    if (!task) {
      throw new Error(`"${name}" first runs the task "${label}", and there is no such task.`);
    }
    await build(task);
  }
  return planOfLaunch(launch, folder.uri.fsPath);
}
