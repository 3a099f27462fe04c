import { existsSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const PROJECT = resolve("..");

export function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The `skip` option of a suite that needs these programs. In CI a missing one is a failure. */
export function needs(...programs: string[]): { skip: string | false } {
  const missing = programs.filter((program) => !onPath(program)).join(", ");
  if (missing && process.env.HOTLENS_REQUIRE_TOOLS) {
    throw new Error(`${missing} must be on PATH`);
  }
  return { skip: missing ? `${missing} is not on PATH` : false };
}

export function scratch(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "hotlens-test-")));
}

/** For the programs of a test: of the user's environment, only PATH reaches them. */
export function isolatedEnvironment(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: home, LC_ALL: "C.UTF-8", GIT_CONFIG_NOSYSTEM: "1" };
}

/** What LLVM's tools say of a demo file's lines that ran, by line. */
export function expectedCounts(profile: string, path: string): Map<number, number> {
  const table = readFileSync(
    join(PROJECT, `test-fixtures/demo/expected/${profile}.lines.tsv`),
    "utf8",
  );
  const rows = table.split("\n").map((row) => row.split("\t"));
  const own = rows.filter(([file, , count]) => file === path && count !== "0");
  return new Map(own.map(([, line, count]) => [Number(line), Number(count)]));
}

/** How long a test waits for something to appear. Only a failing test waits that long. */
export const PATIENCE_MILLISECONDS = 45_000;

/** Looks until the assertions hold. The check must only look: it runs many times. */
export async function eventually<T>(
  check: () => Promise<T> | T,
  patience = PATIENCE_MILLISECONDS,
): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(100);
    }
  }
}
