/**
 * Makes a double click, a double tap and a bounced Enter into one press, on every page. The second
 * would act twice, or land on whatever the first has put in its place.
 *
 * A control that is meant to be pressed in quick succession stands within `[data-repeats]`.
 */

/** The longest that systems allow by default between the halves of a double click. */
const DOUBLE_MILLISECONDS = 500;
/** Some browsers do not count taps, and a finger is timed more strictly than a mouse. */
const DOUBLE_TAP_MILLISECONDS = 300;
const STRAY_PIXELS = 24;
const CONTROLS = "a, button, label, summary";

/** @type {MouseEvent | undefined} The last click, if it was on a control. */
let lastClick;
/** @type {KeyboardEvent | undefined} The last Enter or Space, if nothing has been done since. */
let lastKey;
let isSecondTap = false;

export function ignoreSecondPresses() {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("input", forgetKey, first);
}

/** @param {PointerEvent} event A board and a dialog's backdrop act before there is any click. */
function onPointerDown(event) {
  forgetKey();
  isSecondTap = event.pointerType === "touch" && follows(event, DOUBLE_TAP_MILLISECONDS);
  if (follows(event, DOUBLE_MILLISECONDS)) event.stopPropagation();
}

/** @param {MouseEvent} event The focus stays where the first press put it. */
function onMouseDown(event) {
  if (event.detail > 1 && follows(event, DOUBLE_MILLISECONDS)) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isSecond = event.detail > 1 || (isSecondTap && event.detail > 0);
  if (isSecond && !isWithin(event, "[data-repeats]")) swallow(event);
  else lastClick = event.detail > 0 && isWithin(event, CONTROLS) ? event : undefined;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isPress = event.key === "Enter" || (event.key === " " && isWithin(event, CONTROLS));
  if (!isPress || isWithin(event, "[data-repeats], textarea")) return forgetKey();
  const isSecond = lastKey && event.timeStamp - lastKey.timeStamp < DOUBLE_MILLISECONDS;
  if (isSecond || event.repeat) swallow(event);
  else lastKey = event;
}

function forgetKey() {
  lastKey = undefined;
}

/**
 * Whether a press comes where a control was clicked, and within so long of it.
 * @param {MouseEvent} event
 * @param {number} milliseconds
 */
function follows({ timeStamp, clientX, clientY }, milliseconds) {
  if (!lastClick || timeStamp - lastClick.timeStamp > milliseconds) return false;
  return Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < STRAY_PIXELS;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
