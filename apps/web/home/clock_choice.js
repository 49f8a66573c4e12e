import { html } from "../base/dom.js";
import { Choice, field } from "../base/widgets.js";
import { t } from "../base/words.js";

/** @import { Option } from "../base/widgets.js" */
/** @import { TimeControl } from "../server/protocol.js" */

/** Minutes to start with, and seconds gained a move. */
const presets = ["1+0", "3+2", "5+3", "10+5"];

/** The usual clocks, none, or one's own. */
export class ClockChoice {
  #choice;
  #minutes;
  #seconds;

  /** @param {TimeControl} [chosen] */
  constructor(chosen) {
    const name = chosen ? `${chosen.initial / 60}+${chosen.increment}` : "none";
    /** @type {Option[]} */
    const usual = presets.map((preset) => [preset, preset]);
    this.#choice = new Choice(
      t("Clock"),
      [["none", t("No clock")], ...usual, ["custom", t("Other")]],
      chosen && !presets.includes(name) ? "custom" : name,
    );
    const number = { type: "number", required: true, min: 0 };
    const minutes = Math.round(((chosen?.initial ?? 900) / 60) * 100) / 100;
    this.#minutes = field(t("Minutes each"), { ...number, step: "any", value: minutes });
    this.#seconds = field(t("Seconds gained a move"), {
      ...number,
      value: chosen?.increment ?? 10,
    });
    this.customFields = html(
      "fieldset",
      { class: "row", "aria-label": t("Other") },
      this.#minutes.element,
      this.#seconds.element,
    );
    this.element = this.#choice.element;
  }

  get isCustom() {
    return this.#choice.value === "custom";
  }

  /** @returns {TimeControl | undefined} */
  get value() {
    if (this.#choice.value === "none") return undefined;
    const [minutes, seconds] = this.isCustom
      ? [this.#minutes.input.value, this.#seconds.input.value]
      : this.#choice.value.split("+");
    return { initial: Math.round(Number(minutes) * 60), increment: Number(seconds) };
  }
}
