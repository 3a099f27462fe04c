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
/** @param {string} file */
function passes(file) {
  return spawnSync(process.execPath, [...flags, file], { stdio: "inherit" }).status === 0;
}

/**
 * A browser that is driven from outside now and then loses a key or a click.
 * @param {string} file
 */
function passesAgain(file) {
  console.warn(`${file} failed, and is run once more.`);
  return passes(file);
}

process.exit(files.filter((file) => !passes(file) && !passesAgain(file)).length > 0 ? 1 : 0);
