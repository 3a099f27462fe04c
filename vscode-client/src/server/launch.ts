import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const OLDEST_JAVA = 17;
const JAVA = process.platform === "win32" ? "java.exe" : "java";

export interface JavaSettings {
  home: string;
  options: string[];
}

export interface Launch {
  command: string;
  args: string[];
  options: { cwd: string; env: NodeJS.ProcessEnv };
}

/** Its message says what is wrong with the Java that was found, and the fix. */
export class NoJavaError extends Error {}

/** The command for the server in `folder`: on its own runtime if it has one, else on the user's. */
export async function serverLaunch(
  folder: string,
  java: JavaSettings,
  env: NodeJS.ProcessEnv,
  words = ["serve", "--stdio"],
): Promise<Launch> {
  // Windows looks for a program in the working directory first, so that must not be the workspace.
  const options = { cwd: folder, env: withUtf8Locale(env) };
  const bundled = join(folder, "runtime", "bin", JAVA);
  const [command, ...program] = existsSync(bundled)
    ? ([bundled, "-m", "dev.hotlens"] as const)
    : ([await findJava(java.home, options), "-jar", join(folder, "hotlens.jar")] as const);
  const args = [`@${join(folder, "jvm.options")}`, ...java.options, ...program, ...words];
  return { command, args, options };
}

async function findJava(home: string, options: Launch["options"]): Promise<string> {
  const homes = home ? [home] : [options.env.JAVA_HOME ?? "", ""];
  const candidates = new Set(homes.map((folder) => (folder ? join(folder, "bin", JAVA) : JAVA)));
  let problem = home
    ? `hotlens.java.home is ${home}, which has no bin/${JAVA}`
    : "there is none in JAVA_HOME or on PATH";
  for (const candidate of candidates) {
    const version = await majorVersion(candidate, options);
    if (version !== undefined && version >= OLDEST_JAVA) {
      return candidate;
    }
    if (version !== undefined) {
      problem = `${candidate} is Java ${version}`;
    }
  }
  throw new NoJavaError(
    `Hotlens needs Java ${OLDEST_JAVA} or later, but ${problem}. Install Java and set ` +
      "hotlens.java.home to its folder, or install the Hotlens .vsix for your platform, " +
      "which has Java inside.",
  );
}

/** Undefined if the program does not run. */
async function majorVersion(java: string, options: Launch["options"]): Promise<number | undefined> {
  const output = await promisify(execFile)(java, ["-version"], options).catch(() => undefined);
  const major = output?.stderr.match(/version "(?:1\.)?(\d+)/)?.[1];
  return major === undefined ? undefined : Number(major);
}

/** On Linux, Java 17 opens accented paths only in a UTF-8 locale that is installed. */
function withUtf8Locale(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return process.platform === "linux" ? { ...env, LC_ALL: "C.UTF-8" } : env;
}
