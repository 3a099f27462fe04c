import { execFile } from "node:child_process";
import { promisify } from "node:util";
import {
  Disposable,
  type ProcessExecution,
  Task,
  type TaskExecution,
  TaskPanelKind,
  tasks,
  type WorkspaceFolder,
} from "vscode";

const OUTPUT_BYTES = 256 << 20;

/** A step that shows in the terminal, where the user can type to it and stop it. */
export function terminalTask(
  folder: WorkspaceFolder,
  name: string,
  execution: ProcessExecution,
): Task {
  const task = new Task({ type: "hotlens", step: name }, folder, name, "Hotlens", execution, []);
  task.presentationOptions = { echo: false, panel: TaskPanelKind.Shared, showReuseMessage: false };
  return task;
}

/** Runs a task to its end, and gives the exit status; undefined if it has none. */
export async function runTask(task: Task): Promise<number | undefined> {
  // A short task may end before VS Code says which execution it is.
  const statuses = new Map<TaskExecution, number | undefined>();
  let started: Thenable<TaskExecution> | undefined;
  let listeners: Disposable | undefined;
  try {
    return await new Promise((resolve, reject) => {
      listeners = Disposable.from(
        tasks.onDidEndTaskProcess(({ execution, exitCode }) => statuses.set(execution, exitCode)),
        tasks.onDidEndTask(async ({ execution }) => {
          if (execution === (await started)) {
            resolve(statuses.get(execution));
          }
        }),
      );
      started = tasks.executeTask(task);
      started.then(undefined, reject);
    });
  } finally {
    listeners?.dispose();
  }
}

/** Runs a build step, and throws unless it succeeds. */
export async function build(task: Task): Promise<void> {
  const status = await runTask(task);
  // A task that only depends on others has no process of its own.
  if (status !== 0 && (status !== undefined || task.execution)) {
    throw new Error(`Nothing was recorded, since "${task.name}" failed. The terminal says why.`);
  }
}

/** The standard output of a program that runs out of sight. */
export async function outputOf(program: string, args: string[], cwd: string): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: OUTPUT_BYTES })).stdout;
}
