import { html } from "../base/dom.js";
import { Choice, field } from "../base/widgets.js";
import { t } from "../base/words.js";
import { picture } from "./pictures.js";

/** @import { Option } from "../base/widgets.js" */
/** @import { Game } from "../server/protocol.js" */

const anyBoard = "..... ..o.. xxxx. .oo.. .....";

/**
 * @param {string} label
 * @param {string | undefined} value
 */
function sizeField(label, value) {
  return field(label, { type: "number", inputmode: "numeric", required: true, min: 1, value });
}

/** The tiles, and the measurements of a custom board. The server says which are possible. */
export class GameChoice {
  #tiles;
  #sizes;
  #length;

  /**
   * @param {Game[]} games
   * @param {string} chosen
   */
  constructor(games, chosen) {
    const custom = /^(\d+)x(\d+)k(\d+)(-exact)?$/.exec(chosen);
    /** @type {Option[]} */
    const tiles = [...games, { name: "custom", title: t("Custom board"), picture: anyBoard }].map(
      (game) => [game.name, picture(game.picture), html("span", {}, game.title)],
    );
    this.#tiles = new Choice(t("Which game?"), tiles, custom ? "custom" : chosen);
    this.#tiles.element.classList.add("tiles");
    this.#sizes = [
      sizeField(t("Width"), custom?.[1] ?? "7"),
      sizeField(t("Height"), custom?.[2] ?? "6"),
      sizeField(t("How many in a row"), custom?.[3] ?? "4"),
    ];
    this.#length = new Choice(
      t("Rules"),
      [
        ["", t("Longer lines win too")],
        ["-exact", t("Exact length only")],
      ],
      custom?.[4],
    );
    const fields = [...this.#sizes, this.#length].map(({ element }) => element);
    this.customFields = html(
      "fieldset",
      { class: "row", "aria-label": t("Custom board") },
      ...fields,
    );
    this.element = this.#tiles.element;
  }

  get isCustom() {
    return this.#tiles.value === "custom";
  }

  /** The game's name, as the server takes it. */
  get value() {
    if (!this.isCustom) return this.#tiles.value;
    const [width, height, length] = this.#sizes.map(({ input }) => input.valueAsNumber || 0);
    return `${width}x${height}k${length}${this.#length.value}`;
  }
}
