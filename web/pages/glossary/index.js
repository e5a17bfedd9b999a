/**
 * @import { Page } from "../../app/router.js"
 * @import { GlossaryEntry } from "../../app/replies.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { setAddress } from "../../app/router.js";
import { Latest } from "../../app/tasks.js";
import { capitalised, count, curled } from "../../app/words.js";
import { choice } from "../../components/controls.js";
import { entryLink, example, nothingFor } from "./parts.js";

const GAMES = { both: "Both", chess: "Chess", draughts: "Draughts" };

/**
 * Every entry, or those that a search finds.
 * @param {Page} page
 */
export async function showIndex({ root, query, signal }) {
  let game = Object.keys(GAMES).find((id) => id === query.get("game")) ?? "both";
  const latest = new Latest();
  const label = "Look up a word";
  const field = h("input", { type: "search", "aria-label": label, placeholder: label });
  const tally = h("p", { class: "tally faint", role: "status" });
  const list = h("ul", { class: "entries", "data-long": true });
  const cardFor = cardMaker(signal);

  async function search() {
    const word = field.value.trim();
    const asked = { ...(word && { search: word }), ...(game !== "both" && { game }) };
    const options = { query: asked, signal: latest.begin(signal) };

    const { terms, suggestions } = await api("GET /glossary", options);
    setAddress(`/glossary?${new URLSearchParams(asked)}`.replace(/\?$/, ""));
    const found = count(terms.length, "entry", "entries");
    fill(tally, terms.length > 0 ? found : nothingFor(word, suggestions));
    fill(list, terms.map(cardFor));
  }

  field.value = query.get("search") ?? "";
  field.addEventListener("input", search);
  const games = choice("Game", GAMES, game, (chosen) => {
    game = chosen;
    return search();
  });
  games.classList.add("bare");
  fill(
    root,
    h("h1", { class: "title" }, "Glossary"),
    h("p", { class: "lede" }, "The words of both games, old and new, each with its example."),
    h("search", { class: "row" }, field, games),
    tally,
    list,
  );
  await search();
}

/**
 * A card is made once for each entry, and gets its board only when it comes near the window.
 * @param {AbortSignal} signal
 * @returns {(entry: GlossaryEntry) => HTMLElement}
 */
function cardMaker(signal) {
  /** @type {Map<string, HTMLElement>} */
  const cards = new Map();
  /** @type {Map<Element, GlossaryEntry>} */
  const blank = new Map();
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target, isIntersecting } of sightings) {
        const entry = blank.get(target);
        if (!isIntersecting || !entry) continue;
        blank.delete(target);
        watcher.unobserve(target);
        target.append(example(entry, signal));
      }
    },
    { rootMargin: "400px" },
  );
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @param {GlossaryEntry} entry */
  function make(entry) {
    const plate = h("div", { class: "plate", inert: true });
    blank.set(plate, entry);
    watcher.observe(plate);
    const heading = h("h2", {}, entryLink(entry));
    const game = h("span", { class: "rubric" }, capitalised(entry.game));
    const words = h(
      "div",
      {},
      h("div", { class: "row" }, heading, game),
      h("p", {}, curled(entry.definition)),
    );
    return h("li", { class: "panel" }, plate, words);
  }

  return (entry) => {
    const key = `${entry.game}/${entry.term}`;
    const card = cards.get(key) ?? make(entry);
    cards.set(key, card);
    return card;
  };
}
