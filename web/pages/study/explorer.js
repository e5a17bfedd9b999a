/**
 * @import { Exploration, ExploredMove, ListedGame, Scene } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @import { Study } from "./study.js"
 */
import { fill, h } from "../../app/dom.js";
import { complain } from "../../app/failures.js";
import { apiJob } from "../../app/jobs.js";
import { written } from "../../app/moves.js";
import { recall, remember } from "../../app/storage.js";
import { Latest } from "../../app/tasks.js";
import { count, printedResult } from "../../app/words.js";
import { button, field, menu, toggle, VERBATIM } from "../../components/controls.js";
import { RARER } from "../library/search.js";
import { addressOf, titleOf } from "../library/table.js";

const GAMES_LISTED = 12;
/** Long enough not to search between two letters of a name. */
const PAUSE_MILLISECONDS = 200;
/** A share of the bar that is smaller has no room for its figure. */
const ROOMY_SHARE = 0.16;

/** The moves played here in the library's games, how they score, and the games. */
export class ExplorerAid {
  #study;
  #board;
  /** @type {Record<string, string>} `name` and `side` make one field of the route's search. */
  #wanted = { name: "", side: "player", ...recall("sessionStorage", "explorer") };
  #results = h("div", { class: "stack" });
  #refusal = h("div", { role: "alert" });
  #again = () => {};
  #running = new Latest();
  #pause = 0;

  /**
   * @param {Study} study
   * @param {Board} board
   */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    const input = (/** @type {string} */ key, /** @type {string} */ placeholder = "") => {
      const element = h("input", {
        type: "search",
        value: this.#wanted[key],
        placeholder,
        ...VERBATIM,
      });
      element.addEventListener("input", () => this.#want(key, element.value, PAUSE_MILLISECONDS));
      return element;
    };
    /** @type {[string, string][]} */
    const sides = [
      ["player", "Either side"],
      ["white", "White"],
      ["black", "Black"],
    ];
    const rarer = Object.entries({ collection: ["Collection", ""], ...RARER });
    const isNarrowed = rarer.some(([key]) => this.#wanted[key]);
    this.element = h(
      "div",
      { class: "stack explorer" },
      h(
        "div",
        { class: "fields" },
        field("Player", input("name", "Anybody")),
        menu("As", sides, this.#wanted.side ?? "", (side) => this.#want("side", side)),
      ),
      toggle("Only my books", Boolean(this.#wanted.books), (is) =>
        this.#want("books", is ? "true" : ""),
      ),
      this.#refusal,
      this.#results,
      h(
        "details",
        { open: isNarrowed },
        h("summary", {}, "More searches"),
        h(
          "div",
          { class: "fields" },
          rarer.map(([key, [label = "", example]]) => field(label, input(key, example))),
        ),
      ),
    );
  }

  /**
   * @param {Scene} position
   * @param {AbortSignal} within
   */
  async follow(position, within) {
    this.#again = () => void this.follow(position, within);
    const signal = this.#running.begin(within);
    const { name = "", side = "player", ...others } = this.#wanted;
    const search = Object.entries({ [side]: name, ...others }).filter(([, value]) => value.trim());
    const query = { ...Object.fromEntries(search), limit: GAMES_LISTED };
    try {
      const found = await apiJob("The search", "POST /explore", {
        body: this.#study.line,
        query,
        signal,
      });
      fill(this.#refusal);
      this.#show(found, search.length > 0, signal);
    } catch (error) {
      complain(this.#refusal, error);
      fill(this.#results);
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   * @param {number} [pause]
   */
  #want(key, value, pause = 0) {
    remember("sessionStorage", "explorer", Object.assign(this.#wanted, { [key]: value }));
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#again(), pause);
  }

  /**
   * @param {Exploration} found
   * @param {boolean} isNarrowed
   * @param {AbortSignal} signal
   */
  #show({ games, opening, moves, listed, books_left_out: books }, isNarrowed, signal) {
    const hadFocus = this.#results.contains(document.activeElement);
    const shelve = async () => {
      for (const id of books) {
        await apiJob("Reading the book", "POST /books/{id}/import", { path: [id], signal });
      }
      this.#again();
    };
    const rows = moves.map((move) =>
      moveRow(move, () => this.#study.edit({ do: "play", moves: [move.id] })),
    );
    const tally = h(
      "p",
      { role: "status", tabindex: -1 },
      opening && h("b", {}, opening.name, ". "),
      `${count(games, "game")}.`,
    );
    const invitation = games === 0 &&
      !isNarrowed && [" Import some in the ", h("a", { href: "/library" }, "Library"), "."];
    tally.append(...(invitation || []));
    fill(
      this.#results,
      tally,
      books.length > 0 &&
        button(`Put the games of ${count(books.length, "book")} in the library`, shelve),
      rows.length > 0 && h("div", { class: "lines" }, rows),
      listed.length > 0 && h("ul", { class: "stack found small" }, listed.map(gameItem)),
    );
    if (hadFocus) (rows[0] ?? tally).focus();
    this.#board.draw(moves.slice(0, 1).map(({ path }) => ({ path, tone: "idea" })));
  }
}

/**
 * @param {ExploredMove} move
 * @param {() => unknown} onclick
 */
function moveRow(move, onclick) {
  const { games, white, draws, black, opening } = move;
  const finished = white + draws + black;
  const shares = Object.entries({ white, draws, black }).map(([name, won]) => {
    const share = finished > 0 ? won / finished : 0;
    const part = h("i", { class: name }, share >= ROOMY_SHARE && `${Math.round(100 * share)}%`);
    part.style.flexGrow = String(share);
    return part;
  });
  const told = `${count(games, "game")}: White won ${white}, ${draws} drawn, Black won ${black}`;
  return h(
    "button",
    { type: "button", class: "quiet", title: told, onclick },
    h("b", {}, written(move)),
    h("span", { class: "unseen" }, `, ${told}. `),
    h("span", { class: "figure small", "aria-hidden": "true" }, games.toLocaleString("en")),
    h("span", { class: "shares", "aria-hidden": "true" }, shares),
    opening && h("small", { class: "faint" }, opening),
  );
}

/** @param {ListedGame} entry */
function gameItem(entry) {
  const { book, collection, event, date, result } = entry;
  const about = [printedResult(result), book ? collection : event, date].filter(
    (it) => it && it !== "*",
  );
  return h(
    "li",
    {},
    h("a", { href: addressOf(entry) }, titleOf(entry)),
    " ",
    h("span", { class: "faint" }, about.join(" · ")),
  );
}
