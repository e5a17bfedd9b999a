/** @import { FiledGame, FileOfGames } from "../../app/replies.js" */
import { notify } from "../../app/announcer.js";
import { api } from "../../app/api.js";
import { boot } from "../../app/boot.js";
import { h, isSpokenFor } from "../../app/dom.js";
import { complain } from "../../app/failures.js";
import { printedResult } from "../../app/words.js";
import { button, field } from "../../components/controls.js";
import { openDialog } from "../../components/dialog.js";
import { acceptDrops, fileButton } from "../../components/files.js";
import { copyPicture } from "./picture.js";
import { titleOf } from "./study.js";

/**
 * The games of the file that was opened last. They stay while the user looks at other pages.
 * @type {FileOfGames}
 */
let file = { games: [], more: false };

/** The ways in which a record or a position comes in: pasted, dropped or chosen. */
export class Opener {
  #signal;

  /**
   * @param {AbortSignal} signal
   * @param {(record: string) => Promise<void>} study Takes up a record or a FEN.
   */
  constructor(signal, study) {
    this.#signal = signal;
    this.study = study;
    acceptDrops(signal, (dropped) => this.#read(dropped));
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      const { clipboardData } = event;
      const isPicture = clipboardData?.files[0]?.type.startsWith("image/");
      if (!clipboardData || (isSpokenFor(event) && !isPicture)) return;
      return this.#read(clipboardData.files[0] ?? new Blob([clipboardData.getData("text")]));
    };
    document.addEventListener("paste", onPaste, { signal });
  }

  get gamesInFile() {
    return file.games.length;
  }

  /** Asks for a text or a file. */
  ask() {
    const text = h("textarea", { rows: 7, spellcheck: "false", autofocus: true });
    const complaint = h("div", { role: "alert" });
    /** @param {Blob} source */
    const read = (source) => this.#read(source).catch((error) => complain(complaint, error));
    /** @param {string} game */
    const fresh = (game) => button(`New: ${game}`, () => read(new Blob([game])));
    openDialog(
      "Open a game or a position",
      field("Paste a FEN, PGN or PDN", text),
      complaint,
      h(
        "div",
        { class: "row" },
        button("Open", () => read(new Blob([text.value])), "primary"),
        fileButton("Choose a file", ".pgn,.pdn,.fen,.txt,.png,.jpg,.jpeg,.gif,.webp", read),
        fresh("chess"),
        fresh("draughts"),
      ),
      h(
        "p",
        { class: "faint small" },
        "You may also paste or drop a file, or a picture of a diagram, anywhere on this page.",
      ),
    );
  }

  /** Lists the file's games to choose from. */
  list() {
    const items = file.games.map((game, index) => {
      const { tags, result, fault } = game;
      const about = [
        tags.Event,
        tags.Date?.replaceAll(".??", ""),
        result !== "*" && printedResult(result),
        fault && "has a fault",
      ];
      const name = h("span", {}, titleOf(game) || `Game ${index + 1}`);
      const detail = h("span", { class: "faint small" }, about.filter(Boolean).join(" · "));
      return h(
        "li",
        {},
        button([name, detail], () => this.#take(game), "quiet"),
      );
    });
    openDialog(
      `${file.more ? "The first " : ""}${file.games.length} games`,
      file.more &&
        h(
          "p",
          { class: "note" },
          "To search them all, import the file into the ",
          h("a", { href: "/library" }, "library"),
          ".",
        ),
      h("ol", { class: "file-games" }, items),
    );
  }

  /** @param {Blob} source */
  async #read(source) {
    if (source.type.startsWith("image/")) {
      closeDialogs();
      return copyPicture(source, this.#signal, this.study);
    }
    // Only the first games are listed, so only the start of a large file is sent.
    const body = source.slice(0, boot.largest_upload);
    file = await api("POST /study/open", { body, signal: this.#signal });
    if (body.size < source.size && !file.more)
      file = { games: file.games.slice(0, -1), more: true };
    const [first, second] = file.games;
    closeDialogs();
    if (second) this.list();
    else if (first) await this.#take(first);
  }

  /** @param {FiledGame} game */
  async #take({ record, fault }) {
    closeDialogs();
    await this.study(record);
    if (fault) notify(`Read as far as ${fault}`, "bad");
  }
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
