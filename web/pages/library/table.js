/** @import { ListedGame } from "../../app/replies.js" */
import { h } from "../../app/dom.js";
import { inOrderOfPlay, printedResult } from "../../app/words.js";
import { manIcon } from "../../board/svg.js";
import { iconButton } from "../../components/controls.js";

/**
 * What to call a game.
 * @param {ListedGame} entry
 */
export function titleOf({ id, game, white, black, event }) {
  if (!white && !black) return event || `Game ${id}`;
  return inOrderOfPlay(game, white || "White", black || "Black").join(" – ");
}

/** @param {ListedGame} entry */
function studyAddress({ id, found_at: ply }) {
  return `/study?game=${id}${ply === null ? "" : `&ply=${ply}`}`;
}

/**
 * Where a game is best seen, at the position sought: a book's game at its page.
 * @param {ListedGame} entry
 */
export function addressOf(entry) {
  const { book, found_at: ply } = entry;
  return book ? `/books/${book.id}?at=${book.offset}&ply=${ply ?? 0}` : studyAddress(entry);
}

/**
 * @param {ListedGame[]} games
 * @param {(game: ListedGame) => unknown} onDelete
 */
export function gameTable(games, onDelete) {
  /** @type {(label: string, kind?: string) => HTMLElement} */
  const heading = (label, kind) => h("th", { scope: "col", class: kind }, label);
  const head = h(
    "tr",
    {},
    heading("Game"),
    heading("Opening", "wide"),
    heading("Moves", "wide figure"),
    heading("Result", "score"),
    h("th", { scope: "col" }, h("span", { class: "unseen" }, "Delete")),
  );
  const rows = games.map((game) => row(game, onDelete));
  return h(
    "table",
    { "aria-label": "Games" },
    h("thead", {}, head),
    h("tbody", { "data-long": true }, rows),
  );
}

/**
 * @param {ListedGame} entry
 * @param {(game: ListedGame) => unknown} onDelete
 */
function row(entry, onDelete) {
  const { id, game, result } = entry;
  const title = titleOf(entry);
  const occasion = [entry.event !== title && entry.event, entry.date].filter(Boolean).join(" · ");
  const printed = entry.book && [
    occasion && " · ",
    h("a", { href: addressOf(entry) }, "In its book"),
  ];
  const score =
    entry.played && result === "*"
      ? h("a", { href: `/play/${id}`, "aria-label": `Resume ${title}` }, "Resume")
      : printedResult(result);
  const name = h(
    "div",
    { class: "game" },
    h(
      "span",
      { class: "token", role: "img", "aria-label": game },
      manIcon(game === "chess" ? "white-knight" : "black-man"),
    ),
    h(
      "div",
      {},
      h("a", { href: studyAddress(entry) }, title),
      h("p", { class: "faint small" }, occasion, printed),
    ),
  );
  return h(
    "tr",
    {},
    h("td", {}, name),
    h("td", { class: "wide small" }, entry.opening),
    h("td", { class: "wide figure" }, Math.ceil(entry.plies / 2)),
    h("td", { class: "score" }, score),
    h(
      "td",
      { class: "deed" },
      iconButton("close", `Delete ${title}`, () => onDelete(entry)),
    ),
  );
}
