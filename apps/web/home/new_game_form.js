import { html, setText } from "../base/dom.js";
import { keep, recall } from "../base/storage.js";
import { Choice, field, form } from "../base/widgets.js";
import { t } from "../base/words.js";
import { describeClock } from "../game/names.js";
import { createGame, explain, fetchRules } from "../server/api.js";
import { nicknameField } from "../shell/nickname.js";
import { go } from "../shell/router.js";
import { ClockChoice } from "./clock_choice.js";
import { GameChoice } from "./game_choice.js";

/** @import { Computer, Game, NewGame } from "../server/protocol.js" */

const suggestedLevel = "medium";

/**
 * @param {string} question
 * @param {string} [chosen]
 */
function markChoice(question, chosen) {
  return new Choice(
    question,
    [
      ["x", "X"],
      ["o", "O"],
      ["random", t("At random")],
    ],
    chosen,
  );
}

/**
 * A disabled field is not validated, so a hidden one cannot hold the form up.
 * @param {HTMLFieldSetElement} fields
 * @param {boolean} isWanted
 */
function showFields(fields, isWanted) {
  fields.hidden = fields.disabled = !isWanted;
}

/** Everything that there is to choose about a new game. It opens as it was last left. */
export class NewGameForm {
  #plan = /** @type {Partial<NewGame>} */ (recall("plan") ?? {});
  #game;
  #opponent;
  #level = new Choice(t("Level"), []);
  /** @type {Computer[]} */
  #computers = [];
  #levelSummary = html("p", { class: "soft" });
  #nickname = nicknameField();
  #mark = markChoice(t("Which mark is yours?"), this.#plan.mark);
  #first = markChoice(t("Who begins?"), this.#plan.first);
  #games = field(t("How many games?"), {
    type: "number",
    inputmode: "numeric",
    required: true,
    min: 1,
    value: this.#plan.games ?? 1,
  });
  #clock = new ClockChoice(this.#plan.clock);
  #clockSummary = html("p", { class: "soft" });
  #start = html("button", { class: "primary large" });
  #title = html("h2");
  #guide = html("p", { class: "soft" });
  #describedGame = "";

  /** @param {Game[]} games */
  constructor(games) {
    const { game = "classic", opponent = "friend" } = this.#plan;
    this.#game = new GameChoice(games, game);
    this.#opponent = new Choice(
      t("Which opponent?"),
      [
        ["friend", t("A friend")],
        ["anyone", t("Anyone")],
        ["computer", t("A computer")],
      ],
      opponent === "friend" || opponent === "anyone" ? opponent : "computer",
    );
    this.#level.element.append(this.#levelSummary);
    this.#clock.element.append(this.#clock.customFields, this.#clockSummary);
    this.element = form({ class: "new-game" }, this.#layout(), () => this.#create(), explain);
    this.element.addEventListener("input", () => {
      if (this.#request.opponent !== this.#plan.opponent) this.#takeUsualSides();
      this.#plan = this.#request;
      keep("plan", this.#plan);
      this.#refresh();
    });
    this.#refresh();
  }

  #layout() {
    return [
      this.#game.element,
      html(
        "div",
        { class: "card options-card" },
        html("div", { class: "about" }, this.#title, this.#game.customFields, this.#guide),
        html("div", {}, this.#opponent.element, this.#level.element, this.#clock.element),
        html(
          "div",
          {},
          html("div", { class: "row" }, this.#nickname.element, this.#games.element),
          html("div", { class: "row" }, this.#mark.element, this.#first.element),
        ),
      ),
      this.#start,
    ];
  }

  /** @returns {NewGame} */
  get #request() {
    const opponent = this.#opponent.value;
    return {
      game: this.#game.value,
      name: this.#nickname.input.value,
      opponent: opponent === "computer" ? this.#level.value || suggestedLevel : opponent,
      mark: this.#mark.value,
      first: this.#first.value,
      games: this.#games.input.valueAsNumber || 1,
      clock: this.#clock.value,
    };
  }

  #takeUsualSides() {
    const computer = this.#computers.find(({ name }) => name === this.#request.opponent);
    this.#mark.value = computer?.mark ?? this.#mark.value;
    this.#first.value = computer?.first ?? this.#first.value;
  }

  async #create() {
    go(await createGame(this.#request));
  }

  #refresh() {
    const opponent = this.#opponent.value;
    const clock = this.#clock.value;
    showFields(this.#game.customFields, this.#game.isCustom);
    showFields(this.#clock.customFields, this.#clock.isCustom);
    showFields(this.#level.element, opponent === "computer" && this.#computers.length > 0);
    showFields(this.#mark.element, opponent !== "anyone");
    showFields(this.#first.element, opponent !== "anyone");
    const level = this.#computers.find(({ name }) => name === this.#level.value);
    setText(this.#levelSummary, level?.summary ?? "");
    setText(this.#clockSummary, clock ? describeClock(clock) : "");
    const label = { friend: t("Invite a friend"), anyone: t("Find an opponent") }[opponent];
    setText(this.#start, label ?? t("Play the computer"));
    if (this.#game.value !== this.#describedGame) this.#describe(this.#game.value);
  }

  /** @param {string} game */
  async #describe(game) {
    this.#describedGame = game;
    const rules = await fetchRules(game).catch(explain);
    if (game !== this.#describedGame) return;
    const isRefused = typeof rules === "string";
    setText(this.#title, isRefused || this.#game.isCustom ? t("Custom board") : rules.title);
    setText(this.#guide, isRefused ? rules : rules.guide.join(" "));
    this.#guide.classList.toggle("problem", isRefused);
    if (!isRefused) this.#offerLevels(rules.computers);
  }

  /** @param {Computer[]} computers */
  #offerLevels(computers) {
    this.#computers = computers;
    const wanted = [this.#level.value, this.#plan.opponent, suggestedLevel];
    this.#level.offer(
      computers.map(({ name, title }) => [name, title]),
      wanted.find((level) => computers.some(({ name }) => name === level)),
    );
    this.#refresh();
  }
}
