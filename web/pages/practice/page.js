/** @import { Page } from "../../app/router.js" */
import { showOverview } from "./overview.js";
import { showReport } from "./report.js";
import { showRun } from "./run.js";
import { showSitting } from "./sitting.js";

/** @type {Record<string, (page: Page) => Promise<void>>} */
const PARTS = { solve: showSitting, run: showRun, report: showReport };

/** @param {Page} page */
export function open(page) {
  const [part = ""] = page.path;
  return Object.hasOwn(PARTS, part) ? PARTS[part]?.(page) : showOverview(page);
}
