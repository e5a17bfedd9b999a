/**
 * @import { DrawnNote, ReviewedRecord, Scene } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @import { Entry } from "../../components/move-list.js"
 * @import { ViewState } from "./view-state.js"
 * @import { Study } from "./study.js"
 *
 * @typedef {object} Shown A review as it is set out on the page.
 * @property {ReviewedRecord} review
 * @property {string} of The main line that it is of.
 * @property {(ply: number) => void} point Moves the graph's cursor.
 * @property {HTMLElement[]} items One for each note.
 */
import { announce, notify } from "../../app/announcer.js";
import { reports } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { asJob } from "../../app/jobs.js";
import { onPreference } from "../../app/preferences.js";
import { count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { GRADES, withTerms } from "../../components/terms.js";
import { firstSight, walkthrough } from "../../components/walkthrough.js";
import { chosenEngine } from "./engine-choice.js";
import { finding, overview, summary } from "./findings.js";
import { drawGraph } from "./graph.js";
import { Retry } from "./retry.js";

/** The review of the main line: its graph, and each mistake with a chance to try again. */
export class ReviewAid {
  element = h("div", { class: "stack" });
  #study;
  #board;
  #viewState;
  #signal;
  #onReviewed;
  /** @type {Shown | null} */
  #done = null;
  #isRunning = false;
  /** @type {Retry | null} */
  #retry = null;
  #detail = h("div", { class: "stack detail" });
  /** @type {Scene | undefined} */
  #position;
  #following = AbortSignal.abort();

  /**
   * @param {Study} study
   * @param {Board} board
   * @param {ViewState} viewState
   * @param {AbortSignal} signal
   * @param {() => void} onReviewed
   */
  constructor(study, board, viewState, signal, onReviewed) {
    this.#viewState = viewState;
    this.#study = study;
    this.#board = board;
    this.#signal = signal;
    this.#onReviewed = onReviewed;
    onPreference("notation", () => this.#current && this.begin(), signal);
  }

  /** The review, unless the main line has been changed since. */
  get #current() {
    return this.#done?.of === this.#mainLine ? this.#done : null;
  }

  get #mainLine() {
    return this.#study.view.line.map((move) => move.id).join();
  }

  /** How many moves of the main line lead to the board, or to the variation on it. */
  get #ply() {
    const { place } = this.#study;
    const branch = place.findIndex((choice) => choice > 0);
    return branch < 0 ? place.length : branch;
  }

  async begin() {
    if (this.#study.view.line.length === 0) return;
    const of = this.#mainLine;
    this.#isRunning = true;
    this.#viewState.isReviewed = false;
    fill(this.element, h("p", { class: "faint" }, "The coach is going through the game…"));
    try {
      const review = await this.#fetch();
      this.#setOut(review, of);
      announce(`The review is ready. ${summary(review).join(" ")}`);
      if (review.puzzles)
        notify(`Practice has ${count(review.puzzles, "new puzzle")} from this game.`);
      this.#viewState.isReviewed = true;
      this.#onReviewed();
      const retried = review.notes.find(({ ply }) => ply === this.#viewState.retried);
      if (retried) this.#tryAgain(retried);
    } finally {
      this.#isRunning = false;
      if (!this.#following.aborted) this.#show();
      this.#bringIntoView();
    }
  }

  /**
   * Gives the main line's faulty moves their signs, where the record has none.
   * @param {Entry[]} line
   */
  mark(line) {
    for (const { ply, grade } of this.#current?.review.notes ?? []) {
      const move = line[ply - 1];
      if (move) move.glyph ||= GRADES[grade].glyph;
    }
  }

  /**
   * @param {Scene} position
   * @param {AbortSignal} signal
   */
  follow(position, signal) {
    this.#position = position;
    this.#following = signal;
    if (this.#retry?.isAt(this.#study.line) === false) {
      this.#retry = null;
      this.#viewState.retried = 0;
    }
    this.#show();
  }

  /** @param {string} text */
  intercept(text) {
    return this.#retry?.attempt(text);
  }

  async #fetch() {
    const { record, game } = this.#study.view;
    const { engine } = await chosenEngine(game, this.#signal);
    const asked = { body: { record, engine }, signal: this.#signal };
    return asJob("The review", asked, async (job) => {
      for await (const review of reports("POST /review", job)) return review;
      throw new DOMException("The review was cut short", "AbortError");
    });
  }

  /**
   * @param {ReviewedRecord} review
   * @param {string} of
   */
  #setOut(review, of) {
    const goTo = (/** @type {number} */ ply) => this.#study.goTo(this.#study.view.line[ply - 1]);
    const marks = review.notes.map(({ ply, grade }) => ({ ply, tone: GRADES[grade].tone }));
    const graph = drawGraph(review.chances, marks, goTo);
    const items = review.notes.map((note) => {
      const choose = () => {
        goTo(note.ply);
        this.#bringIntoView();
      };
      return finding(note, this.#study, choose, () => this.#tryAgain(note));
    });
    const annotate = async () => {
      await this.#study.rewrite((await this.#fetch()).record);
      notify("The notes are in the record.");
    };
    this.#done = { review, of, point: graph.point, items };
    fill(
      this.element,
      graph.element,
      this.#detail,
      items.length > 0 && [
        h("ol", { class: "findings" }, items),
        button("Write these notes into the record", annotate),
      ],
    );
  }

  #show() {
    const done = this.#current;
    if (this.#isRunning) return;
    if (!done) return this.#offer();
    const ply = this.#ply;
    const isOnMainLine = this.#study.place.length === ply;
    const index = done.review.notes.findIndex((note) => isOnMainLine && note.ply === ply);
    done.point(ply);
    for (const [at, item] of done.items.entries()) item.classList.toggle("current", at === index);
    const note = done.review.notes[index];
    if (this.#retry) {
      fill(this.#detail, this.#retry.element);
      this.#retry.reset(this.#position);
    } else if (note) {
      this.#explain(note);
    } else {
      fill(this.#detail, overview(done.review, this.#study));
    }
  }

  /** @param {DrawnNote} note */
  #explain(note) {
    const { grade, text, term } = note;
    const { game } = this.#study.view;
    const showNote = () => {
      if (this.#position) this.#board.show(this.#position, "moves");
      this.#board.draw(firstSight(note));
    };
    fill(
      this.#detail,
      h("p", { class: `note ${GRADES[grade].tone}` }, withTerms(text, game, term)),
      walkthrough(note, game, this.#board, showNote),
    );
    announce(text);
    this.#board.draw(firstSight(note));
  }

  #offer() {
    const starter = button("Review the game", () => this.begin(), "primary");
    starter.disabled = this.#study.view.line.length === 0;
    this.#done = null;
    this.#viewState.isReviewed = false;
    fill(
      this.element,
      h("p", {}, "The coach goes through the main line, and says why each mistake was one."),
      starter,
    );
  }

  /** @param {DrawnNote} note */
  #tryAgain(note) {
    const { line } = this.#study.view;
    const played = line[note.ply - 1];
    this.#study.goTo(line[note.ply - 2]);
    if (!played) return;
    const next = this.#current?.review.notes.find(
      ({ ply, grade }) => ply > note.ply && grade !== "good",
    );
    this.#retry = new Retry(
      this.#study.line,
      played,
      note,
      this.#board,
      next && (() => this.#tryAgain(next)),
    );
    this.#viewState.retried = note.ply;
    this.#show();
    this.#bringIntoView();
  }

  #bringIntoView() {
    this.#detail.scrollIntoView({ block: "nearest" });
  }
}
