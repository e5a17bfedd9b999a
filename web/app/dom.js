/**
 * @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Content Text is always set as text, never as markup.
 */

/**
 * @param {Content[]} content
 * @returns {(Node | string)[]}
 */
function nodes(content) {
  const kept = content.flat(2).filter((leaf) => leaf !== false && leaf != null);
  return kept.map((leaf) => (leaf instanceof Node ? leaf : String(leaf)));
}

/**
 * Makes an element. A function under `onclick` or the like listens for that event; `true` sets an
 * attribute with no value; `false`, `null` and `undefined` set none.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(content));
  return element;
}

/**
 * Replaces all that an element holds.
 * @param {Element} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  element.replaceChildren(...nodes(content));
}

/**
 * An element of the shell.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The shell has no #${id}`);
  return element;
}

/**
 * Prose in which no move is broken at its dash, or parted from its number.
 * @param {string} text
 */
export function unbroken(text) {
  const parts = text.split(/(\b\d+\.+ \S+|\w+(?:-\w+)+)/);
  return parts.map((part, index) => (index % 2 ? h("span", { class: "unbroken" }, part) : part));
}

/**
 * Whether a key or a paste was meant for a field or a dialog, or was a browser's shortcut.
 * @param {Event} event
 */
export function isSpokenFor(event) {
  const isShortcut =
    event instanceof KeyboardEvent && (event.altKey || event.ctrlKey || event.metaKey);
  return isInField(event) || isShortcut;
}

/**
 * Whether it was meant for a field or a dialog.
 * @param {Event} event
 */
export function isInField({ target }) {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}
