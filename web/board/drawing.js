/**
 * @import { Actions } from "./grid.js"
 * @import { Hand } from "./hand.js"
 * @import { Game, Look, Scene, Shape, Square } from "./types.js"
 */
import { Grid } from "./grid.js";
import { drawGround, FRAME, WHOLE } from "./ground.js";
import { Layout, manName } from "./layout.js";
import { MenLayer } from "./men.js";
import { drawDisc, drawShape, drawTint } from "./shapes.js";
import { svg } from "./svg.js";

/** Of the discs that mark a king in check, a man that may be taken, and an empty square to go to. */
const RADII = { check: 44, prey: 45, target: 15 };

/** The board's picture, layer on layer, and the labels of its squares. It decides nothing. */
export class Drawing {
  layout = new Layout("chess", "white");
  #look;
  #men = new MenLayer(this.layout);
  #layers = {
    chequers: svg("g"),
    tints: svg("g"),
    over: svg("g"),
    names: svg("g"),
    shapes: svg("g"),
  };
  #grid;

  /**
   * @param {string} label What a screen reader calls it.
   * @param {Look} look
   * @param {Actions} actions Those of the keyboard.
   */
  constructor(label, look, actions) {
    const { chequers, tints, over, names, shapes } = this.#layers;
    const viewBox = `${-FRAME} ${-FRAME} ${WHOLE} ${WHOLE}`;
    this.#look = look;
    this.#grid = new Grid(actions);
    this.element = svg(
      "svg",
      { viewBox, role: "grid", "aria-label": label },
      svg("g", { "aria-hidden": "true" }, chequers, tints, over, this.#men.element, names, shapes),
      ...this.#grid.rows,
    );
  }

  /**
   * Draws an empty board.
   * @param {Game} game
   * @param {Look} look
   */
  reset(game, look) {
    this.#look = look;
    this.layout = new Layout(game, look.bottom);
    const { chequers, names } = drawGround(this.layout, look);
    this.#layers.chequers.replaceChildren(...chequers);
    this.#layers.names.replaceChildren(...names);
    this.#men.reset(this.layout);
  }

  /**
   * @param {Scene} scene
   * @param {Hand | null} hand
   * @param {Square[]} targets Where the man in hand is shown to be able to go.
   * @param {Square[]} path The way that a man has just come.
   */
  paint(scene, hand, targets, path) {
    const [{ layout }, { last = [], check }, { blindfold }] = [this, scene, this.#look];
    const men = blindfold ? {} : (hand?.men ?? scene.men);
    /** @type {(square: Square, kind: keyof typeof RADII) => SVGElement} */
    const disc = (square, kind) => drawDisc(layout, square, kind, RADII[kind]);
    this.#men.update(men, path);
    this.#layers.tints.replaceChildren(
      ...[...new Set(last)].map((square) => drawTint(layout, square, "last")),
      ...(hand?.path ?? []).map((square) => drawTint(layout, square, "held")),
      ...(check && men[check] ? [disc(check, "check")] : []),
      ...targets.map((square) => disc(square, men[square] ? "prey" : "target")),
    );
    const describe = (/** @type {Square} */ square) => {
      const man = men[square];
      const notes = [
        man ? manName(man) : !blindfold && "empty",
        man && square === check && "in check",
        targets.includes(square) && "legal move",
      ];
      return [this.name(square), ...notes].filter(Boolean).join(", ");
    };
    this.#grid.label(layout, describe, hand?.square);
  }

  /** @param {Shape[]} shapes */
  paintShapes(shapes) {
    this.#layers.shapes.replaceChildren(...shapes.map((shape) => drawShape(this.layout, shape)));
  }

  /**
   * Holds the man of a square under the pointer.
   * @param {Square} square
   * @param {{x: number, y: number}} point
   * @param {Square | null} under The square at that point.
   */
  drag(square, point, under) {
    this.#men.carry(square, point);
    this.#layers.over.replaceChildren(...(under ? [drawTint(this.layout, under, "hover")] : []));
  }

  endDrag() {
    this.#layers.over.replaceChildren();
    this.#men.release();
  }

  /** @param {Square} square */
  name(square) {
    return this.layout.name(square, this.#look.notation);
  }
}
