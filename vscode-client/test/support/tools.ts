import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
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

/** A copy of the demo in a repository of its own. */
export function checkout(parent: string, name = "logstats"): string {
  const folder = join(parent, name);
  cpSync(join(PROJECT, "test-fixtures/demo"), folder, { recursive: true });
  const git = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  for (const words of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Profiled"],
  ]) {
    execFileSync("git", [...git, ...words], { cwd: folder });
  }
  return folder;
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

/** Tries until the assertions hold. */
export async function eventually<T>(check: () => Promise<T> | T, seconds = 30): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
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
