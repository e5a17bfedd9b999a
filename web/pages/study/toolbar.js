/**
 * @import { Desk } from "./desk.js"
 * @import { Opener } from "./opener.js"
 * @import { Study } from "./study.js"
 */
import { notify } from "../../app/announcer.js";
import { api, saveFile } from "../../app/api.js";
import { h } from "../../app/dom.js";
import { navigate, setAddress } from "../../app/router.js";
import { inOrderOfPlay, printedResult } from "../../app/words.js";
import { button, choice, field, menu } from "../../components/controls.js";
import { openDialog } from "../../components/dialog.js";
import { setupEditor } from "../../components/setup.js";
import { titleOf } from "./study.js";

const TAGS = ["White", "Black", "Event", "Site", "Date", "Round"];

/**
 * The study's title, and what may be done with it as a whole.
 * @param {Study} study
 * @param {Desk} desk
 * @param {Opener} opener
 * @param {AbortSignal} signal
 */
export function toolbar(study, desk, opener, signal) {
  const title = h("h1");
  const saver = button("Save", async () => {
    const id = await study.save();
    setAddress(`/study?game=${id}`);
    study.keepDraft();
    notify(`Saved in the library as game ${id}.`);
  });
  const follow = () => {
    const { tags, game, result } = study.view;
    const name = titleOf(game, tags) || `A study at ${game}`;
    title.textContent = result === "*" ? name : `${name}, ${printedResult(result)}`;
    saver.classList.toggle("primary", study.isChanged);
  };
  follow();
  study.addEventListener("change", follow);
  const buttons = [
    button("Open", () => opener.ask()),
    opener.gamesInFile > 1 && button(`Games (${opener.gamesInFile})`, () => opener.list()),
    button("Set up", () => askSetup(desk, opener, signal)),
    button("Details", () => askTags(study)),
    saver,
    button("Export", () => askExport(study, desk)),
    button("Play from here", () =>
      navigate(`/play?${new URLSearchParams({ fen: desk.position?.fen ?? "" })}`),
    ),
  ];
  return h("div", { class: "toolbar row apart" }, title, h("div", { class: "row" }, buttons));
}

/**
 * @param {Desk} desk
 * @param {Opener} opener
 * @param {AbortSignal} signal
 */
function askSetup({ position }, opener, signal) {
  if (!position) return;
  const place = h("div");
  const close = () => dialog.close();
  /** @param {"chess" | "draughts"} game */
  const edit = (game) => {
    const start = game === position.game ? position : { game };
    place.replaceChildren(
      setupEditor(signal, start, ({ fen }) => opener.study(fen).then(close), close),
    );
  };
  const games = choice("Game", { chess: "Chess", draughts: "Draughts" }, position.game, edit);
  const dialog = openDialog("Set up a position", games, place);
  games.classList.add("bare");
  dialog.classList.add("wide");
  edit(position.game);
}

/** @param {Study} study */
function askTags(study) {
  const { game, tags, result } = study.view;
  const [first, second] = inOrderOfPlay(game, "White", "Black");
  const inputs = TAGS.map((name) => h("input", { name, value: tags[name] ?? "" }));
  const results = {
    "*": "Unfinished",
    "1-0": `${first} won`,
    "0-1": `${second} won`,
    "1/2-1/2": "Drawn",
  };
  const chosen = { Result: result };
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    await study.annotate({ do: "tags", tags: { ...typed, ...chosen } });
    dialog.close();
  };
  const form = h(
    "form",
    { class: "tags", onsubmit },
    inputs.map((input) => field(input.name, input)),
    menu("Result", Object.entries(results), result, (Result) => Object.assign(chosen, { Result })),
    h("button", { class: "primary" }, "Done"),
  );
  const dialog = openDialog("The game's details", form);
}

/**
 * @param {Study} study
 * @param {Desk} desk
 */
function askExport({ view }, { position, board }) {
  const format = view.game === "chess" ? "PGN" : "PDN";
  const stem = (titleOf(view.game, view.tags) || "study").replaceAll(/[^\p{L}\p{N}]+/gu, "-");
  const name = `${stem}.${format.toLowerCase()}`;
  const query = { position: position?.fen, bottom: board.bottom, style: "wood" };
  /** @param {string} to */
  const diagram = (to) =>
    button(`Save ${to.toUpperCase()}`, () => api.download("/diagram", { ...query, to }));
  const selectAll = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  openDialog(
    "Export",
    field(
      `The record, as ${format}`,
      h("textarea", { rows: 6, readonly: true, onfocus: selectAll }, view.record),
    ),
    h(
      "div",
      { class: "row" },
      button(`Save ${format}`, () => saveFile(name, new Blob([view.record])), "primary"),
    ),
    field(
      "This position, as a FEN",
      h("input", { readonly: true, value: position?.fen, onfocus: selectAll }),
    ),
    choice(
      "This position, as a diagram",
      { wood: "In wood", ink: "In ink, for print" },
      query.style,
      (style) => Object.assign(query, { style }),
    ),
    h("div", { class: "row" }, diagram("svg"), diagram("png")),
  );
}
