/** How to start the program that is to be recorded. It has been built by now. */
export interface Plan {
  /** Words that need no quoting: the program and its first arguments. May be empty. */
  words: string[];
  /** Shell text to run first, ending in its separator, and any assignments for the program. */
  before?: string;
  /** Shell text that follows the words: arguments and redirections. */
  after?: string;
  cwd: string;
  env?: Record<string, string>;
}

const QUOTED_OR_SEPARATOR = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|&&|;(?=\s*\S)/g;
const ASSIGNMENTS = /^\s*(?:\w+=(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])*\s+)*/;

/** Of `make && N=2 ./app < in`, only `./app` is recorded, and the rest keeps its meaning. */
export function planOfTyped(text: string, cwd: string): Plan {
  const separator = [...text.matchAll(QUOTED_OR_SEPARATOR)]
    .filter(([token]) => token === "&&" || token === ";")
    .at(-1);
  const last = separator ? separator.index + separator[0].length : 0;
  const program = last + (text.slice(last).match(ASSIGNMENTS)?.[0].length ?? 0);
  return { words: [], before: text.slice(0, program), after: text.slice(program), cwd };
}

/** The fields of the C, C++ and Rust debuggers' configurations that say what to run. */
export interface LaunchConfiguration {
  name: string;
  type?: string;
  request?: string;
  program?: string;
  target?: string;
  args?: string[] | string;
  arguments?: string;
  cwd?: string;
  env?: Record<string, string> | string[];
  environment?: { name: string; value: string }[];
  preLaunchTask?: string;
}

const NATIVE_DEBUGGERS = ["cppdbg", "lldb", "lldb-dap", "lldb-mi", "gdb"];

export function canRecord({ type, request, program, target }: LaunchConfiguration): boolean {
  return NATIVE_DEBUGGERS.includes(type ?? "") && request === "launch" && !!(program ?? target);
}

/** Variables such as `${workspaceFolder}` are left in: VS Code fills them in when a task starts. */
export function planOfLaunch(launch: LaunchConfiguration, folder: string): Plan {
  const env: Record<string, string> = Object.fromEntries([
    ...(launch.environment ?? []).map(({ name, value }) => [name, value]),
    ...(Array.isArray(launch.env)
      ? launch.env.map((entry) => entry.split(/=(.*)/s, 2))
      : Object.entries(launch.env ?? {})),
  ]);
  const program = launch.program ?? launch.target ?? "";
  const words = [program.includes("/") || program.includes("${") ? program : `./${program}`];
  let after = typeof launch.args === "string" ? launch.args : (launch.arguments ?? "");
  const args = Array.isArray(launch.args) ? [...launch.args] : [];
  for (let word = args.shift(); word !== undefined; word = args.shift()) {
    if (/^(<|2?>>?)$/.test(word) && args.length > 0) {
      // A variable carries the file's name through the shell, whatever characters it has.
      const variable = `HOTLENS_REDIRECT_${args.length}`;
      env[variable] = args.shift() ?? "";
      after += ` ${word}"$${variable}"`;
    } else {
      words.push(word);
    }
  }
  const cwd = launch.cwd ?? folder;
  return { words, after, env, cwd: /^(\/|\$\{)/.test(cwd) ? cwd : `${folder}/${cwd}` };
}

/** The arguments of `sh` that run the plan's program as the last words of `recorder`. */
export function shellArguments(recorder: string[], plan: Plan): string[] {
  // Java needs this locale for accented paths, and hands the user's own on to the program.
  const locale = 'HOTLENS_USER_LC_ALL="$LC_ALL" LC_ALL=C.UTF-8';
  const script = `${plan.before ?? ""} ${locale} "$@" ${plan.after ?? ""}`;
  return ["-c", script, "sh", ...recorder, ...plan.words];
}
