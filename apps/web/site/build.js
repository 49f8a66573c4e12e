// Usage: node build.js BUILD SITE
// Puts the static site together in the folder SITE, round the core that was compiled in BUILD.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, parse, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";

import { readCatalogues } from "./catalogues.js";
import { troubleWords } from "./trouble_words.js";

/** @typedef {string | Uint8Array} Contents */

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [compiled = "", site = ""] = process.argv.slice(2).map((folder) => resolve(folder));

/** @type {Map<string, Contents>} By URL. */
const files = new Map();

/** @param {Contents[]} contents */
function digest(...contents) {
  const hash = createHash("sha256");
  for (const part of contents) hash.update(part);
  return hash.digest();
}

/** @param {Contents[]} contents */
function stamp(...contents) {
  return digest(...contents).toString("hex", 0, 5);
}

/**
 * Adds a file under a name that changes with it, so that no cache can mix two versions.
 * @param {string} path
 * @param {Contents} contents
 */
function add(path, contents) {
  const { dir, name, ext } = parse(`static/${path}`);
  const url = `${dir}/${name}-${stamp(contents)}${ext}`;
  files.set(url, contents);
  return url;
}

/**
 * @param {string} name
 * @param {string} file
 */
async function addPacked(name, file) {
  return add(`${name}.bin`, gzipSync(await readFile(file), { level: 9 }));
}

/**
 * Returns the bundle, and adds the files that it refers to.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`apps/web/${entry}`],
    outdir: join(site, "static"),
    assetNames: "fonts/[name]-[hash]",
    loader: { ".svg": "text", ".woff2": "file" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    target: ["chrome105", "firefox121", "safari16.4"],
    jsx: "automatic",
    jsxImportSource: "preact",
    bundle: true,
    minify: true,
    write: false,
  });
  for (const { path, contents } of outputFiles.slice(0, -1))
    files.set(relative(site, path), contents);
  return outputFiles.at(-1)?.text ?? "";
}

async function addLanguages() {
  const catalogues = await readCatalogues(join(root, "po"));
  const translated = catalogues.map(({ code, words, forms }) => ({
    code,
    name: words.English ?? code,
    url: add(`words/${code}.bin`, gzipSync(JSON.stringify({ words, forms }), { level: 9 })),
    troubles: Object.fromEntries(
      Object.entries(troubleWords).map(([key, pattern]) => [key, words[pattern] ?? pattern]),
    ),
  }));
  return [{ code: "en", name: "English", troubles: troubleWords }, ...translated];
}

async function addWeights() {
  const lines = (await readFile(join(compiled, "fetched.txt"), "utf8")).split("\n");
  /** @type {Record<string, string>} */
  const urls = {};
  for (const [name = "", ...file] of lines.map((line) => line.split("=")))
    urls[name] = await addPacked(name, file.join("="));
  return urls;
}

/**
 * @param {Buffer} logo
 * @param {number} side
 */
function addIcon(logo, side) {
  const drawing = new Resvg(logo, {
    fitTo: { mode: "width", value: side },
    font: { loadSystemFonts: false },
  });
  const src = add(`icons/${side}.png`, drawing.render().asPng());
  return { src, sizes: `${side}x${side}`, type: "image/png" };
}

/** @param {string[]} urls */
function listed(urls) {
  return urls.map((url) => ({
    url,
    integrity: `sha256-${digest(files.get(url) ?? "").toString("base64")}`,
  }));
}

/**
 * @param {string} name
 * @param {Record<string, string>} values For each {{NAME}} in the file.
 */
async function filledIn(name, values) {
  const template = await readFile(join(root, "apps/web", name), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, key) => values[key] ?? "");
}

const logoFile = await readFile(join(root, "art/noughts.svg"));
const logo = add("noughts.svg", logoFile);
const icons = [192, 512].map((side) => addIcon(logoFile, side));
const core = await addPacked("core", join(compiled, "bin/core.wasm"));
const weights = await addWeights();
const languages = await addLanguages();
const worker = await bundle("bridge/worker.js");
const script = await bundle("main.js", { SITE: { core, weights, worker, logo, languages } });
const styles = add("main.css", await bundle("styles/main.css"));
const version = stamp(script, ...files.keys(), await filledIn("index.html", {}));
// Health checks of earlier releases ask for the script by this name.
files.set(`static/main.js?${version}`, script);

const later = Object.values(weights);
const first = [...files.keys()].filter((url) => !later.includes(url));
const SHELL = { version, first: listed(first), later: listed(later) };
const manifest = { name: "Noughts", start_url: ".", display: "standalone", icons };
const icon = icons[0]?.src ?? "";
files.set("sw.js", await bundle("site/service_worker.js", { SHELL }));
files.set("manifest.webmanifest", JSON.stringify({ ...manifest, background_color: "#ffffff" }));
files.set("index.html", await filledIn("index.html", { version, styles, logo, icon }));
for (const name of await readdir(join(root, "art")))
  files.set(`static/art/${name}`, await readFile(join(root, "art", name)));
const licensed = { Preact: "preact", Quicksand: "@fontsource-variable/quicksand" };
for (const [name, folder] of Object.entries(licensed)) {
  const licence = await readFile(join(root, "node_modules", folder, "LICENSE"));
  files.set(`static/licences/${name}.txt`, licence);
}

await rm(join(site, "static"), { recursive: true, force: true });
for (const [url, contents] of files) {
  const path = join(site, url.replace(/\?.*/, ""));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
}
