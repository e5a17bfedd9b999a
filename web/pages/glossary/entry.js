/**
 * @import { Content } from "../../app/dom.js"
 * @import { Page } from "../../app/router.js"
 * @import { GlossaryEntry } from "../../app/replies.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { onPreference } from "../../app/preferences.js";
import { capitalised, curled } from "../../app/words.js";
import { stepAddress } from "../learn/words.js";
import { entryLink, example, nothingFor, series } from "./parts.js";

/**
 * The entry for a word. Where both games have it, both are shown unless `?game=` chooses.
 * @param {Page} page
 * @param {string} word
 */
export async function showEntry({ root, query, signal, setTitle }, word) {
  async function show() {
    const { terms, suggestions } = await api("GET /glossary/{word}", { path: [word], signal });
    const chosen = terms.filter(({ game }) => game === query.get("game"));
    const shown = chosen.length > 0 ? chosen : terms;
    if (!shown[0]) {
      const back = h("a", { href: "/glossary" }, "See every entry");
      const ledes = [nothingFor(word, suggestions), back].map((it) =>
        h("p", { class: "lede" }, it),
      );
      return fill(root, h("h1", { class: "title" }, "Glossary"), ledes);
    }
    setTitle(capitalised(shown[0].name));
    const others = terms.filter((other) => !shown.includes(other));
    const spreads = shown.map((entry, index) =>
      h(
        "div",
        { class: "spread entry" },
        words(entry, others, index === 0 ? "h1" : "h2"),
        figure(entry, signal),
      ),
    );
    fill(root, spreads);
  }
  onPreference("notation", show, signal);
  await show();
}

/**
 * @param {GlossaryEntry} entry
 * @param {AbortSignal} signal
 */
function figure(entry, signal) {
  const { caption } = entry.diagram;
  const legend = caption && h("figcaption", { class: "faint" }, curled(caption));
  return h("figure", {}, example(entry, signal), legend || null);
}

/**
 * @param {GlossaryEntry} entry
 * @param {GlossaryEntry[]} others Those that answer to the same word, but are not shown.
 * @param {"h1" | "h2"} heading
 */
function words({ game, name, also, definition, related, lessons, diagram }, others, heading) {
  /** @type {(label: string, links: HTMLElement[]) => Content} */
  const line = (label, links) =>
    links.length > 0 &&
    h("div", {}, h("dt", { class: "rubric" }, label), h("dd", {}, series(links)));
  const taught = lessons.map((place) =>
    h("a", { href: stepAddress(place.course, place) }, place.title),
  );
  const elsewhere = others.map((other) =>
    entryLink({ ...other, name: `${other.name} at ${other.game}` }),
  );
  const index = h("a", { href: "/glossary" }, "Glossary");
  const study = diagram.fen && `/study?${new URLSearchParams({ fen: diagram.fen })}`;
  return h(
    "article",
    { class: "panel stack" },
    h("header", {}, h("p", { class: "rubric" }, index, " · ", game), h(heading, {}, name)),
    also.length > 0 && h("p", { class: "also faint" }, `Also ${curled(also.join(", "))}`),
    h("p", { class: "definition" }, curled(definition)),
    h(
      "dl",
      { class: "stack" },
      line("See also", [...elsewhere, ...related.map(entryLink)]),
      line("Taught in", taught),
    ),
    study &&
      h("div", { class: "row" }, h("a", { class: "button", href: study }, "Study this position")),
  );
}
