import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";

import { po } from "gettext-parser";

/**
 * The plural form of each count below 200. No language's rule tells higher ones apart.
 * @param {string} header Plural-Forms, whose C expression is JavaScript too.
 */
function pluralForms(header) {
  const rule = /plural=([^;]+)/.exec(header)?.[1] ?? "n != 1";
  return Array.from({ length: 200 }, (_, n) => Number(runInNewContext(rule, { n })));
}

/**
 * The translations in `folder`, as bridge/words.js reads them.
 * @param {string} folder
 */
export async function readCatalogues(folder) {
  const files = (await readdir(folder)).filter((name) => name.endsWith(".po")).sort();
  const reading = files.map(async (file) => {
    const { headers, translations } = po.parse(await readFile(join(folder, file)));
    const entries = Object.values(translations[""] ?? {}).filter(
      ({ msgid, msgstr, comments }) =>
        msgid && msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy"),
    );
    /** @type {Record<string, string | string[]>} */
    const words = Object.fromEntries(
      entries.map(({ msgid, msgstr }) => [msgid, msgstr.length > 1 ? msgstr : msgstr.join()]),
    );
    return {
      code: basename(file, ".po"),
      words,
      forms: pluralForms(headers["Plural-Forms"] ?? ""),
    };
  });
  return Promise.all(reading);
}
