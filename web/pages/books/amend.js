/** @import { Reading } from "./reading.js" */
import { notify } from "../../app/announcer.js";
import { api, isOfKind } from "../../app/api.js";
import { singly } from "../../app/tasks.js";
import { count } from "../../app/words.js";

/**
 * The parts of a line of a file of fixes.
 * @param {string} fix
 */
export function partsOf(fix) {
  const [address = "", change = "", ...what] = fix.split(" ");
  return { address, change, what: what.join(" ") };
}

/** Keeps or withdraws a correction, and reads on from there. A second would be made blind. */
export const amend = singly(amendNow);

/**
 * @param {Reading} reading
 * @param {"POST" | "DELETE"} method
 * @param {string} fix
 * @param {number} [diagram] The one that is corrected.
 */
async function amendNow(reading, method, fix, diagram) {
  const { opened } = reading.book;
  try {
    await api(`${method} /books/{id}/fixes`, {
      path: [opened.id],
      body: { revision: opened.revision, fix },
    });
  } catch (error) {
    if (!isOfKind(error, "conflict")) throw error;
    await reading.reread();
    notify("The book was corrected in another window. Here it is as it now stands.", "bad");
    return;
  }
  notify("Reading on from there…");
  await reading.reread();
  const { book } = reading;
  const kept = book.opened.fixes.find((it) => it.fix === fix);
  const place = (kept ?? opened.fixes.find((it) => it.fix === fix))?.place;
  const begun = book.opened.games.findIndex((game) => game.place.offset === place?.offset);
  const mark = place && book.markAt(place);
  if (diagram != null) reading.choose({ diagram, text: "" }, { scroll: false });
  else if (partsOf(fix).change === "position" && begun >= 0) reading.show(begun, 0);
  else if (mark) reading.choose(mark);
  if (kept?.idle) notify("The correction is kept, but the book cannot be read with it.", "bad");
  else if (method === "DELETE") notify("The correction is withdrawn.");
  else {
    const others = book.content.diagrams.filter(
      ({ men }, at) =>
        at !== diagram && JSON.stringify(men) !== JSON.stringify(opened.content.diagrams[at]?.men),
    );
    const spread = others.length > 0 ? ` It changes ${count(others.length, "other board")}.` : "";
    notify(`The correction is kept.${spread}`);
  }
}
