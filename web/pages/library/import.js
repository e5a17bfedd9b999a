import { ApiError } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { lapseOf } from "../../app/failures.js";
import { apiJob } from "../../app/jobs.js";

/**
 * Imports a file into a collection of its name, and says in `reports` how that went.
 * @param {File} file
 * @param {HTMLElement} reports
 * @param {AbortSignal} signal
 */
export async function importFile(file, reports, signal) {
  const report = h("div", { class: "note" }, `Importing ${file.name}…`);
  for (const finished of reports.querySelectorAll(".good, .wary, .bad")) finished.remove();
  reports.append(report);
  try {
    const query = { collection: file.name.replace(/(.)(\.p[gd]n)?\.[^.]*$/i, "$1") };

    const { message, notes } = await apiJob("The import", "POST /library/import", {
      body: file,
      query,
      signal,
    });
    const items = notes.map(({ line, column, message }) =>
      h("li", {}, `Line ${line}, column ${column}: ${message}`),
    );
    report.classList.add(notes.length > 0 ? "wary" : "good");
    fill(report, h("p", {}, message), notes.length > 0 && h("ul", { class: "small" }, items));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    report.classList.add("bad");
    const rest = " What was imported stays, and another try goes on from there.";
    fill(report, `${file.name}: ${error.message}`, error.kind === "cancelled" && rest);
    lapseOf(error)?.then(() => fill(report, `${file.name}: The import was cut short.`, rest));
  }
}
