/**
 * The Library: the saved games, searched as the user types. The search is kept in the address.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Collection, FoundGames, ListedGame } from "../../app/replies.js"
 */
import { notify } from "../../app/announcer.js";
import { ApiError, api, downloadLarge } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { lapseOf } from "../../app/failures.js";
import { setAddress } from "../../app/router.js";
import { Latest } from "../../app/tasks.js";
import { count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { confirmed, openDialog } from "../../components/dialog.js";
import { acceptDrops, fileButton } from "../../components/files.js";
import { importFile } from "./import.js";
import { SearchForm } from "./search.js";
import { gameTable, titleOf } from "./table.js";

const GAMES_A_PAGE = 50;

/** @param {Page} page */
export function open(page) {
  return new LibraryPage(page).refresh();
}

class LibraryPage {
  #signal;
  #form;
  #skip;
  #request = new Latest();
  /** @type {Collection[]} */
  #collections = [];
  #shelves = h("nav", { "aria-label": "Collections", class: "collections" });
  #reports = h("div", { class: "stack reports", "aria-live": "polite" });
  #tally = h("p", { role: "status", class: "faint" });
  #actions = h("div", { class: "row" });
  #results = h("div", { class: "stack" });

  /** @param {Page} page */
  constructor({ root, query, signal }) {
    this.#signal = signal;
    this.#skip = Math.max(0, Number.parseInt(query.get("skip") ?? "", 10) || 0);
    this.#form = new SearchForm(signal, query, () => this.#turnTo(0));
    /** @param {File} file */
    const take = async (file) => {
      await importFile(file, this.#reports, signal);
      await this.refresh();
    };
    acceptDrops(signal, take);
    const aside = h(
      "div",
      { class: "stack" },
      this.#shelves,
      fileButton("Import PGN or PDN", ".pgn,.pdn,.txt,.gz,.zst,.bz2,.zip", take),
    );
    const head = h("div", { class: "row apart" }, this.#tally, this.#actions);
    const games = h(
      "div",
      { class: "stack" },
      this.#form.element,
      this.#reports,
      head,
      this.#results,
    );
    fill(
      root,
      h("h1", { class: "title" }, "Library"),
      h("p", { class: "lede" }, "Every game that you have played, studied or brought here."),
      h("div", { class: "bookcase" }, aside, games),
    );
  }

  /** Fetches all afresh, after games have come or gone. */
  async refresh() {
    const reply = await api("GET /library/collections", { signal: this.#signal });
    this.#collections = reply.collections;
    if (!this.#collection()) this.#form.collection = "";
    this.#showCollections();
    await this.#turnTo(this.#skip);
  }

  #collection() {
    return this.#collections.find(({ name }) => name === this.#form.collection);
  }

  #showCollections() {
    const total = this.#collections.reduce((sum, { games }) => sum + games, 0);
    const buttons = [{ name: "", games: total }, ...this.#collections].map(({ name, games }) => {
      const label = [
        h("span", {}, name || "All games"),
        h("small", {}, games.toLocaleString("en")),
      ];
      const choose = () => {
        this.#form.collection = name;
        for (const other of buttons) other.ariaPressed = String(other === shelf);
        return this.#turnTo(0);
      };
      const shelf = button(label, choose, "quiet");
      shelf.ariaPressed = String(name === this.#form.collection);
      return shelf;
    });
    fill(this.#shelves, h("h2", { class: "rubric" }, "Collections"), buttons);
  }

  /**
   * @param {number} skip How many of the games found go before this page.
   * @returns {Promise<void>}
   */
  async #turnTo(skip) {
    const signal = this.#request.begin(this.#signal);
    signal.throwIfAborted();
    const search = this.#form.values();
    const place = String(new URLSearchParams({ ...search, ...(skip > 0 && { skip: `${skip}` }) }));
    this.#skip = skip;
    setAddress(place ? `/library?${place}` : "/library");
    try {
      const query = { ...search, skip, limit: GAMES_A_PAGE };
      const found = await api("GET /library/games", { query, signal });
      if (found.games.length === 0 && skip > 0) await this.#turnTo(0);
      else this.#show(found);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#tally.textContent = "";
      fill(this.#actions);
      fill(this.#results, h("p", { class: "note wary", role: "alert" }, error.message));
      lapseOf(error)?.then(() => (signal.aborted ? undefined : this.#turnTo(skip)));
    }
  }

  /** @param {FoundGames} found */
  #show(found) {
    const { total, games } = found;
    const [skip, collection] = [this.#skip, this.#collection()];
    const range = total > games.length ? `${skip + 1}–${skip + games.length} of ` : "";
    const isEmpty = this.#collections.length === 0;
    this.#tally.textContent =
      total > 0 ? range + count(total, "game") : isEmpty ? "" : "No game matches.";

    fill(
      this.#actions,
      collection && button("Delete collection", () => this.#deleteCollection(collection), "quiet"),
      total > 0 && button("Export", () => this.#export(found)),
    );
    /** @type {(label: string, to: number) => HTMLElement | false} */
    const turner = (label, to) =>
      to >= 0 &&
      to < total &&
      button(label, async () => {
        await this.#turnTo(to);
        this.#results.querySelector("a")?.focus();
      });
    fill(
      this.#results,
      isEmpty && invitation(),
      total > 0 && gameTable(games, (game) => this.#deleteGame(game)),
      h(
        "div",
        { class: "row centred" },
        turner("Newer", skip - GAMES_A_PAGE),
        turner("Older", skip + GAMES_A_PAGE),
      ),
    );
  }

  /**
   * Each game has a format of its own, so a search that finds both gives two files.
   * @param {FoundGames} found
   */
  #export({ chess, draughts }) {
    const save = (/** @type {string | undefined} */ to) =>
      downloadLarge("/library/export", { query: { ...this.#form.values(), to } });
    if (chess === 0 || draughts === 0) return save(undefined);
    const offers = [
      button(`${count(chess, "game")} of chess, as PGN`, () => save("pgn")),
      button(`${count(draughts, "game")} of draughts, as PDN`, () => save("pdn")),
    ];
    return openDialog("Export", h("div", { class: "row" }, offers));
  }

  /** @param {ListedGame} game */
  async #deleteGame(game) {
    if (!(await confirmed(`Delete ${titleOf(game)}?`, "Delete"))) return;
    await api("DELETE /library/games/{id}", { path: [game.id] });
    notify("The game is deleted.");
    await this.refresh();
  }

  /** @param {Collection} collection */
  async #deleteCollection({ name, games }) {
    if (!(await confirmed(`Delete “${name}” and its ${count(games, "game")}?`, "Delete"))) return;
    const { deleted } = await api("DELETE /library/collections", {
      query: { collection: name },
    });
    notify(`Deleted ${count(deleted, "game")}.`);
    await this.refresh();
  }
}

function invitation() {
  return h(
    "p",
    { class: "invitation" },
    "The shelves are bare. ",
    h("a", { href: "/play" }, "Play a game"),
    " and it is kept here, or drop a PGN or PDN file anywhere on this page.",
  );
}
