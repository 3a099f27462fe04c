// Runs test/*.test.ts, or the files that the arguments name, one at a time: editors are heavy.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

const OUT = "target/test";
const named = process.argv.slice(2);

rmSync(OUT, { recursive: true, force: true });
buildSync({
  entryPoints: named.length > 0 ? named : ["test/*.test.ts"],
  outdir: OUT,
  bundle: true,
  platform: "node",
  packages: "external",
  sourcemap: "inline",
});
const files = readdirSync(OUT).map((name) => `${OUT}/${name}`);
const flags = ["--enable-source-maps", "--test", "--test-concurrency=1", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status ?? 1);
