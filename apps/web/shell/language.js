import { keep, recallText } from "../base/storage.js";
import { useWords } from "../base/words.js";
import { fetchMenu, hasStatus } from "../server/api.js";

/** @type {import("../server/protocol.js").Menu} */
let menu = { language: "en", languages: [], games: [], words: {} };

/** @param {typeof menu} fetched */
function adopt(fetched) {
  menu = fetched;
  useWords(menu.language, menu.words);
  document.documentElement.lang = menu.language.replace("_", "-");
}

export function currentMenu() {
  return menu;
}

/** The language last chosen here, if the server still has it, or else the browser's. */
export async function loadLanguage() {
  try {
    adopt(await fetchMenu(recallText("language") ?? ""));
  } catch (error) {
    if (!hasStatus(error, 400)) throw error;
    adopt(await fetchMenu(""));
  }
}

let newestChoice = "";

/** @param {string} code */
export async function chooseLanguage(code) {
  newestChoice = code;
  const fetched = await fetchMenu(code);
  if (code !== newestChoice) return;
  adopt(fetched);
  keep("language", code);
  dispatchEvent(new Event("noughts:language"));
}
