/**
 * Runs the real program, and drives its pages in the Chromium that is installed.
 *
 * @import { Browser, BrowserContextOptions } from "playwright-core"
 */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Server } from "./server.js";
import { DESKTOP, PATIENCE_MILLISECONDS, Visitor } from "./visitor.js";

/** Chromium itself logs each refusal by the server, and its absence, though the page has dealt with it. */
const LOGGED_REFUSAL =
  /^Failed to load resource: (the server responded with a status of (409|422)|net::ERR_(CONNECTION_\w+|SOCKET_NOT_CONNECTED|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE))/;

const DISABLED_FEATURES = [
  // Pages for the address bar, which each window would load at a cost greater than a short test's.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // A process kept ready for a second site, which no test goes to.
  "SpareRendererForSitePerProcess",
  // Chromium heeds only one such list, so these repeat Playwright's.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

/** @type {Promise<Browser> | undefined} */
let launched;

function browser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert.ok(executablePath, "Install Chromium, or set CHROMIUM to its path");
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES}`];
  launched ??= chromium.launch({ executablePath, args });
  return launched;
}

after(async () => (await launched)?.close());

/**
 * A test with a fresh server and window. It fails on any console error, and ends with an audit.
 * @param {string} name
 * @param {(visitor: Visitor) => Promise<unknown>} story
 * @param {BrowserContextOptions} [options]
 */
export function visit(name, story, options = {}) {
  test(name, async (t) => {
    const server = new Server();
    const settings = { viewport: DESKTOP, reducedMotion: /** @type {const} */ ("reduce") };
    const context = await (await browser()).newContext({ ...settings, ...options });
    t.after(async () => {
      await context.close();
      await server.remove();
    });
    /** @type {string[]} */
    const errors = [];
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.on("weberror", (failure) => errors.push(failure.error().stack ?? ""));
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
