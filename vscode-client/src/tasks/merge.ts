import {
  type Disposable,
  type QuickPickItem,
  QuickPickItemKind,
  Uri,
  type WorkspaceFolder,
  window,
} from "vscode";
import type { Outcome } from "../protocol";
import type { Session } from "../session";
import { settingPath } from "../settings";
import { answered, command, isCancellation } from "../ui/commands";
import { explorerSelection, FilePicker } from "../ui/pickFiles";
import { messageOf, plain } from "../ui/text";
import { askDestination, beside, offerResult, tell } from "./output";

const TITLE = "Merge Profiles";

interface Plan {
  inputs: { file: Uri; weight: number }[];
  lenient: boolean;
  llvmVersion: number | undefined;
}

interface PlanItem extends QuickPickItem {
  edit?(): Promise<void>;
}

export function registerMerge(session: Session): Disposable[] {
  return [
    command("merge", (clicked: unknown, selected: unknown) =>
      merge(session, explorerSelection(clicked, selected)),
    ),
  ];
}

async function merge(session: Session, selection: Uri[]): Promise<void> {
  const folder = session.folderFor(selection[0]);
  const picker = await FilePicker.of(session.server, folder);
  const files =
    selection.length > 0 ? selection : await picker.several(TITLE, ["instrumentation", "sample"]);
  const inputs = files.map((file) => ({ file, weight: 1 }));
  const plan: Plan = { inputs, lenient: false, llvmVersion: undefined };
  const [first = folder.uri] = files;
  const name = picker.familyOf(first) === "sample" ? "merged.afdo" : "merged.profdata";
  let suggestion = beside(first, name);
  // Weights take long to enter, so neither Esc at the name nor a failure loses the plan.
  for (;;) {
    await editPlan(folder, plan);
    let outcome: Outcome;
    try {
      const destination = await askDestination(TITLE, folder, suggestion);
      suggestion = Uri.parse(destination.output);
      outcome = await session.server.executeWithProgress("Merging", "hotlens.merge", {
        inputs: inputs.map(({ file, weight }) => ({ uri: file.toString(), weight })),
        lenient: plan.lenient,
        ...(plan.llvmVersion && { llvmVersion: plan.llvmVersion }),
        ...destination,
      });
    } catch (error) {
      if (!isCancellation(error)) {
        await answered(
          tell(window.showErrorMessage, folder, [messageOf(error)], "Change the Plan"),
        );
      }
      continue;
    }
    return offerResult(session, folder, outcome);
  }
}

/** Shows the weights and options, and lets the user change any of them until they go on. */
async function editPlan(folder: WorkspaceFolder, plan: Plan): Promise<void> {
  const placeHolder = "Go on, or choose a weight or an option to change";
  for (;;) {
    const options = { title: TITLE, placeHolder, ignoreFocusOut: true };
    const item = await answered(window.showQuickPick(planItems(folder, plan), options));
    if (!item.edit) {
      return;
    }
    await item.edit();
  }
}

function planItems(folder: WorkspaceFolder, plan: Plan): PlanItem[] {
  return [
    { label: "$(arrow-right) Merge into…" },
    { label: "options", kind: QuickPickItemKind.Separator },
    {
      label: "$(settings) Compiler that reads the result",
      description: plan.llvmVersion ? `LLVM ${plan.llvmVersion}` : "the one that made the inputs",
      edit: async () => {
        const prompt = "LLVM's major version, such as 19; empty for that of the inputs.";
        plan.llvmVersion = await askWholeNumber(prompt, plan.llvmVersion);
      },
    },
    {
      label: "$(settings) An unreadable input",
      description: plan.lenient ? "is left out, and reported" : "fails the merge",
      edit: async () => {
        plan.lenient = !plan.lenient;
      },
    },
    { label: "inputs", kind: QuickPickItemKind.Separator },
    ...plan.inputs.map((input) => {
      const path = plain(settingPath(folder, input.file));
      return {
        label: `$(graph) ${path}`,
        description: `weight ${input.weight}`,
        edit: async () => {
          const prompt = `The counts of ${path} are multiplied by this.`;
          input.weight = (await askWholeNumber(prompt, input.weight)) ?? 1;
        },
      };
    }),
  ];
}

/** Undefined if the box is left empty; the old value if it is dismissed. */
async function askWholeNumber(prompt: string, old: number | undefined) {
  const text = await window.showInputBox({
    title: TITLE,
    prompt,
    value: String(old ?? ""),
    ignoreFocusOut: true,
    validateInput: (value) =>
      /^\s*([1-9]\d{0,8})?\s*$/.test(value) ? undefined : "Enter a whole number from 1 up.",
  });
  return text === undefined ? old : Number(text) || undefined;
}
