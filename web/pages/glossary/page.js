/** @import { Page } from "../../app/router.js" */
import { showEntry } from "./entry.js";
import { showIndex } from "./index.js";

/** @param {Page} page */
export function open(page) {
  const [word] = page.path;
  return word ? showEntry(page, word) : showIndex(page);
}
