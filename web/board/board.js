/** @import { Handlers, Look, Scene, Shape, Square } from "./types.js" */
import { askPromotion } from "./chooser.js";
import { Drawing } from "./drawing.js";
import { Hand } from "./hand.js";
import { adversary, sideOf } from "./layout.js";
import { watchPointer } from "./pointer.js";

/** A second press on a square that has just been pointed at is half of a double click. */
const DOUBLE_POINT_MILLISECONDS = 350;

/**
 * The board of either game. It knows no laws: a scene tells it the men and the legal moves.
 * The page must hold the sprite of the men, and `board.css`.
 *
 *     const board = new Board({ onMove: (text) => play(text) });
 *     document.body.append(board.element);
 *     board.show(scene, "moves");
 */
export class Board {
  element = document.createElement("div");
  #handlers;
  /** @type {Look} */
  #look = {
    bottom: "white",
    notation: "descriptive",
    names: "edge",
    draughtsOnWhite: false,
    blindfold: false,
  };
  /** @type {Scene} */
  #scene = { game: "chess", men: {} };
  /** @type {"none" | "moves" | "free"} */
  #input = "none";
  /** @type {Hand | null} */
  #hand = null;
  /** Whether a move has been made and not yet answered. */
  #waiting = false;
  /** Whether letting go of the man without dragging it puts it down. */
  #tapPutsDown = false;
  /** The last press that `onPoint` consumed. */
  #pointed = { square: "", at: 0 };
  /** @type {{given: Shape[], sketched: Shape[]}} */
  #shapes = { given: [], sketched: [] };
  /** @type {HTMLElement | null} */
  #chooser = null;
  #voice = document.createElement("p");
  #drawing;

  /** @param {Handlers} [handlers] */
  constructor(handlers = {}) {
    this.#handlers = handlers;
    const drawing = new Drawing(handlers.label ?? "Board", this.#look, {
      press: (square) => this.#grab(square) && this.#tap(),
      cancel: () => {
        const wasHeld = this.#hand !== null;
        this.#putDown();
        return wasHeld;
      },
    });
    this.#drawing = drawing;
    Object.assign(this.#voice, { className: "voice", ariaLive: "polite" });
    this.element.className = "board";
    this.element.append(drawing.element, this.#voice);
    watchPointer(drawing.element, {
      squareAt: (column, row) => drawing.layout.at(column, row),
      grab: (square) => this.#grab(square),
      drag: (square, point, under) => drawing.drag(square, point, under),
      drop: (from, to) => this.#drop(from, to),
      tap: () => this.#tap(),
      sketch: (path, tone) => this.#sketch({ path, tone }),
    });
    this.#redraw();
  }

  /**
   * Shows a scene, sliding the men from where they stood. Arrows stay only if the men do.
   * @param {Scene} scene
   * @param {"none" | "moves" | "free"} [input] What the user may do: nothing but point, make the
   *   scene's legal moves, or carry anywhere a man of the scene's `turn`, or of either side if
   *   it has none.
   */
  show(scene, input = "none") {
    const moved = JSON.stringify(scene.men) !== JSON.stringify(this.#scene.men);
    if (moved) this.#shapes = { given: [], sketched: [] };
    if (moved) this.#handlers.onShow?.(this.#scene, scene);
    const [held = "", further] = this.#waiting ? [] : (this.#hand?.path ?? []);
    const isInPlace = !further && scene.men[held] === this.#scene.men[held];
    if (moved || this.#waiting || input !== this.#input) this.#letGo();
    this.#scene = scene;
    this.#input = input;
    // A man that is being held is not snatched away because the adversary has moved.
    if (held && isInPlace && input !== "none" && this.#mayTake(held)) {
      this.#hand = new Hand(scene, [held]);
    }
    if (scene.game === this.#drawing.layout.game) this.#paint(scene.last);
    else this.#redraw();
  }

  /**
   * Replaces the arrows and rings.
   * @param {Shape[]} shapes
   */
  draw(shapes) {
    this.#shapes.given = shapes;
    this.#paintShapes();
  }

  /** @param {Partial<Look>} look */
  dress(look) {
    const dressed = { ...this.#look, ...look };
    if (JSON.stringify(dressed) === JSON.stringify(this.#look)) return;
    this.#look = dressed;
    this.#redraw();
  }

  /**
   * Carries a man as the user would, asking what a pawn is to become.
   * @param {Square} from
   * @param {Square} to
   */
  carry(from, to) {
    this.#carryTo(new Hand(this.#scene, [from]), to);
  }

  /** The side that sits nearest. */
  get bottom() {
    return this.#look.bottom;
  }

  flip() {
    this.dress({ bottom: adversary(this.bottom) });
  }

  /**
   * @param {Square} square
   * @returns {boolean} Whether the man on the square is now in hand.
   */
  #grab(square) {
    this.#shapes.sketched = [];
    this.#paintShapes();
    if (this.#isConsumed(square)) return false;
    if (this.#input === "none" || this.#waiting) return false;
    const hand = this.#hand;
    this.#tapPutsDown = hand?.square === square && hand.path.length === 1;
    if (hand?.square === square) return true;
    const isAnother = hand?.path.length === 1 && this.#scene.turn && this.#mayTake(square);
    if (hand && (hand.toward(square) || !isAnother)) {
      this.#carryTo(hand, square);
      return false;
    }
    if (this.#mayTake(square)) this.#hold(new Hand(this.#scene, [square]));
    if (this.#hand || this.#scene.men[square]) this.#handlers.onTouch?.(square);
    return this.#hand !== null;
  }

  /** @param {Square} square */
  #isConsumed(square) {
    const [last, at] = [this.#pointed, performance.now()];
    if (square === last.square && at - last.at < DOUBLE_POINT_MILLISECONDS) return true;
    const isConsumed = this.#handlers.onPoint?.(square) === true;
    this.#pointed = { square: isConsumed ? square : "", at };
    return isConsumed;
  }

  /** @param {Square} square */
  #mayTake(square) {
    const man = this.#scene.men[square];
    if (this.#look.blindfold && !this.#hand) return true;
    return man !== undefined && sideOf(man) === (this.#scene.turn ?? sideOf(man));
  }

  #tap() {
    if (this.#tapPutsDown) this.#putDown();
  }

  /**
   * @param {Square} from
   * @param {Square | null} to
   */
  #drop(from, to) {
    if (this.#hand && to && to !== from) this.#carryTo(this.#hand, to);
    else if (this.#input === "free" && !to) this.#shift(from, null);
    this.#drawing.endDrag();
  }

  /**
   * @param {Hand} hand
   * @param {Square} square
   */
  #carryTo(hand, square) {
    const next = hand.toward(square);
    if (this.#input === "free") {
      this.#shift(hand.square, square);
    } else if (next) {
      this.#hold(next, next.path.slice(hand.path.length - 1));
      if (next.targets.length === 0) this.#complete(next);
    } else if (hand.path.length === 1) {
      this.#submit([hand.square, square].join(this.#scene.game === "chess" ? "" : "-"));
    } else {
      this.#putDown();
    }
  }

  /**
   * @param {Square} from
   * @param {Square | null} to
   */
  #shift(from, to) {
    this.#putDown();
    this.#handlers.onShift?.(from, to);
  }

  /** @param {Hand} hand */
  #complete({ routes }) {
    const [only, another] = routes;
    if (only && !another) {
      this.#submit(only.id);
      return;
    }
    this.#chooser = askPromotion(this.element, routes, (route) =>
      route ? this.#submit(route.id) : this.#putDown(),
    );
  }

  /** @param {string} text */
  async #submit(text) {
    const scene = this.#scene;
    this.#waiting = true;
    try {
      await this.#handlers.onMove?.(text);
    } finally {
      if (this.#scene === scene && this.#waiting) this.#putDown();
    }
  }

  /**
   * @param {Hand} hand
   * @param {Square[]} [steps] The way that the man has just come.
   */
  #hold(hand, steps) {
    this.#hand = hand;
    this.#paint(steps);
    const targets = this.#targets().map((square) => this.#drawing.name(square));
    if (targets.length > 0) this.#voice.textContent = `May go to ${targets.join(", ")}.`;
    else this.#voice.textContent = steps ? "" : `${this.#drawing.name(hand.square)} taken up.`;
  }

  #letGo() {
    this.#hand = null;
    this.#waiting = false;
    this.#chooser?.remove();
  }

  #putDown() {
    this.#letGo();
    this.#paint();
  }

  /** @param {Shape} shape */
  #sketch(shape) {
    const { sketched } = this.#shapes;
    const others = sketched.filter(({ path }) => path.join() !== shape.path.join());
    this.#shapes.sketched = others.length < sketched.length ? others : [...others, shape];
    this.#paintShapes();
  }

  /** Draws all afresh, for another game or another look. */
  #redraw() {
    this.#drawing.reset(this.#scene.game, this.#look);
    this.#paint();
  }

  /** @param {Square[]} [path] The way that a man has just come. */
  #paint(path = []) {
    this.element.dataset.input = this.#input;
    this.#drawing.paint(this.#scene, this.#hand, this.#targets(), path);
    this.#paintShapes();
  }

  #paintShapes() {
    this.#drawing.paintShapes([...this.#shapes.given, ...this.#shapes.sketched]);
  }

  #targets() {
    return this.#look.blindfold || this.#input !== "moves" ? [] : (this.#hand?.targets ?? []);
  }
}
