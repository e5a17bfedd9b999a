import assert from "node:assert/strict";
import { join } from "node:path";
import { visit } from "./harness.js";
import { scenes } from "./scenes.js";

const SIZES = [
  { width: 667, height: 375 },
  { width: 390, height: 720 },
  { width: 360, height: 640 },
  { width: 1366, height: 650 },
];

/**
 * Whether all of an element can be seen: neither cut off, nor scrolled away, nor under another.
 * @param {Element} element
 */
function isInView(element) {
  const { left, right, top, bottom } = element.getClientRects()[0] ?? new DOMRect();
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [
    [middleX, top + 2],
    [middleX, bottom - 2],
    [left + 2, middleY],
    [right - 2, middleY],
  ];
  return edges.every(([x = 0, y = 0]) => {
    const uppermost = document.elementFromPoint(x, y);
    return (
      element.contains(uppermost) || (element.closest("[inert]") && uppermost?.contains(element))
    );
  });
}

for (const viewport of SIZES) {
  const size = `${viewport.width}x${viewport.height}`;
  visit(
    `at ${size}, every page has its board, its message and its main button in view`,
    async (visitor) => {
      const { page } = visitor;
      const faults = [];
      for (const [name, { set, message, button, hasBoard }] of scenes()) {
        await set(visitor);
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: join(folder, `${size} ${name}.png`) });
        const parts = Object.entries({
          board: hasBoard ? [page.locator(".board").last()] : [],
          message: message ? await page.locator(message).all() : [],
          button: [visitor.control(button)],
        });
        for (const [part, locators] of parts) {
          for (const it of locators)
            if (!(await it.evaluate(isInView))) faults.push(`${name}: ${part}`);
        }
        if ((await visitor.spill()) > 0) faults.push(`${name}: too wide`);
      }
      assert.deepEqual(faults, []);
    },
    { viewport, hasTouch: true },
  );
}
