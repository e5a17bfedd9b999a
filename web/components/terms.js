import { h } from "../app/dom.js";

/**
 * A link to a term's entry in the glossary.
 * @param {string} term Its id.
 * @param {string} [text]
 */
export function termLink(term, text = term.replaceAll("-", " ")) {
  return h("a", { class: "term", href: `/glossary/${encodeURIComponent(term)}` }, text);
}
