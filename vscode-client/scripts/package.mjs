// Builds the universal .vsix, and the one for this platform, from what the server module has built.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const STAGE = "target/extension";
const SERVER = "../server";
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * Bundles into the stage, and gives the source files that went in.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(options) {
  const { metafile } = await build({ ...options, bundle: true, minify: true, metafile: true });
  return Object.keys(metafile.inputs);
}

/**
 * The licence of each npm package that has code in a bundle.
 * @param {string[]} sources
 */
function npmNotices(sources) {
  const folders = sources.flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) {
      throw new Error(`${folder} has no licence file`);
    }
    const text = readFileSync(join(folder, licence), "utf8");
    return `${"-".repeat(79)}\n${manifest.name} ${manifest.version}\n\n${text}`;
  });
}

/**
 * @param {string} part of the server's build that this package runs
 * @param {string} [target] VS Code's name for the platform
 */
async function pack(part, target) {
  const built = join(SERVER, "target", part);
  if (!existsSync(built)) {
    throw new Error(`${built} is missing. Run mvn package at the root of the project.`);
  }
  const staged = join(STAGE, "server", part);
  cpSync(built, staged, { recursive: true });
  await createVSIX({
    cwd: STAGE,
    packagePath: `target/hotlens-${version}${target ? `-${target}` : ""}.vsix`,
    ...(target && { target }),
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  rmSync(staged, { recursive: true });
}

rmSync(STAGE, { recursive: true, force: true });
const sources = [
  ...(await bundle({
    entryPoints: ["src/extension.ts"],
    outdir: join(STAGE, "dist"),
    platform: "node",
    target: "node20",
    external: ["vscode"],
  })),
  ...(await bundle({
    entryPoints: ["webview/profile.ts", "webview/supplement.ts"],
    outdir: join(STAGE, "dist/webview"),
    target: "es2022",
    // d3-flame-graph recognises one of d3's classes by its name.
    keepNames: true,
  })),
];
for (const file of ["package.json", "README.md", "hotlens.schema.json", "media", "walkthrough"]) {
  cpSync(file, join(STAGE, file), { recursive: true });
}
cpSync(join(SERVER, "src/dist/jvm.options"), join(STAGE, "server/jvm.options"));
const javaNotices = readFileSync(join(SERVER, "src/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
const notices = [
  javaNotices,
  "The extension includes these npm packages.\n",
  ...npmNotices(sources),
];
writeFileSync(join(STAGE, "THIRD-PARTY-NOTICES.txt"), notices.join("\n"));
// The stage holds only what is to be packed; vsce warns unless a file says so.
writeFileSync(join(STAGE, ".vscodeignore"), "");

await pack("hotlens.jar");
await pack("runtime", `${process.platform}-${process.arch}`);
