import { existsSync } from "node:fs";
import { join } from "node:path";
import { ProcessExecution, type WorkspaceFolder } from "vscode";
import { build, outputOf, terminalTask } from "./terminal";

export interface CargoTarget {
  manifest: string;
  kind: string;
  name: string;
}

interface Metadata {
  packages: { manifest_path: string; targets: { name: string; kind: string[] }[] }[];
}

const RUNNABLE = ["bin", "example", "bench"];

/** The release profile with debug info, in a folder of its own so that no other build is redone. */
const PROFILE = [
  "--profile=hotlens",
  '--config=profile.hotlens.inherits="release"',
  "--config=profile.hotlens.debug=true",
  "--config=profile.hotlens.strip=false",
];

export function hasCargoProject(folder: WorkspaceFolder): boolean {
  return existsSync(join(folder.uri.fsPath, "Cargo.toml"));
}

export async function cargoTargets(folder: WorkspaceFolder): Promise<CargoTarget[]> {
  const args = ["metadata", "--no-deps", "--format-version=1"];
  const { packages }: Metadata = JSON.parse(await outputOf("cargo", args, folder.uri.fsPath));
  return RUNNABLE.flatMap((kind) =>
    packages.flatMap(({ manifest_path: manifest, targets }) =>
      targets
        .filter((target) => target.kind.includes(kind))
        .map(({ name }) => ({ manifest, kind, name })),
    ),
  );
}

/** Builds the target, and gives the words that start it. */
export async function buildCargoTarget(
  folder: WorkspaceFolder,
  { manifest, kind, name }: CargoTarget,
): Promise<string[]> {
  const cwd = folder.uri.fsPath;
  const args = ["build", `--manifest-path=${manifest}`, `--${kind}=${name}`, ...PROFILE];
  await build(terminalTask(folder, "Build", new ProcessExecution("cargo", args, { cwd })));
  // All is built now, so this only asks where the program is.
  const messages = await outputOf("cargo", [...args, "--message-format=json"], cwd);
  const program = messages
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line))
    .find(
      ({ target, executable }) => executable && target.name === name && target.kind[0] === kind,
    );
  if (!program) {
    throw new Error(`Cargo built no program for ${name}. Choose another with Hotlens: Record.`);
  }
  return kind === "bench" ? [program.executable, "--bench"] : [program.executable];
}
