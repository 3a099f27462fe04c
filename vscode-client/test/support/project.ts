import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isolatedEnvironment, PROJECT } from "./tools";

/** The folder that a test opens, and what a user does to it from a shell. Paths are relative to it. */
export class Project {
  constructor(
    readonly folder: string,
    private readonly home: string,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  has(file: string): boolean {
    return existsSync(this.path(file));
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  /** Writes text or bytes as they are, and any other value as JSON. */
  write(file: string, content: string | Uint8Array | object): void {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), raw ? content : JSON.stringify(content));
  }

  remove(file: string): void {
    rmSync(this.path(file), { recursive: true });
  }

  /** Copies a file or folder of `test-fixtures`. */
  copyFixture(fixture: string, to = "."): void {
    cpSync(join(PROJECT, "test-fixtures", fixture), this.path(to), { recursive: true });
  }

  /** Runs a program in the folder, and gives its output. */
  run(program: string, ...words: string[]): string {
    const env = isolatedEnvironment(this.home);
    return execFileSync(program, words, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
  }

  /** Commits everything, to a new repository if there is none. */
  commit(message: string): void {
    this.run("git", "init", "-q", "--initial-branch=main");
    this.run("git", "add", ".");
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
    this.run("git", ...author, "commit", "-qm", message);
  }
}

/** Fills a project with the demo, committed. */
export function demo(project: Project): void {
  project.copyFixture("demo");
  project.commit("Profiled");
}

/** Fills a project with a program, its profile and clang's remarks. */
export function withRemarks(project: Project): void {
  for (const part of ["src", "include", "build/clang-22", "app", "app.profdata"]) {
    project.copyFixture(`remarks/${part}`, part);
  }
  // The link comes after the compiles, or their remarks would be of another build.
  utimesSync(project.path("app"), new Date(), new Date());
}
