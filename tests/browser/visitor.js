/**
 * @import { Result } from "axe-core"
 * @import { Locator, Page } from "playwright-core"
 * @import { Server } from "./server.js"
 */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FIREFOX_DOWNLOADS, IN_FIREFOX } from "./browsers.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 60_000);
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

/** One user at one window. */
export class Visitor {
  #unanswered = new Set();

  /**
   * @param {Page} page
   * @param {Server} server
   */
  constructor(page, server) {
    this.page = page;
    this.server = server;
    page.on(
      "request",
      (request) => request.url().includes("/analyse") || this.#unanswered.add(request),
    );
    page.on("requestfinished", (request) => this.#unanswered.delete(request));
    page.on("requestfailed", (request) => this.#unanswered.delete(request));
    page.on("domcontentloaded", () => this.#unanswered.clear());
  }

  /**
   * Opens an address, and waits until its page has drawn itself.
   * @param {string} path
   */
  async go(path) {
    await this.page.goto(new URL(path, this.server.address).href);
    await this.drawn();
  }

  drawn() {
    return this.page.locator('main[aria-busy="false"]').waitFor();
  }

  /** Waits until nothing is being asked of the server, but for an analysis, and that is drawn. */
  async settled() {
    do
      await this.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
      );
    while (this.#unanswered.size > 0);
  }

  /**
   * Waits until something has the value expected.
   * @param {() => Promise<unknown>} read
   * @param {unknown} expected
   * @param {string} [what]
   */
  async comesTo(read, expected, what) {
    const end = Date.now() + PATIENCE_MILLISECONDS;
    while (!isDeepStrictEqual(await read(), expected) && Date.now() < end)
      await this.page.waitForTimeout(50);
    const value = await read();
    assert.deepEqual({ what, value }, { what, value: expected });
  }

  /**
   * Keeps back the next request to an address.
   * @param {RegExp} address
   * @returns {Promise<() => void>} What lets it through.
   */
  async delay(address) {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = () => resolve(null);
    });
    await this.page.route(address, (route) => released.then(() => route.continue()), { times: 1 });
    return release;
  }

  /**
   * The last button or link of the page itself with that name.
   * @param {string | RegExp} name
   */
  control(name) {
    const [main, named] = [this.page.locator("main"), { name, exact: true }];
    return main.getByRole("button", named).or(main.getByRole("link", named)).last();
  }

  /** @param {Locator} control */
  async doubleTap(control) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await this.#inQuickSuccession(
      "Input.dispatchTouchEvent",
      { type: "touchStart", touchPoints },
      { type: "touchEnd", touchPoints: [] },
    );
  }

  doubleEnter() {
    const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
    return this.#inQuickSuccession(
      "Input.dispatchKeyEvent",
      { ...key, type: "keyDown", text: "\r" },
      { ...key, type: "keyUp" },
    );
  }

  /**
   * Presses twice. The events bear their own times, so a busy machine cannot part them.
   * @param {"Input.dispatchTouchEvent" | "Input.dispatchKeyEvent"} method
   * @param {any[]} events Those of one press.
   */
  async #inQuickSuccession(method, ...events) {
    await this.pause();
    const [session, start] = [
      await this.page.context().newCDPSession(this.page),
      Date.now() / 1000,
    ];
    for (const seconds of [0, 0.15]) {
      for (const event of events)
        await session.send(method, { ...event, timestamp: start + seconds });
      await this.page.waitForTimeout(150);
    }
  }

  /** Lets so long pass that the next press is not taken for half of a double one. */
  pause() {
    return this.page.waitForTimeout(520);
  }

  /**
   * Clicks the button with exactly that name.
   * @param {string | RegExp} name
   */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /**
   * Waits until the page shows some words.
   * @param {string | RegExp} text
   */
  sees(text) {
    return this.page
      .locator("main, #notices")
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor();
  }

  /**
   * Waits until a screen reader has been told some words.
   * @param {string | RegExp} text
   */
  hears(text) {
    return this.page
      .locator("[aria-live], [role=alert], [role=status]")
      .filter({ hasText: text })
      .first()
      .waitFor();
  }

  /** @param {string} square Its id: `e4` or `18`. */
  square(square) {
    return this.page.locator(`[data-square="${square}"]`).first();
  }

  /**
   * Waits until a square's label names a man, or says "empty".
   * @param {string} square
   * @param {string} man Such as "white pawn".
   */
  finds(square, man) {
    return this.page.locator(`[data-square="${square}"][aria-label*="${man}"]`).first().waitFor();
  }

  /**
   * Clicks each square in turn, once the board takes moves.
   * @param {string[]} path
   */
  async click(...path) {
    await this.#mayMove();
    for (const square of path) await this.square(square).click();
  }

  /**
   * The same with a finger, if the window takes touches.
   * @param {string[]} path
   */
  async touch(...path) {
    if (await this.page.evaluate(() => navigator.maxTouchPoints === 0)) return this.click(...path);
    await this.#mayMove();
    for (const square of path) await this.square(square).tap();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async drag(from, to) {
    await this.#mayMove();
    await this.square(from).dragTo(this.square(to));
  }

  /**
   * Walks to each square by the arrow keys, and presses Enter there.
   * @param {string[]} path
   */
  async key(...path) {
    await this.#mayMove();
    const cursor = this.page.locator('[role=gridcell][tabindex="0"]').first();
    /** @param {SVGElement | HTMLElement} cell */
    const place = (cell) =>
      ["x", "y"].map((axis) => Math.floor(Number(cell.getAttribute(axis)) / 100));
    await cursor.focus();
    for (const square of path) {
      const [x = 0, y = 0] = await cursor.evaluate(place);
      const [toX = 0, toY = 0] = await this.square(square).evaluate(place);
      const across = Array(Math.abs(toX - x)).fill(toX > x ? "ArrowRight" : "ArrowLeft");
      const along = Array(Math.abs(toY - y)).fill(toY > y ? "ArrowDown" : "ArrowUp");
      for (const key of [...across, ...along, "Enter"]) await this.page.keyboard.press(key);
    }
  }

  /**
   * Types a move in the field for it.
   * @param {string} move
   */
  async type(move) {
    const field = this.page.getByLabel("Type a move");
    await field.fill(move);
    await field.press("Enter");
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string | Buffer} content
   */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, base64 }) => {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const transfer = new DataTransfer();
        transfer.items.add(
          new File([bytes], name, { type: name.endsWith(".png") ? "image/png" : "" }),
        );
        return transfer;
      },
      { name, base64: Buffer.from(content).toString("base64") },
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  /**
   * Clicks a button that saves a file, and reads the file.
   * @param {string | RegExp} button
   */
  async download(button) {
    if (IN_FIREFOX) return this.#downloadInFirefox(button);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  /** @param {string | RegExp} button */
  async #downloadInFirefox(button) {
    const pathOf = (/** @type {string} */ name) => join(FIREFOX_DOWNLOADS, name);
    /** @param {string} name Until a file is whole it is empty, with a `.part` beside it. */
    const isWhole = (name) =>
      !name.endsWith(".part") && Boolean(statSync(pathOf(name), { throwIfNoEntry: false })?.size);
    const saved = () => readdirSync(FIREFOX_DOWNLOADS);
    for (const name of saved()) rmSync(pathOf(name));
    await this.press(button);
    await this.comesTo(async () => saved().map(isWhole), [true], "One file is saved");
    const [name = ""] = saved();
    return { name, text: readFileSync(pathOf(name), "utf8") };
  }

  /** Asserts that axe-core finds nothing wrong with the page, and that it fits its window. */
  async audit() {
    if (await this.page.evaluate("!window.axe")) await this.page.evaluate(AXE);
    /** @type {Result[]} */
    const violations = await this.page.evaluate(
      "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
    );
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    assert.deepEqual(faults, []);
    assert.equal(await this.spill(), 0, "The page is wider than its window");
  }

  /** By how many pixels the page is too wide. */
  spill() {
    return this.page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - innerWidth));
  }

  /**
   * If SCREENSHOTS names a folder, pictures the page there: wide and light, then narrow and dark.
   * @param {string} name
   */
  async picture(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    const before = this.page.viewportSize() ?? DESKTOP;
    for (const [size, colorScheme] of /** @type {const} */ ([
      [PHONE, "dark"],
      [DESKTOP, "light"],
    ])) {
      await this.page.setViewportSize(size);
      await this.page.emulateMedia({ colorScheme });
      await this.page.screenshot({
        path: join(folder, `${name}-${size.width}.png`),
        fullPage: await this.page.evaluate(() => scrollY === 0),
      });
    }
    await this.page.setViewportSize(before);
  }

  #mayMove() {
    return this.page.locator('.board:not([data-input="none"])').first().waitFor();
  }
}
