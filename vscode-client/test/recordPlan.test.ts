// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are VS Code's variables
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import {
  canRecord,
  type Plan,
  planOfLaunch,
  planOfTyped,
  shellArguments,
} from "../src/record/plan";

/** What a real shell prints, with a recorder that only shows its words, `$N` and its input. */
function recorded(plan: Plan): string {
  const recorder = ["sh", "-c", 'printf "[%s]" "$@" "$N"; cat', "recorder"];
  const env = { PATH: process.env.PATH, ...plan.env };
  return execFileSync("sh", shellArguments(recorder, plan), { env, input: "", encoding: "utf8" });
}

it("records only the last step of a typed command", () => {
  const cases: [string, string][] = [
    ["./app a", "[./app][a][]"],
    ["printf built && N='x y' ./app 'a && b' \"c;d\" e\\;f", "built[./app][a && b][c;d][e;f][x y]"],
    ["printf one; printf two&&./app N=1;", "onetwo[./app][N=1][]"],
  ];
  for (const [typed, expected] of cases) {
    assert.equal(recorded(planOfTyped(typed, "/")), expected);
  }
});

it("keeps a launch configuration's words whole, and follows its redirections", () => {
  const args = ["a b", "$(false)", "<", "/dev/null", "'"];
  const environment = [{ name: "N", value: "1" }];
  const plan = planOfLaunch({ name: "x", program: "app", args, environment, cwd: "sub" }, "/top");
  assert.equal(recorded(plan), "[./app][a b][$(false)]['][1]");
  assert.equal(plan.cwd, "/top/sub");
  assert.deepEqual(planOfLaunch({ name: "x", program: "a", env: ["N=a=b"] }, "/").env, {
    N: "a=b",
  });
  assert.ok(!canRecord({ name: "x", type: "debugpy", request: "launch", program: "${file}" }));
});
