/** The side of a square, in the drawing's units. */
export const UNIT = 100;

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * A picture of one man, for use outside the board.
 * @param {string} man
 */
export function manIcon(man) {
  const frame = { class: "man-icon", viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" };
  return svg("svg", frame, svg("use", { href: `#${man}`, width: UNIT, height: UNIT }));
}
