/**
 * @import { AnnotatedMove, Scene } from "../../app/replies.js"
 * @import { Study } from "./study.js"
 *
 * @typedef {object} Aid What a tab holds. The open one alone draws on the board.
 * @property {HTMLElement} element
 * @property {(position: Scene, signal: AbortSignal) => unknown} follow The signal aborts when
 *   the position changes or the tab is left.
 * @property {(square: string) => unknown} [touch] A man was pointed at.
 * @property {(text: string) => Promise<unknown> | undefined} [intercept] May take a move that
 *   would otherwise go into the record.
 */
import { announce } from "../../app/announcer.js";
import { h, isSpokenFor } from "../../app/dom.js";
import { positionAfter, spoken } from "../../app/moves.js";
import { onPreference } from "../../app/preferences.js";
import { Latest } from "../../app/tasks.js";
import { MoveEntry } from "../../components/move-entry.js";
import { MoveList } from "../../components/move-list.js";
import { pageBoard } from "../../components/page-board.js";
import { STRIDES, stepper } from "../../components/stepper.js";
import { tabs } from "../../components/tabs.js";
import { EngineAid } from "./engine.js";
import { ExplorerAid } from "./explorer.js";
import { NotesAid } from "./notes.js";
import { ReviewAid } from "./review.js";
import { TermsAid } from "./terms.js";
import { keptViewState } from "./view-state.js";

/** The board, the moves and the aids of one study. */
export class Workspace {
  /** @type {Scene | undefined} */
  position;
  #study;
  #signal;
  #list;
  #entry;
  #review;
  /** @type {Aid} */
  #aid;
  #following = new Latest();
  #state = h("p", { class: "state faint small" });
  /** @type {object | undefined} */
  #listed;
  /** @type {object | undefined} */
  #selected;
  #lineShown = "";

  /**
   * @param {Study} study
   * @param {AbortSignal} signal
   * @param {boolean} wantsReview
   */
  constructor(study, signal, wantsReview) {
    const play = (/** @type {string} */ text) =>
      this.#aid.intercept?.(text) ?? study.edit({ do: "play", moves: [text] });
    this.#study = study;
    this.#signal = signal;
    this.#entry = new MoveEntry(play, () => this.position?.legal ?? []);
    this.board = pageBoard(signal, {
      onMove: (text) => this.#entry.submit(text),
      onPoint: (square) => void this.#aid.touch?.(square),
    });
    const viewState = keptViewState(study, signal);
    this.board.dress({ bottom: viewState.bottom });
    this.#list = new MoveList(signal, (/** @type {AnnotatedMove} */ move) => study.goTo(move));
    this.#review = new ReviewAid(study, this.board, viewState, signal, () => this.#showMoves());
    /** @type {Record<string, Aid>} */
    const aids = {
      Engine: new EngineAid(study, this.board),
      Explore: new ExplorerAid(study, this.board),
      Terms: new TermsAid(study, this.board),
      Review: this.#review,
      Notes: new NotesAid(study),
    };
    if (wantsReview) viewState.aid = "Review";
    this.#aid = aids[viewState.aid] ?? this.#review;
    const shelf = tabs("Aids", aids, viewState.aid, (aid, name) => {
      this.#aid = aid;
      viewState.aid = name;
      this.#consult();
    });
    const steps = stepper(
      signal,
      (step) => study.step(STRIDES[step]),
      () => {
        this.board.flip();
        viewState.bottom = this.board.bottom;
      },
    );
    this.panels = [
      h(
        "div",
        { class: "score panel" },
        this.#state,
        this.#list.element,
        steps,
        this.#entry.element,
      ),
      h("div", { class: "aids panel" }, shelf),
    ];
    study.addEventListener("change", () => this.show(), { signal });
    study.addEventListener(
      "restore",
      () => this.#lineShown === JSON.stringify(study.line) && this.#consult(),
      { signal },
    );
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    onPreference("notation", () => this.#consult(), signal);
    if (wantsReview || viewState.isReviewed) this.#review.begin();
  }

  /** Brings everything up to the study's record and place. */
  async show() {
    const { line, view, current } = this.#study;
    if (this.#listed !== view) this.#showMoves();
    else if (this.#selected !== current) this.#list.select(current);
    this.#selected = current;
    const asked = JSON.stringify(line);
    if (asked === this.#lineShown) return;
    const isFirst = this.#lineShown === "";
    this.#lineShown = asked;
    this.#following.abort();
    const position = await positionAfter(
      line.position,
      line.moves,
      this.#signal,
      line.variant,
    ).catch((error) => {
      this.#lineShown = "none";
      throw error;
    });
    if (asked !== this.#lineShown) return;
    this.position = position;
    this.#state.textContent = position.state;
    this.#entry.clear();
    const said = current
      ? `${spoken(current, this.board.bottom)} ${current.comment}`
      : "The start.";
    if (!isFirst) announce(position.status === "playing" ? said : `${said} ${position.state}.`);
    this.#consult();
  }

  #showMoves() {
    const { view, current } = this.#study;
    this.#listed = view;
    this.#review.mark(view.line);
    this.#list.show(view.line, current, view.comment || (view.line.length > 0 ? "" : EMPTY));
  }

  #consult() {
    const signal = this.#following.begin(this.#signal);
    if (!this.position) return;
    this.board.show(this.position, this.position.legal.length > 0 ? "moves" : "none");
    this.board.draw([]);
    return this.#aid.follow(this.position, signal);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isInList = event.target instanceof Node && this.#list.element.contains(event.target);
    if (!by || !isInList || isSpokenFor(event)) return;
    event.preventDefault();
    this.#study.sidestep(by);
  }
}

const EMPTY = "Make moves on the board, or paste or drop a FEN, PGN or PDN.";
