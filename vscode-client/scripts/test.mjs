// Runs the editor tests: all of them, or `[FILE…] [--only PATTERN]`. One at a time: editors are heavy.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

const BUNDLE = "target/test/all.js";
const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const all = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name}`)
  .sort();
const files = positionals.length > 0 ? positionals : all;

// The files become one program, so that they share one VS Code.
buildSync({
  stdin: {
    contents: files.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("\n"),
    resolveDir: ".",
  },
  outfile: BUNDLE,
  bundle: true,
  platform: "node",
  packages: "external",
  sourcemap: "inline",
});
const flags = ["--enable-source-maps", "--test-reporter=spec"];
const only = values.only ? [`--test-name-pattern=${values.only}`] : [];
const { status } = spawnSync(process.execPath, [...flags, ...only, BUNDLE], { stdio: "inherit" });
process.exit(status ?? 1);
