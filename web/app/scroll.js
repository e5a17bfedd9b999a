/**
 * How far a page is scrolled, in terms that hold when its lines break elsewhere. A page marks its
 * long list or text as `[data-long]`, and the place is kept by the children of that.
 *
 * @typedef {object} Scroll
 * @property {number} top In pixels, for a page that is not scrolled into anything long.
 * @property {number} [child] The first child in view.
 * @property {number} [past] What part of it has gone by.
 */

/** Where the window's own view begins, below whatever stays at its top. */
function topOfView() {
  const padding = getComputedStyle(document.documentElement).scrollPaddingTop;
  return Number.parseFloat(padding) || 0;
}

function longList() {
  return document.querySelector("[data-long]:not([hidden])");
}

/** @returns {Scroll} */
export function presentScroll() {
  const [children, edge] = [longList()?.children ?? [], topOfView()];
  let [child, end] = [0, children.length - 1];
  while (child < end) {
    const middle = (child + end) >> 1;
    if ((children[middle]?.getBoundingClientRect().bottom ?? 0) > edge) end = middle;
    else child = middle + 1;
  }
  const box = children[child]?.getBoundingClientRect();
  if (scrollY === 0 || !box?.height || (child === 0 && box.top > edge)) return { top: scrollY };
  return { top: scrollY, child, past: (edge - box.top) / box.height };
}

/** @param {Scroll} scroll */
export function scrollBackTo({ top, child = -1, past = 0 }) {
  const box = longList()?.children[child]?.getBoundingClientRect();
  scrollTo(0, box ? scrollY + box.top + past * box.height - topOfView() : top);
}

/** Keeps the same words in view when the window is narrowed or the screen is turned. */
export function holdScrollOnResize() {
  let [width, scroll] = [innerWidth, presentScroll()];
  /** @type {Element | undefined} The move on the board, if it is in view. */
  let current;
  /** Where a resize left the page. Until it is scrolled from there, the next undoes it exactly. */
  let heldAt = Number.NaN;
  const note = () => {
    if (innerWidth !== width) return;
    if (scrollY !== heldAt) scroll = presentScroll();
    const marked = longList()?.querySelector("[aria-current]") ?? undefined;
    const { top = 0, bottom = 0 } = marked?.getBoundingClientRect() ?? {};
    current = bottom > topOfView() && top < innerHeight ? marked : undefined;
  };
  for (const type of ["scroll", "click", "keyup"]) addEventListener(type, note);
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    if (scroll.child !== undefined && scrollY > 0) scrollBackTo(scroll);
    current?.scrollIntoView({ block: "nearest" });
    heldAt = scrollY;
  });
}
