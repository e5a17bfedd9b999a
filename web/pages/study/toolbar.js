/**
 * @import { Workspace } from "./workspace.js"
 * @import { ListedDraft } from "../../app/replies.js"
 * @import { Opener } from "./opener.js"
 * @import { Study } from "./study.js"
 */
import { notify } from "../../app/announcer.js";
import { api, download, isOfKind, saveFile } from "../../app/api.js";
import { h, isInField } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { inOrderOfPlay, printedResult } from "../../app/words.js";
import { button, choice, field, menu } from "../../components/controls.js";
import { chosen, openDialog } from "../../components/dialog.js";
import { setupEditor } from "../../components/setup.js";
import { listDrafts } from "./drafts.js";
import { titleOf } from "./study.js";

const SAVE_APART = "Save as a new game";
const TAGS = ["White", "Black", "Event", "Site", "Date", "Round"];

/**
 * The study's title, and what may be done with it as a whole.
 * @param {Study} study
 * @param {Workspace} workspace
 * @param {Opener} opener
 * @param {ListedDraft[]} drafts Those of other studies.
 * @param {AbortSignal} signal
 */
export function toolbar(study, workspace, opener, drafts, signal) {
  const title = h("h1");
  const trouble = h("p", { class: "note bad trouble", role: "alert" });
  const saver = button("Save", () => save(study));
  const undo = button("Undo", () => study.restore("undo"));
  const redo = button("Redo", () => study.restore("redo"));
  const follow = () => {
    const { game, result } = study.view;
    const name = titleOf(study.view) || `A study at ${game}`;
    const warning =
      study.trouble &&
      `Your latest changes are not kept yet: leave this tab open. ${study.trouble}`;
    title.textContent = result === "*" ? name : `${name}, ${printedResult(result)}`;
    if (trouble.textContent !== warning) trouble.textContent = warning;
    saver.classList.toggle("primary", study.isChanged);
    undo.disabled = !study.can("undo");
    redo.hidden = !study.can("redo");
  };
  follow();
  study.addEventListener("change", follow, { signal });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndo && !isInField(event)) return study.restore(event.shiftKey ? "redo" : "undo");
  };
  document.addEventListener("keydown", onKey, { signal });
  const buttons = [
    button("Play from here", () =>
      navigate(`/play?${new URLSearchParams({ fen: workspace.position?.fen ?? "" })}`),
    ),
    button("Open", () => opener.ask()),
    opener.gamesInFile > 1 && button(`Games (${opener.gamesInFile})`, () => opener.list()),
    drafts.length > 0 && button(`Drafts (${drafts.length})`, () => listDrafts(drafts)),
    button("Set up", () => askSetup(workspace, opener, signal)),
    button("Details", () => askTags(study)),
    undo,
    redo,
    saver,
    button("Export", () => askExport(study, workspace)),
  ];
  return h("div", { class: "toolbar row" }, title, buttons, trouble);
}

/**
 * Saves a study where it came from. If that has been changed or deleted since, the user chooses.
 * @param {Study} study
 */
async function save(study) {
  const { of } = study;
  const id = await study.save(of).catch(async (error) => {
    if (!of || !isOfKind(error, "conflict", "missing")) throw error;
    const answer =
      error.kind === "conflict"
        ? await chosen(
            `Game ${of.id} has been changed in another window.`,
            ["Replace it", SAVE_APART],
            SAVE_APART,
          )
        : await chosen(`Game ${of.id} has been deleted.`, [SAVE_APART], SAVE_APART);
    if (!answer) return null;
    return study.save(
      answer === "Replace it" ? await api("GET /study/games/{id}", { path: [of.id] }) : null,
    );
  });
  if (id) notify(`Saved in the library as game ${id}.`);
}

/**
 * @param {Workspace} workspace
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
  const picked = { Result: result };
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    await study.annotate({ do: "tags", tags: { ...typed, ...picked } }, []);
    dialog.close();
  };
  const form = h(
    "form",
    { class: "tags", onsubmit },
    inputs.map((input) => field(input.name, input)),
    menu("Result", Object.entries(results), result, (Result) => Object.assign(picked, { Result })),
    h("button", { class: "primary" }, "Done"),
  );
  const dialog = openDialog("The game's details", form);
}

/**
 * @param {Study} study
 * @param {Workspace} workspace
 */
function askExport({ view }, { position, board }) {
  const format = view.game === "chess" ? "PGN" : "PDN";
  const stem = (titleOf(view) || "study").replaceAll(/[^\p{L}\p{N}]+/gu, "-");
  const name = `${stem}.${format.toLowerCase()}`;
  const query = { position: position?.fen, bottom: board.bottom, style: "wood" };
  /** @param {string} to */
  const diagram = (to) =>
    button(`Save ${to.toUpperCase()}`, () => download("GET /diagram", { query: { ...query, to } }));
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
