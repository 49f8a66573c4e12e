import { html } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @typedef {[value: string, ...label: Child[]]} Option */

/** Radio buttons that look like a row of chips. */
export class Choice {
  static #count = 0;
  #name = `choice-${Choice.#count++}`;
  #row = html("div", { class: "options" });

  /**
   * @param {string} question
   * @param {Option[]} options
   * @param {string} [chosen]
   */
  constructor(question, options, chosen) {
    this.element = html("fieldset", { class: "choice" }, html("legend", {}, question), this.#row);
    this.offer(options, chosen);
  }

  /**
   * @param {Option[]} options
   * @param {string} [chosen] The first stands in for one that is not offered.
   */
  offer(options, chosen) {
    const checked = options.find(([value]) => value === chosen) ?? options[0];
    const chips = options.map((option) => {
      const [value, ...label] = option;
      const attributes = { type: "radio", name: this.#name, value, checked: option === checked };
      return html("label", {}, html("input", attributes), ...label);
    });
    this.#row.replaceChildren(...chips);
  }

  get value() {
    return this.#checked()?.value ?? "";
  }

  set value(chosen) {
    for (const input of this.#row.querySelectorAll("input")) input.checked = input.value === chosen;
  }

  focus() {
    this.#checked()?.focus();
  }

  #checked() {
    return [...this.#row.querySelectorAll("input")].find((input) => input.checked);
  }
}

/**
 * An input under its label.
 * @param {string} label
 * @param {Attributes} attributes
 */
export function field(label, attributes) {
  const input = html("input", attributes);
  return { input, element: html("label", { class: "field" }, html("span", {}, label), input) };
}

/**
 * A form that sends itself once at a time, and shows why it failed beside its button.
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @param {() => Promise<void>} send
 * @param {(error: unknown) => string} explain
 */
export function form(attributes, children, send, explain) {
  const problem = html("p", { class: "problem", role: "alert" });
  const element = html("form", attributes, ...children, problem);
  element.addEventListener("input", () => problem.replaceChildren());
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.classList.contains("busy")) return;
    element.classList.add("busy");
    problem.replaceChildren();
    try {
      await send();
    } catch (error) {
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "nearest" });
    }
    element.classList.remove("busy");
  });
  return element;
}

/**
 * Opens a modal dialog. Esc or a click outside closes it, and the focus goes back.
 * @param {HTMLHeadingElement} heading
 * @param {Child[]} children
 */
export function openDialog(heading, ...children) {
  heading.id = "dialog-heading";
  const body = html("div", {}, heading, ...children);
  const dialog = html("dialog", { "aria-labelledby": heading.id }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
