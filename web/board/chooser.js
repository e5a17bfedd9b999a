/** @import { Route } from "./types.js" */
import { manName } from "./layout.js";
import { manIcon } from "./svg.js";

const BEST_FIRST = ["queen", "rook", "bishop", "knight"];

/**
 * Asks over the board what a pawn is to become.
 * @param {HTMLElement} host
 * @param {Route[]} routes Moves along one path, which differ in what the man becomes.
 * @param {(route: Route | null) => void} answer Gets null if the player thinks better of it.
 * @returns {HTMLElement} The chooser, which is gone once it has been answered.
 */
export function askPromotion(host, routes, answer) {
  const chooser = document.createElement("div");
  const before = document.activeElement;
  /** @param {Route | null} route */
  const close = (route) => {
    chooser.remove();
    if (before instanceof HTMLElement || before instanceof SVGElement) before.focus();
    answer(route);
  };
  const rank = (/** @type {Route} */ route) =>
    BEST_FIRST.findIndex((figure) => route.becomes?.endsWith(figure));
  const buttons = [...routes]
    .sort((a, b) => rank(a) - rank(b))
    .map((route) => {
      const button = document.createElement("button");
      button.ariaLabel = manName(route.becomes ?? route.id);
      button.append(manIcon(route.becomes ?? ""));
      button.addEventListener("click", () => close(route));
      return button;
    });
  Object.assign(chooser, {
    className: "chooser",
    role: "dialog",
    ariaLabel: "Promote the pawn to",
  });
  chooser.append(...buttons);
  chooser.addEventListener("pointerdown", (event) => event.target === chooser && close(null));
  chooser.addEventListener("keydown", (event) => {
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (event.key === "Escape") close(null);
    if (event.key === "ArrowRight") buttons.at((at + 1) % buttons.length)?.focus();
    if (event.key === "ArrowLeft") buttons.at(at - 1)?.focus();
    event.stopPropagation();
  });
  host.append(chooser);
  buttons[0]?.focus();
  return chooser;
}
