import { keep, recallText } from "../base/storage.js";
import { field } from "../base/widgets.js";
import { t } from "../base/words.js";

/** A field that remembers what was last typed in it, on any screen. */
export function nicknameField() {
  const nickname = field(t("Your nickname"), {
    value: recallText("name"),
    placeholder: t("Guest"),
    autocomplete: "nickname",
    spellcheck: "false",
    dir: "auto",
  });
  nickname.input.addEventListener("input", () => keep("name", nickname.input.value));
  return nickname;
}
