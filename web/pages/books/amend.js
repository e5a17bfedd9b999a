/** @import { Reading } from "./reading.js" */
import { notify } from "../../app/announcer.js";
import { ApiError, api } from "../../app/api.js";

/**
 * The parts of a line of a file of fixes.
 * @param {string} fix
 */
export function partsOf(fix) {
  const [place = "", change = "", ...what] = fix.split(" ");
  const [line = 0, column = Number.POSITIVE_INFINITY] = place.split(":").map(Number);
  return { line, column, change, what: what.join(" ") };
}

/**
 * Keeps or withdraws a correction, and reads on from there.
 * @param {Reading} reading
 * @param {"post" | "delete"} method
 * @param {string} fix
 */
export async function amend(reading, method, fix) {
  const { route, opened } = reading.book;
  try {
    await api[method](`${route}/fixes`, { revision: opened.revision, fix });
  } catch (error) {
    if (!(error instanceof ApiError && error.kind === "conflict")) throw error;
    await reading.reread();
    notify("The book was corrected in another window. Here it is as it now stands.", "bad");
    return;
  }
  notify("Reading on from there…");
  await reading.reread();
  const [{ book }, { line, column, change }] = [reading, partsOf(fix)];
  const begun = book.opened.games.findIndex(({ place }) => place.line === line);
  const mark = book.markAt({ line, column });
  if (change === "position" && begun >= 0) reading.show(begun, 0);
  else if (mark) reading.choose(mark);
  const isIdle = book.opened.fixes.some((kept) => kept.fix === fix && kept.idle);
  if (isIdle) notify("The correction is kept, but the book cannot be read with it.", "bad");
  else notify(method === "post" ? "The correction is kept." : "The correction is withdrawn.");
}
