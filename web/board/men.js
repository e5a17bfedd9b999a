/**
 * @import { Layout } from "./layout.js"
 * @import { Man, Men, Square } from "./types.js"
 * @typedef {{man: Man, element: SVGElement}} Standing
 */
import { sideOf } from "./layout.js";
import { svg, UNIT } from "./svg.js";

const STEP_MILLISECONDS = 200;
/** When more men than this arrive at once it is another position, not a move. */
const MOST_SLIDING = 6;

/** @param {{x: number, y: number}} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/** @param {number} steps */
function duration(steps) {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : steps * STEP_MILLISECONDS;
}

/** The men on the board. Only those that change are touched, and they slide or fade. */
export class MenLayer {
  element = svg("g", { class: "men" });
  /** @type {Map<Square, Standing>} */
  #standing = new Map();
  #layout;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /**
   * Clears the board, to be set afresh under another layout.
   * @param {Layout} layout
   */
  reset(layout) {
    this.#layout = layout;
    this.#standing.clear();
    this.element.replaceChildren();
  }

  /**
   * Changes the men that stand into `men`. A man that has moved along `path` follows it.
   * @param {Men} men
   * @param {Square[]} path
   */
  update(men, path) {
    const gone = new Map([...this.#standing].filter(([square, { man }]) => men[square] !== man));
    for (const square of gone.keys()) this.#standing.delete(square);
    const steps = this.#follow(path, men, gone);
    const come = Object.entries(men).filter(([square]) => !this.#standing.has(square));
    for (const [square, man] of come) {
      const from = come.length <= MOST_SLIDING ? this.#nearest(gone, man, square) : undefined;
      if (from) this.#slide([from, square], man, gone);
      else this.#add(square, man);
    }
    for (const { element } of gone.values()) {
      const fading = element.animate({ opacity: [1, 1, 0] }, duration(steps));
      fading.onfinish = () => element.remove();
    }
  }

  /**
   * Holds the man of a square under the pointer.
   * @param {Square} square
   * @param {{x: number, y: number}} point
   */
  carry(square, { x, y }) {
    const element = this.#standing.get(square)?.element;
    if (!element) return;
    if (!element.classList.contains("carried")) this.element.append(element);
    element.classList.add("carried");
    element.style.transform = translation({ x: x - UNIT / 2, y: y - UNIT / 2 });
  }

  /** Sets down on its own square any man that is being carried. */
  release() {
    for (const [square, { element }] of this.#standing) {
      element.classList.remove("carried");
      element.style.transform = translation(this.#layout.corner(square));
    }
  }

  /**
   * @param {Square[]} path
   * @param {Men} men
   * @param {Map<Square, Standing>} gone
   * @returns {number} How many steps the move is seen to take.
   */
  #follow(path, men, gone) {
    const [from = "", to = ""] = [path[0], path.at(-1)];
    const [mover, arrived] = [gone.get(from), men[to]];
    if (!mover || !arrived || this.#standing.has(to) || sideOf(mover.man) !== sideOf(arrived)) {
      return 1;
    }
    this.#slide(path, arrived, gone);
    return path.length - 1;
  }

  /**
   * @param {Square[]} path
   * @param {Man} man
   * @param {Map<Square, Standing>} gone
   */
  #slide(path, man, gone) {
    const [from = "", to = ""] = [path[0], path.at(-1)];
    const element = gone.get(from)?.element;
    if (!element) return;
    gone.delete(from);
    this.#stand(to, man, element);
    if (element.classList.contains("carried")) return;
    const frames = path.map((square) => ({
      transform: translation(this.#layout.corner(square)),
      easing: "cubic-bezier(0.3, 0, 0.2, 1)",
    }));
    element.animate(frames, duration(path.length - 1));
  }

  /**
   * @param {Square} square
   * @param {Man} man
   */
  #add(square, man) {
    this.#stand(square, man, svg("use", { width: UNIT, height: UNIT }));
  }

  /**
   * @param {Square} square
   * @param {Man} man
   * @param {SVGElement} element
   */
  #stand(square, man, element) {
    element.setAttribute("href", `#${man}`);
    element.style.transform = translation(this.#layout.corner(square));
    this.element.append(element);
    this.#standing.set(square, { man, element });
  }

  /**
   * @param {Map<Square, Standing>} gone
   * @param {Man} man
   * @param {Square} to
   */
  #nearest(gone, man, to) {
    const goal = this.#layout.corner(to);
    const distance = (/** @type {Square} */ square) => {
      const { x, y } = this.#layout.corner(square);
      return Math.hypot(x - goal.x, y - goal.y);
    };
    const alike = [...gone].filter(([, left]) => left.man === man).map(([square]) => square);
    return alike.sort((a, b) => distance(a) - distance(b))[0];
  }
}
