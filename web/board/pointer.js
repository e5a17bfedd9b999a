/**
 * @import { Square, Tone } from "./types.js"
 *
 * @typedef {object} Gestures
 * @property {(column: number, row: number) => Square | null} squareAt
 * @property {(square: Square) => boolean} grab A press. True if the man there may now be dragged.
 * @property {(square: Square, point: {x: number, y: number}, over: Square | null) => void} drag
 * @property {(from: Square, to: Square | null) => void} drop
 * @property {() => void} tap A man was grabbed, and let go without being dragged.
 * @property {(path: Square[], tone: Tone) => void} sketch A stroke with the right button.
 */
import { FRAME, WHOLE } from "./ground.js";
import { UNIT } from "./svg.js";

/** A press that strays fewer pixels than this is a click. */
const DRAG_PIXELS = 4;
const RIGHT_BUTTON = 2;

/** @param {PointerEvent} event */
function toneOf(event) {
  if (event.shiftKey) return event.altKey ? "wary" : "bad";
  return event.altKey ? "idea" : "good";
}

/**
 * Turns a mouse, pen or finger on the drawing into gestures.
 * @param {SVGElement} drawing
 * @param {Gestures} gestures
 */
export function watchPointer(drawing, gestures) {
  /** @type {{from: Square, start: PointerEvent, dragged: boolean} | null} */
  let held = null;

  /** @param {PointerEvent} event */
  function locate(event) {
    const box = drawing.getBoundingClientRect();
    const scale = WHOLE / box.width;
    const x = (event.clientX - box.left) * scale - FRAME;
    const y = (event.clientY - box.top) * scale - FRAME;
    return { x, y, square: gestures.squareAt(Math.floor(x / UNIT), Math.floor(y / UNIT)) };
  }

  drawing.addEventListener("contextmenu", (event) => event.preventDefault());
  // The focus stays where it was, so that the arrow keys go on stepping through the game.
  drawing.addEventListener("mousedown", (event) => event.preventDefault());
  drawing.addEventListener("pointerdown", (event) => {
    const { square } = locate(event);
    if (!square || !event.isPrimary) return;
    if (event.button === RIGHT_BUTTON || (event.button === 0 && gestures.grab(square))) {
      held = { from: square, start: event, dragged: false };
      drawing.setPointerCapture(event.pointerId);
    }
  });
  drawing.addEventListener("pointermove", (event) => {
    if (!held || !event.isPrimary || held.start.button === RIGHT_BUTTON) return;
    const { clientX, clientY } = held.start;
    held.dragged ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_PIXELS;
    const point = locate(event);
    if (held.dragged) gestures.drag(held.from, point, point.square);
  });
  drawing.addEventListener("pointerup", (event) => {
    if (!held || !event.isPrimary) return;
    const [{ from, start, dragged }, { square }] = [held, locate(event)];
    held = null;
    if (start.button === RIGHT_BUTTON) {
      if (square) gestures.sketch(square === from ? [from] : [from, square], toneOf(event));
    } else if (dragged) {
      gestures.drop(from, square);
    } else {
      gestures.tap();
    }
  });
  drawing.addEventListener("pointercancel", () => {
    if (held?.dragged) gestures.drop(held.from, held.from);
    held = null;
  });
}
