/**
 * Runs the real program, and drives its pages in a browser.
 *
 * @import { Browser, BrowserContextOptions } from "playwright-core"
 */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { IN_FIREFOX, launch } from "./browsers.js";
import { Server } from "./server.js";
import { DESKTOP, PATIENCE_MILLISECONDS, Visitor } from "./visitor.js";

/** Chromium itself logs each refusal by the server, and its absence, though the page has dealt with it. */
const LOGGED_REFUSAL =
  /^Failed to load resource: (the server responded with a status of (409|422)|net::ERR_(CONNECTION_\w+|SOCKET_NOT_CONNECTED|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE))/;

/** Firefox logs a rejection even when `failures.js` has dealt with it. */
const HANDLED_REJECTION = /^(ApiError|AbortError)$/;

/** @type {Promise<Browser> | undefined} */
let launched;

after(async () => (await launched)?.close());

/**
 * A test with a fresh server and window. It fails on any console error, and ends with an audit.
 * @param {string} name
 * @param {(visitor: Visitor) => Promise<unknown>} story
 * @param {BrowserContextOptions} [options]
 */
export function visit(name, story, options = {}) {
  const skip = IN_FIREFOX && options.hasTouch && "Playwright has no finger in Firefox";
  test(name, { skip }, async (t) => {
    const server = new Server();
    const settings = { viewport: DESKTOP, reducedMotion: /** @type {const} */ ("reduce") };
    launched ??= launch();
    const context = await (await launched).newContext({ ...settings, ...options });
    t.after(async () => {
      await context.close();
      await server.remove();
    });
    /** @type {string[]} */
    const errors = [];
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.on("weberror", (failure) => {
      const { name, stack = "" } = failure.error();
      if (!(IN_FIREFOX && HANDLED_REJECTION.test(name))) errors.push(stack);
    });
    context.on("console", (message) => {
      const isError = message.type() === "error" && !LOGGED_REFUSAL.test(message.text());
      if (isError) errors.push(`${message.text()} (${message.location().url})`);
    });
    await server.start();
    const visitor = new Visitor(await context.newPage(), server);
    try {
      await story(visitor);
      await visitor.audit();
    } catch (failure) {
      await visitor.picture("failure");
      throw failure;
    } finally {
      assert.deepEqual(errors, []);
    }
  });
}
