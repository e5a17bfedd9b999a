/**
 * @import { Result } from "axe-core"
 * @import { Page } from "playwright-core"
 * @import { Server } from "./server.js"
 */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

/** One user at one window. */
export class Visitor {
  /**
   * @param {Page} page
   * @param {Server} server
   */
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  /**
   * Opens an address, and waits until its page has drawn itself.
   * @param {string} path
   */
  async go(path) {
    await this.page.goto(new URL(path, this.server.address).href);
    await this.page.locator('main[aria-busy="false"]').waitFor();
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
        transfer.items.add(new File([bytes], name));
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
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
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
    const spill = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(spill <= 0, `The page is ${spill} pixels wider than its window`);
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
