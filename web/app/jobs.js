/**
 * Long work, shown as a bar with a button to cancel it.
 *
 * @import { Options } from "./api.js"
 * @import { Routes } from "./replies.js"
 */
import { ApiError, api } from "./api.js";
import { byId, h } from "./dom.js";
import { sleep } from "./tasks.js";

/** How often the server is asked for progress. Work that is over sooner shows no bar. */
const TICK_MILLISECONDS = 400;

/**
 * Calls a route as a job.
 * @template {keyof Routes} Route
 * @param {string} title
 * @param {Route} route
 * @param {Options} options
 */
export function apiJob(title, route, options) {
  return asJob(title, options, (named) => api(route, named));
}

/**
 * Does some `work` with the options of a request. Rejects with the kind `cancelled` if it is.
 * @template Result
 * @param {string} title What is being done, until the server says more.
 * @param {Options} options
 * @param {(options: Options) => Promise<Result>} work
 */
export async function asJob(title, options, work) {
  const [job, cancelled, ended] = [
    crypto.randomUUID(),
    new AbortController(),
    new AbortController(),
  ];
  const signal = AbortSignal.any([cancelled.signal, options.signal ?? cancelled.signal]);
  showProgress(job, title, () => cancelled.abort(), ended.signal);
  try {
    return await work({ ...options, signal, query: { ...options.query, job } });
  } catch (error) {
    if (!cancelled.signal.aborted) throw error;
    throw new ApiError({ kind: "cancelled", message: `${title} was cancelled.` });
  } finally {
    ended.abort();
  }
}

/**
 * @param {string} job
 * @param {string} title
 * @param {() => void} cancel
 * @param {AbortSignal} signal Aborts when the job is over.
 */
async function showProgress(job, title, cancel, signal) {
  const [words, bar] = [h("span", {}, `${title}…`), h("progress", { "aria-label": title })];
  const button = h("button", { type: "button", class: "quiet", onclick: cancel }, "Cancel");
  const element = h("div", { class: "job panel" }, words, bar, button);
  signal.addEventListener("abort", () => element.remove());
  await sleep(TICK_MILLISECONDS);
  if (!signal.aborted) byId("jobs").append(element);
  while (!signal.aborted) {
    // If the server has gone, the job's own request says so.
    const state = await api("GET /jobs/{name}", { path: [job] }).catch(() => null);
    const { doing = title, done = 0, total = null } = state?.progress ?? {};
    if (words.textContent !== `${doing}…`) words.textContent = `${doing}…`;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
    await sleep(TICK_MILLISECONDS);
  }
}
