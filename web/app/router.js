/**
 * Opens the page that the address names: `/learn/chess` is `pages/learn/page.js`.
 *
 * @import { Scroll } from "./scroll.js"
 *
 * @typedef {object} Page What a page's `open` is given.
 * @property {HTMLElement} root To be filled. Its class is `page` and the page's name with `-page`.
 * @property {string[]} path The parts of the address after the page's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 * @property {(title: string) => void} setTitle
 */
import { bringNoticesForward } from "./announcer.js";
import { ApiError, api } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { lapseOf } from "./failures.js";
import { presentScroll, scrollBackTo } from "./scroll.js";
import { recall, remember } from "./storage.js";
import { isAbort } from "./tasks.js";
import { capitalised } from "./words.js";

const PAGES = ["home", "play", "learn", "practice", "study", "books", "library", "glossary"];

let visit = new AbortController();
let shown = "";

function here() {
  return location.pathname + location.search;
}

/**
 * Goes to an address within the app.
 * @param {string} address
 * @param {{replace?: boolean}} [options]
 */
export function navigate(address, { replace = false } = {}) {
  history[replace || address === here() ? "replaceState" : "pushState"](null, "", address);
  return openPage();
}

/**
 * Changes the address, for a reload to come back to, without opening the page again.
 * @param {string} address
 * @param {{push?: boolean}} [options] Whether Back should lead to the one that it had.
 */
export function setAddress(address, { push = false } = {}) {
  if (address === here()) return;
  history[push ? "pushState" : "replaceState"](null, "", address);
  shown = here();
}

/** Opens the first page, and takes over the links and the history. */
export function startRouter() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const href = link?.getAttribute("href") ?? "";
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || event.defaultPrevented || link?.target || !/^\/(?!\/|api\/)/.test(href)) return;
    event.preventDefault();
    navigate(href);
  });
  // A browser would scroll before the page is drawn.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => here() !== shown && openPage(true));
  addEventListener("pagehide", noteScroll);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return openPage(arrival?.type !== "navigate");
}

function noteScroll() {
  if (byId("main").ariaBusy === "false")
    remember("sessionStorage", `scroll ${shown}`, presentScroll());
}

/** @param {boolean} [isReturn] Whether the user has been here, and left it scrolled. */
async function openPage(isReturn = false) {
  noteScroll();
  visit.abort();
  visit = new AbortController();
  const [{ signal }, main, isFirst] = [visit, byId("main"), shown === ""];
  const [name = "home", ...path] = location.pathname.split("/").filter(Boolean);
  const root = h("div", { class: "page" });
  /** @param {string} title */
  const setTitle = (title) => {
    if (!signal.aborted) document.title = title ? `${title} · Fireside` : "Fireside";
  };
  shown = here();
  markCurrent(name);
  main.ariaBusy = "true";
  try {
    if (!PAGES.includes(name)) throw noSuchPage();
    const { open } = await import(`../pages/${name}/page.js`).catch(async (failure) => {
      if (isFirst) throw failure;
      // A browser never asks twice for a module that it missed while the server was away.
      await api("GET /preferences", { signal });
      location.reload();
      throw failure;
    });
    signal.throwIfAborted();
    root.classList.add(`${name}-page`);
    setTitle(name === "home" ? "" : capitalised(name));
    fill(main, root);
    bringNoticesForward();
    scrollTo(0, 0);
    if (!isFirst) main.focus({ preventScroll: true });
    const query = new URLSearchParams(location.search);
    const scroll = /** @type {Scroll | null} */ (
      isReturn ? recall("sessionStorage", `scroll ${shown}`) : null
    );
    await open({ root, path: path.map(decoded), query, signal, setTitle });
    if (scroll && !signal.aborted) scrollBackTo(scroll);
  } catch (error) {
    if (signal.aborted || isAbort(error)) return;
    fill(main, apology(error));
    bringNoticesForward();
    lapseOf(error)?.then(() => (signal.aborted ? undefined : openPage(isReturn)));
    if (!(error instanceof ApiError)) throw error;
  } finally {
    if (!signal.aborted) main.ariaBusy = "false";
  }
}

function noSuchPage() {
  return new ApiError({ kind: "missing", message: "No such page" });
}

/** @param {string} part Of an address, which names no page if it has a stray `%`. */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw noSuchPage();
  }
}

/** @param {string} name */
function markCurrent(name) {
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `/${name}` ? "page" : null;
  }
}

/** @param {unknown} error */
function apology(error) {
  return h(
    "div",
    { class: "page prose" },
    h("h1", { class: "title" }, "This page cannot be opened"),
    h(
      "p",
      { class: "lede", role: "alert" },
      error instanceof Error ? error.message : String(error),
    ),
    h("p", { class: "lede" }, h("a", { href: "/" }, "Back to the fireside")),
  );
}
