/**
 * @import { DrawnNote, Move, Scene, Variant } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @typedef {{position: string, moves: string[], variant?: Variant}} Line
 */
import { api } from "../../app/api.js";
import { fill, h, unbroken } from "../../app/dom.js";
import { positionAfter, written, writtenLine } from "../../app/moves.js";
import { capitalised } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { withTerms } from "../../components/terms.js";

/** Another try at the position in which a mistake was made. No try goes into the record. */
export class Retry {
  #line;
  #played;
  #note;
  #board;
  #said = h("p", { role: "status" });
  /** @type {Scene | undefined} */
  #position;

  /**
   * @param {Line} line The position before the mistake.
   * @param {Move} played
   * @param {DrawnNote} note
   * @param {Board} board
   * @param {(() => unknown) | undefined} onNext Goes on to the next mistake, if there is one.
   */
  constructor(line, played, note, board, onNext) {
    this.#line = line;
    this.#played = played;
    this.#note = note;
    this.#board = board;
    const buttons = [
      button("Show me", () => this.#reveal()),
      onNext && button("Next mistake", onNext),
    ];
    this.element = h("div", { class: "stack" }, this.#said, h("div", { class: "row" }, buttons));
  }

  /** @param {Line} line */
  isAt(line) {
    return line.moves.join() === this.#line.moves.join();
  }

  /** @param {Scene | undefined} position */
  reset(position) {
    this.#position = position;
    if (position) this.#board.show(position, "moves");
    this.#say(
      "",
      `${capitalised(this.#played.side)} played ${written(this.#played)}. Find a better move.`,
    );
    this.#board.draw([{ path: this.#played.path, tone: "bad" }]);
  }

  /**
   * Has the coach judge a move. Rejects if the laws refuse it.
   * @param {string} text
   */
  async attempt(text) {
    const { position, moves, variant } = this.#line;
    const after = await positionAfter(position, [...moves, text], undefined, variant);
    const move = after.played.at(-1) ?? this.#played;
    const note = await this.#judge(move);
    if (!this.element.isConnected) return;
    if (note && note.grade !== "good") {
      this.#say("bad", ...withTerms(`No: ${written(move)} ${note.reason}.`, after.game));
      return;
    }
    this.#board.show(after);
    this.#say("good", `Yes: ${written(move)} is a good move.`);
  }

  /**
   * The review has already judged two moves, and a second search must not contradict it.
   * @param {Move} move
   * @returns {Promise<DrawnNote | null>}
   */
  async #judge(move) {
    if (move.id === this.#played.id) return this.#note;
    if (move.id === this.#note.routes.better[0]?.id) return null;
    const body = { ...this.#line, moves: [...this.#line.moves, move.id], judge: true };
    return (await api("POST /coach", { body })).note;
  }

  #reveal() {
    const { better } = this.#note.routes;
    if (this.#position) this.#board.show(this.#position, "moves");
    this.#board.draw([{ path: better[0]?.path ?? [] }]);
    this.#say("good", ...unbroken(`Better was ${writtenLine(better)}.`));
  }

  /**
   * @param {string} tone
   * @param {(Node | string)[]} words
   */
  #say(tone, ...words) {
    this.#said.className = `note ${tone}`;
    fill(this.#said, words);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
