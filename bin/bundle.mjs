// Bundles the TypeScript sources into dist/. The commands do this on their first run, because a `prepare` or `build`
// script breaks `npm install -g` from a git URL.
import * as fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkNode } from "./check-node.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Imports one bundled entry, bundling first if that has not been done. */
export async function importEntry(name) {
  checkNode();
  const dist = await ensureBundle();
  return import(pathToFileURL(path.join(dist, `${name}.mjs`)).href);
}

async function ensureBundle() {
  const beside = path.join(root, "dist");
  if (fs.existsSync(beside)) return beside;
  const dist = isWritable(root) ? beside : await cachedDist();
  if (!fs.existsSync(dist)) await bundle(dist);
  return dist;
}

function isWritable(folder) {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A read-only install is bundled into the user's cache, beside a link to the installed dependencies. */
async function cachedDist() {
  const { createHash } = await import("node:crypto");
  const { default: envPaths } = await import("env-paths");
  // npm packs every file with one fixed mtime, so ctime is what tells one install from the next.
  const installedAt = fs.statSync(path.join(root, "package.json")).ctimeMs;
  const install = createHash("sha256").update(`${root} ${installedAt}`).digest("hex").slice(0, 16);
  const folder = path.join(envPaths("phonefleet", { suffix: "" }).cache, install);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });

  const dependency = fileURLToPath(import.meta.resolve("env-paths"));
  try {
    fs.symlinkSync(path.dirname(path.dirname(dependency)), path.join(folder, "node_modules"));
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
  return path.join(folder, "dist");
}

function foldersIn(group) {
  return fs.readdirSync(path.join(root, group)).map((name) => ({ name, folder: path.join(root, group, name) }));
}

/** Each file in a package's `src/<kind>/` is a program of its own, bundled under the file's name. */
function entriesOf(packages, kind) {
  const entries = {};
  for (const { folder } of packages) {
    const entryFolder = path.join(folder, "src", kind);
    if (!fs.existsSync(entryFolder)) continue;
    for (const file of fs.readdirSync(entryFolder)) entries[path.parse(file).name] = path.join(entryFolder, file);
  }
  return entries;
}

/** An installed copy has no workspace links, so our own packages are found by name. */
const ourPackages = {
  name: "our-packages",
  resolveId: {
    filter: { id: /^@phonefleet\// },
    handler(id) {
      const [, name, file = "index"] = id.split("/");
      return path.join(root, "packages", name, "src", `${file}.ts`);
    },
  },
};

/** Plain JavaScript libraries that are loaded at start. Node takes longer to find their many files than to run them. */
const INLINED = [
  "@modelcontextprotocol",
  "commander",
  "env-paths",
  "fastify",
  "pino",
  "plist",
  "prom-client",
  "proper-lockfile",
  "rotating-file-stream",
  "saxes",
  "smol-toml",
  "yaml",
  "zod",
];

/**
 * Libraries that need their own files, and that `require` loads in half the time that `import` takes. An import of
 * `node:http` reads all its exports, one of which loads the whole of `fetch`.
 */
const REQUIRED = ["sharp", "write-file-atomic", "node:http"];

const REQUIRING = "\0require:";

const requiredLibraries = {
  name: "required-libraries",
  resolveId(id, importer) {
    if (!REQUIRED.includes(id)) return null;
    return importer.startsWith(REQUIRING) ? { id, external: true } : REQUIRING + id;
  },
  load(id) {
    return id.startsWith(REQUIRING) ? `module.exports = require("${id.slice(REQUIRING.length)}");` : null;
  },
};

/** The project itself is under a node_modules folder once it is installed. */
function isInLibrary(file) {
  return /^\.\.|node_modules/.test(path.relative(root, file));
}

function isLoadedAtRunTime(id, importer) {
  if (REQUIRED.includes(id)) return false;
  if (isBuiltin(id)) return true;
  const isOurs = id.startsWith(".") || path.isAbsolute(id) || id.startsWith("@phonefleet/");
  const isInlined = INLINED.some((name) => id === name || id.startsWith(`${name}/`));
  return !isOurs && !isInlined && !(importer && isInLibrary(importer));
}

async function bundle(dist, { replace = false } = {}) {
  const { build } = await import("rolldown");
  const packages = [...foldersIn("packages"), ...foldersIn("apps")];
  const staging = fs.mkdtempSync(path.join(path.dirname(dist), ".dist-"));
  // Our modules do nothing on import. Saying so lets each program load only the libraries that it calls.
  const shared = { cwd: root, tsconfig: false, plugins: [ourPackages], treeshake: { moduleSideEffects: false } };

  try {
    // One build for each program: a chunk shared between two would drag one's libraries into the other.
    const programs = Object.entries(entriesOf(packages, "entries")).map(([name, input]) =>
      build({
        ...shared,
        input,
        platform: "node",
        plugins: [ourPackages, requiredLibraries],
        external: isLoadedAtRunTime,
        treeshake: { moduleSideEffects: (id, isExternal) => !isExternal && isInLibrary(id) },
        output: { dir: staging, entryFileNames: `${name}.mjs`, chunkFileNames: `${name}.[name]-[hash].mjs` },
      }),
    );
    const pages = Object.entries(entriesOf(packages, "pages")).map(([name, input]) =>
      build({
        ...shared,
        input,
        platform: "browser",
        // Preact's add-ons install themselves on import.
        treeshake: { moduleSideEffects: (id) => /node_modules.@?preact/.test(id) },
        transform: { jsx: { runtime: "automatic", importSource: "preact" } },
        output: { file: path.join(staging, "assets", name, `${name}.js`), minify: true, codeSplitting: false },
      }),
    );
    await Promise.all([...programs, ...pages]);

    for (const { name, folder } of packages) {
      const assets = path.join(folder, "assets");
      if (fs.existsSync(assets)) fs.cpSync(assets, path.join(staging, "assets", name), { recursive: true });
    }
    fs.chmodSync(staging, 0o755);
    if (replace) fs.rmSync(dist, { recursive: true, force: true });
    fs.renameSync(staging, dist);
  } catch (error) {
    // Two first runs can race to the rename, and the loser uses the winner's copy.
    if (error.code !== "ENOTEMPTY") throw error;
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

if (import.meta.main) await bundle(path.join(root, "dist"), { replace: true });
