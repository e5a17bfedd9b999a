/**
 * The dialogs that list an open book's games, its notes, and the ways to export it.
 *
 * @import { Content } from "../../app/dom.js"
 * @import { Reading } from "./reading.js"
 * @import { BookPlace } from "../../app/replies.js"
 */
import { notify } from "../../app/announcer.js";
import { download } from "../../app/api.js";
import { h } from "../../app/dom.js";
import { apiJob, asJob } from "../../app/jobs.js";
import { capitalised } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { openDialog } from "../../components/dialog.js";
import { gameName } from "../../edition/nodes.js";
import { amend, partsOf } from "./amend.js";
import { TONES } from "./remarks.js";

/** @type {Record<string, string>} */
const CHANGES = {
  move: "read",
  insert: "put in",
  skip: "no move",
  position: "start from",
  square: "the picture shows",
};
/** @type {Record<string, string>} */
const STATUS_TONES = { repaired: "good", doubtful: "wary", broken: "bad" };

/**
 * @param {string} title
 * @param {Content[]} content
 */
function openList(title, ...content) {
  const dialog = openDialog(title, ...content);
  dialog.classList.add("book-list");
  dialog.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("li button")) dialog.close();
    },
    { capture: true },
  );
  return dialog;
}

/**
 * @param {Content} label
 * @param {Content} aside
 * @param {() => unknown} onChoose
 */
function item(label, aside, onChoose) {
  return h(
    "li",
    {},
    button([h("span", {}, label), " ", h("span", { class: "aside" }, aside)], onChoose, "quiet"),
  );
}

/** @param {BookPlace} place */
function whereIs({ page, line, address }) {
  if (page) return `page ${page}`;
  return line ? `line ${line}` : address;
}

/** @param {Reading} reading */
export function listGames(reading) {
  const items = reading.book.content.games.map((game, index) => {
    const tone = STATUS_TONES[game.status];
    const aside = [tone && h("span", { class: `badge ${tone}` }, game.status), " ", game.game];
    const turn = () => {
      reading.finish();
      reading.show(index, 0);
    };
    return item(gameName(game), aside, turn);
  });
  openList(
    "Games and positions",
    items.length > 0 ? h("ol", {}, items) : h("p", {}, "None was found."),
  );
  items[reading.at.game]?.querySelector("button")?.focus();
}

/** @param {Reading} reading */
export function listNotes(reading) {
  const { book } = reading;
  const notes = book
    .noted()
    .flatMap((mark) => book.notesOn(mark).map((note) => ({ ...note, mark })));
  /** @type {(heading: string, isListed: (kind: string) => boolean) => Content} */
  const section = (heading, isListed) => {
    const listed = notes.filter(({ kind }) => isListed(kind));
    const items = listed.map(({ kind, message, mark }) => {
      const label = [h("span", { class: `badge ${TONES[kind]}` }, kind), ` ${message}.`];
      return item(label, whereIs(book.placeOf(mark)), () => reading.choose(mark));
    });
    return items.length > 0 && [h("h3", {}, heading), h("ul", {}, items)];
  };
  const fixes = book.opened.fixes.map(({ fix, idle, place }) => {
    const { address, change, what } = partsOf(fix);
    const said =
      `${place?.line ? `Line ${place.line}` : address}: ${CHANGES[change]} ${what}`.trim();
    const withdraw = button("Withdraw", () => amend(reading, "DELETE", fix));
    withdraw.ariaLabel = `Withdraw: ${said}`;
    const label = h("span", {}, said, " ", idle && h("span", { class: "badge bad" }, "not used"));
    return h("li", { class: "fix" }, label, withdraw);
  });
  const unread = book.opened.unread_pictures.map((said) =>
    h("li", { class: "fix" }, h("span", {}, `${capitalised(said)}.`)),
  );
  const dialog = openList(
    "Repairs and doubts",
    // A scan has many repairs to each doubt, and only the doubts need an answer.
    section("To look at", (kind) => kind === "doubt" || kind === "stop") ||
      h("p", {}, "No move is in doubt."),
    fixes.length > 0 && [h("h3", {}, "Your corrections"), h("ul", {}, fixes)],
    section("Positions to set up", (kind) => kind === "diagram"),
    unread.length > 0 && [h("h3", {}, "Pictures that are not read"), h("ul", {}, unread)],
    section("Mistakes in the play", (kind) => kind === "mistake"),
    section("Repairs", (kind) => kind === "repair"),
  );
  dialog.scrollTop = reading.place.notesScroll ?? 0;
  const keep = () => dialog.open && Object.assign(reading.place, { notesScroll: dialog.scrollTop });
  // A scroll is reported a frame late, and by then a press may have closed the dialog.
  for (const type of ["scroll", "focusin"]) dialog.addEventListener(type, keep);
}

/** @param {Reading} reading */
export function offerExports({ book, signal }) {
  const has = (/** @type {string} */ kind) => book.content.games.some(({ game }) => game === kind);
  const asked = { path: [book.opened.id], signal };
  const save = (/** @type {string} */ to) => () =>
    asJob("The export", { ...asked, query: { to } }, (job) =>
      download("GET /books/{id}/export", job),
    );
  const shelve = async () =>
    notify((await apiJob("Reading the book", "POST /books/{id}/import", asked)).message);
  const practise = async () =>
    notify((await apiJob("Setting the puzzles", "POST /books/{id}/puzzles", asked)).message);
  const offers = [
    has("chess") && item("The games of chess", "PGN", save("pgn")),
    has("draughts") && item("The games of draughts", "PDN", save("pdn")),
    item("The book with its board, as one page", "HTML", save("html")),
    book.opened.fixes.length > 0 && item("Your corrections", "for read --fixes", save("fixes")),
    book.content.games.length > 0 && item("Put its games in the library", "", shelve),
    book.content.games.length > 0 && item("Add its problems to Practice", "", practise),
  ];
  openList("Export", h("ul", {}, offers));
}
