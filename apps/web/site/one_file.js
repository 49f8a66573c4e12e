// Usage: node one_file.js SITE <LICENCES.txt >noughts.html
// Folds the site that was built in the folder SITE into one page, which needs no host.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";

const site = process.argv[2] ?? "";

/** @type {Record<string, string>} */
const types = { ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** @param {string} path */
function dataUrl(path) {
  const type = types[extname(path)] ?? "application/octet-stream";
  return `data:${type};charset=utf-8;base64,${readFileSync(join(site, path), "base64")}`;
}

/** @param {string} words */
function escaped(words) {
  return words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

// bridge/assets.js looks each of these up by the address that it has on the site.
const fetched = readdirSync(join(site, "static"), { recursive: true })
  .map((name) => `static/${name}`)
  .filter((path) => /\.(bin|woff2)$/.test(path))
  .sort()
  .map((path) => `<script type="text/plain" id="${path}">${dataUrl(path)}</script>`);

const ending = [
  `<pre id="licences" hidden>\n${escaped(await text(process.stdin))}</pre>`,
  `<div id="files" hidden>\n${fetched.join("\n")}\n</div>`,
  "</body>",
].join("\n");

const page = readFileSync(join(site, "index.html"), "utf8")
  .replace(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
  .replace(/"(static\/[^"?]+)[^"]*"/g, (_, path) => `"${dataUrl(path)}"`)
  .replace("</body>", () => ending);
process.stdout.write(page);
