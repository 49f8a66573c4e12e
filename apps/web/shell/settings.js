import { button, byId, html } from "../base/dom.js";
import { Choice, openDialog } from "../base/widgets.js";
import { t } from "../base/words.js";
import { explain } from "../server/api.js";
import { chooseLanguage, currentMenu } from "./language.js";
import { chooseTheme, currentTheme } from "./theme.js";

function themeChoice() {
  const choice = new Choice(
    t("Theme"),
    [
      ["classic", t("Classic")],
      ["forest", t("Forest")],
      ["contrast", t("High Contrast")],
    ],
    currentTheme(),
  );
  choice.element.addEventListener("change", () => chooseTheme(choice.value));
  return choice;
}

function languageChoice() {
  const { language, languages } = currentMenu();
  return new Choice(
    t("Language"),
    languages.map(({ code, name }) => [code, html("span", { lang: code.replace("_", "-") }, name)]),
    language,
  );
}

/** @returns {Choice} Its choice of language. */
export function openSettings() {
  const language = languageChoice();
  const problem = html("p", { class: "problem", role: "alert" });
  const dialog = openDialog(
    html("h2", {}, t("Settings")),
    themeChoice().element,
    language.element,
    problem,
    html(
      "div",
      { class: "buttons" },
      button(t("Done"), () => dialog.close(), "primary"),
    ),
  );
  language.element.addEventListener("change", async () => {
    try {
      await chooseLanguage(language.value);
    } catch (error) {
      problem.textContent = explain(error);
      return;
    }
    // Everything has been rebuilt in the new language, and so must this be.
    const wasOpen = dialog.open;
    dialog.close();
    dialog.remove();
    byId("settings").focus();
    if (wasOpen) openSettings().focus();
  });
  return language;
}
