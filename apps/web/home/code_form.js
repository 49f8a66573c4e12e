import { html } from "../base/dom.js";
import { field, form } from "../base/widgets.js";
import { t } from "../base/words.js";
import { explain, findCode } from "../server/api.js";
import { go } from "../shell/router.js";

/** Opens the game that a short code names. */
export function codeForm() {
  const { input, element } = field(t("Have a code?"), {
    class: "code-field",
    required: true,
    pattern: ".*\\w.*",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const row = html("div", { class: "with-button" }, element, html("button", {}, t("Open")));
  const open = async () => go(await findCode(input.value.trim()));
  return form({ class: "code-form" }, [row], open, explain);
}
