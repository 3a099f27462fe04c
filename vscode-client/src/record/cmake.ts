import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { ProcessExecution, RelativePattern, type WorkspaceFolder, workspace } from "vscode";
import { build, terminalTask } from "./terminal";

/** A build folder. It is not configured yet if it has no cache. */
export interface CMakeBuild {
  path: string;
  type: string;
}

export interface CMakeTarget {
  build: string;
  name: string;
  configuration: string;
  program: string;
}

interface CodeModel {
  configurations: { name: string; targets: { jsonFile: string }[] }[];
}

const OPTIMISED_WITH_DEBUG_INFO = "RelWithDebInfo";
const API = ".cmake/api/v1";
const CACHE = "CMakeCache.txt";
const MAX_BUILDS = 20;

/** The build folders that there are, and a new one unless one of them suits a profiler. */
export async function cmakeBuilds(folder: WorkspaceFolder): Promise<CMakeBuild[]> {
  const pattern = new RelativePattern(folder, `{${CACHE},*/${CACHE},*/*/${CACHE},*/*/*/${CACHE}}`);
  const caches = await workspace.findFiles(pattern, null, MAX_BUILDS);
  const builds = await Promise.all(
    caches
      .filter(({ fsPath }) => !fsPath.includes("/_deps/"))
      .map(async ({ fsPath }) => {
        const cache = await readFile(fsPath, "utf8");
        const several = /^CMAKE_CONFIGURATION_TYPES:.*RelWithDebInfo/m.test(cache);
        const type = cache.match(/^CMAKE_BUILD_TYPE:\w+=(\w+)/m)?.[1] ?? "no build type";
        return { path: dirname(fsPath), type: several ? OPTIMISED_WITH_DEBUG_INFO : type };
      }),
  );
  const suits = ({ type }: CMakeBuild) => type === OPTIMISED_WITH_DEBUG_INFO;
  if (!builds.some(suits) && existsSync(join(folder.uri.fsPath, "CMakeLists.txt"))) {
    const path = join(folder.uri.fsPath, "build-profile");
    builds.push({ path, type: OPTIMISED_WITH_DEBUG_INFO });
  }
  return [...builds.filter(suits), ...builds.filter((each) => !suits(each))];
}

export function isConfigured({ path }: CMakeBuild): boolean {
  return existsSync(join(path, CACHE));
}

/** Configures the build with a query of CMake's file API in it, and reads the reply. */
export async function cmakeTargets(
  folder: WorkspaceFolder,
  chosen: CMakeBuild,
): Promise<CMakeTarget[]> {
  const { path, type } = chosen;
  const fresh = !isConfigured(chosen);
  const query = join(path, API, "query/client-hotlens");
  await mkdir(query, { recursive: true });
  await writeFile(join(query, "codemodel-v2"), "");
  if (fresh) {
    await writeFile(join(path, ".gitignore"), "*\n");
  }
  const args = fresh ? ["-S", folder.uri.fsPath, "-B", path, `-DCMAKE_BUILD_TYPE=${type}`] : [path];
  await build(terminalTask(folder, "Configure", new ProcessExecution("cmake", args)));

  const reply = join(path, API, "reply");
  const read = async (name: string) => JSON.parse(await readFile(join(reply, name), "utf8"));
  const indexes = (await readdir(reply)).filter((name) => name.startsWith("index-")).sort();
  const index = await read(indexes.at(-1) ?? "");
  const model: CodeModel = await read(index.reply["client-hotlens"]["codemodel-v2"].jsonFile);
  const configuration =
    model.configurations.find(({ name }) => name === type) ?? model.configurations[0];
  const targets = await Promise.all(
    (configuration?.targets ?? []).map(({ jsonFile }) => read(basename(jsonFile))),
  );
  return targets
    .filter((target) => target.type === "EXECUTABLE" && target.artifacts?.length > 0)
    .map(({ name, artifacts }) => ({
      build: path,
      name,
      configuration: configuration?.name ?? "",
      program: resolve(path, artifacts[0].path),
    }));
}

/** Builds the target, and gives the words that start it. */
export async function buildCMakeTarget(
  folder: WorkspaceFolder,
  target: CMakeTarget,
): Promise<string[]> {
  const configuration = target.configuration ? ["--config", target.configuration] : [];
  const args = ["--build", target.build, "--target", target.name, ...configuration];
  await build(terminalTask(folder, "Build", new ProcessExecution("cmake", args)));
  return [target.program];
}
