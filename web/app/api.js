/**
 * The client of `/api/v1`. Every request asks for the user's notation.
 *
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Aborting a search's request stops the search.
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 */
import { boot } from "./boot.js";
import { h } from "./dom.js";
import { capitalised } from "./words.js";

/** A refusal or a failure, with a message fit to show. */
export class ApiError extends Error {
  /** @param {{kind: string, message: string, candidates?: string[]}} error */
  constructor({ kind, message, candidates = [] }) {
    super(capitalised(message));
    this.kind = kind;
    this.candidates = candidates;
  }
}

/**
 * The address of a route, for a link or a picture.
 * @param {string} path
 * @param {Options["query"]} [query]
 */
export function address(path, query) {
  const given = Object.entries({ notation: boot.preferences.notation, ...query });
  const pairs = given.flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `/api/v1${path}?${new URLSearchParams(pairs)}`;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body A file is sent as it is, and anything else as JSON.
 * @param {Options} [options]
 */
async function request(method, path, body, { signal, query } = {}) {
  const isFile = body instanceof Blob;
  if (isFile && body.size > boot.largest_upload) {
    const message = `That file is too large: the limit is ${boot.largest_upload / 2 ** 20} MiB`;
    throw new ApiError({ kind: "too-large", message });
  }
  const headers = { "content-type": isFile ? "application/octet-stream" : "application/json" };
  const sent = { method, signal, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(address(path, query), sent).catch((error) => lost(error, signal));
  if (!response.ok) throw new ApiError((await response.json()).error);
  return response;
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

/**
 * @param {string} method
 * @returns {(path: string, body?: unknown, options?: Options) => Promise<any>}
 */
function sender(method) {
  return async (path, body, options) => (await request(method, path, body, options)).json();
}

export const api = {
  /** @type {(path: string, options?: Options) => Promise<any>} */
  get: (path, options) => sender("GET")(path, undefined, options),
  post: sender("POST"),
  put: sender("PUT"),
  patch: sender("PATCH"),
  delete: sender("DELETE"),

  /**
   * Each report of a search, as it comes.
   * @param {string} path
   * @param {unknown} body
   * @param {Options} [options]
   * @returns {AsyncGenerator<any>}
   */
  async *stream(path, body, options) {
    const response = await request("POST", path, body, options);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    while (reader) {
      const { done, value } = await reader.read().catch((error) => lost(error, options?.signal));
      if (done) return;
      const lines = (pending + value).split("\n");
      pending = lines.pop() ?? "";
      for (const report of lines.map((line) => JSON.parse(line))) {
        options?.signal?.throwIfAborted();
        if (report.error) throw new ApiError(report.error);
        yield report;
      }
    }
  },

  /**
   * Saves the file that a route answers with.
   * @param {string} path
   * @param {Options["query"]} query
   */
  async download(path, query) {
    const response = await request("GET", path, undefined, { query });
    const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
    saveFile(name ?? "fireside", await response.blob());
  },
};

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
