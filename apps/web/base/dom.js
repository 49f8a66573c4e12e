// Elements for the parts of the page that draw themselves. Nothing is ever parsed as markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string} Child */

/**
 * `true` sets an empty attribute; `false` and `undefined` remove it.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/**
 * The names of those traits that hold, as a class attribute.
 * @param {Record<string, unknown>} traits
 */
export function classesOf(traits) {
  return Object.keys(traits)
    .filter((name) => traits[name])
    .join(" ");
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Children known by keys. One that stays is not rebuilt, and so does not animate again.
 */
export class KeyedChildren {
  /** @type {Map<string, Element>} */
  #children = new Map();

  /** @param {Element} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {Map<string, () => Element>} wanted How to make each child.
   * @param {boolean} areNews Whether those that come get the class "new", to be animated.
   */
  show(wanted, areNews = false) {
    for (const [key, child] of this.#children) {
      if (wanted.has(key)) continue;
      child.remove();
      this.#children.delete(key);
    }
    for (const [key, make] of wanted) {
      if (this.#children.has(key)) continue;
      const child = this.element.appendChild(make());
      if (areNews) child.classList.add("new");
      this.#children.set(key, child);
    }
  }
}
