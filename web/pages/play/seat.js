/**
 * @import { Side } from "../../board/types.js"
 * @import { Sitting } from "../../app/replies.js"
 */
import { announce } from "../../app/announcer.js";
import { fill, h } from "../../app/dom.js";
import { sound } from "../../app/sounds.js";
import { capitalised } from "../../app/words.js";
import { adversary, manName } from "../../board/layout.js";
import { manIcon } from "../../board/svg.js";

const TICK_MILLISECONDS = 100;
/** With less than this, a clock turns red and shows tenths. */
const SHORT_MILLISECONDS = 10_000;

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  const time = new Date(milliseconds)
    .toISOString()
    .slice(14, milliseconds < SHORT_MILLISECONDS ? 21 : 19);
  const hours = Math.floor(milliseconds / 3_600_000);
  return hours > 0 ? `${hours}:${time}` : time.replace(/^0/, "");
}

/** One player's name, captures and clock. The server keeps the time; this only counts it down. */
export class Seat {
  element = h("div", { class: "seat" });
  #clock = h("span", { class: "clock", role: "timer" });
  #onFlag;
  #ticker = 0;

  /**
   * @param {Side} side
   * @param {AbortSignal} signal
   * @param {() => unknown} onFlag The player's time seems to be up.
   */
  constructor(side, signal, onFlag) {
    this.side = side;
    this.#onFlag = onFlag;
    signal.addEventListener("abort", () => clearInterval(this.#ticker));
  }

  /** @param {Sitting} sitting */
  show({ game, players, turn, ending, running }) {
    const { name, engine, milliseconds, captured } = players[this.side];
    const alone = players[adversary(this.side)].engine;
    const isToMove = !ending && turn === this.side;
    const label = `Has taken: ${captured.map(manName).join(", ")}`;
    this.element.classList.toggle("to-move", isToMove);
    fill(
      this.element,
      h("span", { class: "colour" }, manIcon(`${this.side}-${game === "chess" ? "king" : "man"}`)),
      h(
        "div",
        {},
        h(
          "p",
          {},
          engine ? name : alone ? "You" : capitalised(this.side),
          h("span", { class: "unseen" }, alone || engine ? `, ${this.side}` : ""),
        ),
        captured.length > 0 &&
          h("p", { class: "captured", role: "img", "aria-label": label }, captured.map(manIcon)),
      ),
      milliseconds !== null && this.#clock,
    );
    clearInterval(this.#ticker);
    if (milliseconds === null) return;
    this.#tell(milliseconds);
    if (isToMove && running) this.#run(milliseconds, !engine);
  }

  /**
   * @param {number} milliseconds
   * @param {boolean} isHuman
   */
  #run(milliseconds, isHuman) {
    const end = performance.now() + milliseconds;
    this.#ticker = window.setInterval(() => {
      const left = Math.max(0, end - performance.now());
      const grewShort = left < SHORT_MILLISECONDS && !this.#clock.classList.contains("short");
      if (grewShort && isHuman) {
        announce(`${capitalised(this.side)} has ten seconds left.`);
        sound("low-time");
      }
      this.#tell(left);
      if (left > 0) return;
      clearInterval(this.#ticker);
      if (isHuman) this.#onFlag();
    }, TICK_MILLISECONDS);
  }

  /** @param {number} milliseconds */
  #tell(milliseconds) {
    this.#clock.textContent = clockFace(milliseconds);
    this.#clock.classList.toggle("short", milliseconds < SHORT_MILLISECONDS);
  }
}
