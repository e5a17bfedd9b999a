/**
 * The client of `/api/v1`. Every request asks for the user's notation.
 *
 * @import { Failure, Routes } from "./replies.js"
 *
 * @typedef {object} Options
 * @property {(string | number)[]} [path] What stands for each `{part}` of the route.
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {unknown} [body] A file is sent as it is, and anything else as JSON.
 * @property {AbortSignal} [signal] Aborting a request stops its work.
 */
import { notify } from "./announcer.js";
import { boot } from "./boot.js";
import { h } from "./dom.js";
import { sleep } from "./tasks.js";
import { capitalised } from "./words.js";

const KNOCK_MILLISECONDS = 1500;

/** A refusal or a failure, with a message fit to show. */
export class ApiError extends Error {
  name = "ApiError";

  /** @param {{kind: string, message: string, candidates?: string[]}} error */
  constructor({ kind, message, candidates = [] }) {
    super(capitalised(message));
    this.kind = kind;
    this.candidates = candidates;
  }

  /** Whether the same request may be met later. */
  get mayPass() {
    return ["unreachable", "busy", "full"].includes(this.kind);
  }
}

/**
 * Whether an error is the server's answer of one of those kinds.
 * @param {unknown} error
 * @param {string[]} kinds
 * @returns {error is ApiError}
 */
export function isOfKind(error, ...kinds) {
  return error instanceof ApiError && kinds.includes(error.kind);
}

/**
 * Calls a route.
 * @template {keyof Routes} Route
 * @param {Route} route Such as `GET /books/{id}`.
 * @param {Options} [options]
 * @returns {Promise<Routes[Route]>}
 */
export async function api(route, options = {}) {
  const response = await request(route, options);
  return heeded(await response.json().catch((error) => lost(error, options.signal)));
}

/**
 * Each report of a route that streams, as it comes.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Options} options
 * @returns {AsyncGenerator<Routes[Route]>}
 */
export async function* reports(route, options) {
  const response = await request(route, options);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  while (reader) {
    const { done, value } = await reader.read().catch((error) => lost(error, options.signal));
    if (done) return;
    const lines = (pending + value).split("\n");
    pending = lines.pop() ?? "";
    for (const report of lines.map((line) => JSON.parse(line))) {
      options.signal?.throwIfAborted();
      if (report.error) throw new ApiError(report.error);
      if (!report.doing) yield heeded(report);
    }
  }
}

/**
 * Saves the file that a route answers with.
 * @param {string} route
 * @param {Options} options
 */
export async function download(route, options) {
  const response = await request(route, options);
  const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
  saveFile(name ?? "fireside", await response.blob().catch((error) => lost(error, options.signal)));
}

/**
 * The same for a file too large to hold, which the browser takes straight to the disk. The route
 * is tried first, since the browser would not say why it failed.
 * @param {string} path
 * @param {Options} options
 */
export async function downloadLarge(path, options) {
  await request(`HEAD ${path}`, options).catch(() => request(`GET ${path}`, options));
  h("a", { href: address(path, options), download: true }).click();
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The address of a route, for a link or a picture.
 * @param {string} pattern Such as `/books/{id}/pdf`.
 * @param {Options} options
 */
export function address(pattern, { path = [], query }) {
  const parts = path.map(encodeURIComponent);
  const given = Object.entries({ notation: boot.preferences.notation, ...query });
  const pairs = given.flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `/api/v1${pattern.replace(/{\w+}/g, () => parts.shift() ?? "")}?${new URLSearchParams(pairs)}`;
}

/** @type {{answered: Promise<void>, end: () => void} | undefined} While the server is awaited. */
let absence;

/** Resolves when the server next answers any request, and knocks until it does. */
export function whenAnswering() {
  if (absence) return absence.answered;
  const { promise: answered, resolve: end } = /** @type {PromiseWithResolvers<void>} */ (
    Promise.withResolvers()
  );
  absence = { answered, end };
  knockDuring(answered);
  return answered;
}

/** @param {Promise<void>} answered */
async function knockDuring(answered) {
  while (absence?.answered === answered) {
    await sleep(KNOCK_MILLISECONDS);
    await request("GET /preferences", {}).catch(() => {});
  }
}

/**
 * @param {string} route
 * @param {Options} options
 */
async function request(route, options) {
  const [[method, pattern = ""], { body, signal }] = [route.split(" "), options];
  const isFile = body instanceof Blob;
  const headers = { "content-type": isFile ? "application/octet-stream" : "application/json" };
  const sent = { method, signal, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(address(pattern, options), sent).catch((error) =>
    lost(error, signal),
  );
  absence?.end();
  absence = undefined;
  if (response.ok) return response;
  /** @type {Failure} */
  const failure = await response.json();
  throw new ApiError(failure.error);
}

/**
 * Shows whatever went wrong on the way to a reply.
 * @template Reply
 * @param {Reply & {warnings?: string[]}} reply
 */
function heeded(reply) {
  const sentences = reply.warnings?.map((warning) => `${capitalised(warning)}.`);
  if (sentences) notify(sentences.join(" "), "bad");
  return reply;
}

/**
 * @param {unknown} error
 * @param {AbortSignal} [signal]
 * @returns {never}
 */
function lost(error, signal) {
  const message = "Fireside does not answer. Start it again, and nothing will have been lost.";
  throw signal?.aborted ? error : new ApiError({ kind: "unreachable", message });
}
