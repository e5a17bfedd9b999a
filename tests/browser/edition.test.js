/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { visit } from "./harness.js";
import { PHONE } from "./visitor.js";

const SAMPLE = readFileSync(
  new URL("../../examples/evenings-at-the-board.txt", import.meta.url),
  "utf8",
);

/**
 * Has the program write a book's edition, and opens it from the disk.
 * @param {Visitor} visitor
 * @param {string} book
 */
async function open({ page, server }, book) {
  const path = join(server.home, "book.html");
  server.command(["read", "-", "--to", "html", "-o", path], book);
  await page.goto(pathToFileURL(path).href);
}

visit("an edition's board follows the text, and its repairs are marked", async (visitor) => {
  const { page } = visitor;
  await open(visitor, SAMPLE);
  await visitor.press("B-Q sq");
  await visitor.sees("B-Q sq is read as R-Q1");
  await visitor.finds("d1", "white rook");
  await page.keyboard.press("End");
  await visitor.sees("Checkmate: White wins");

  await visitor.press("Q-QKt3");
  await page.keyboard.press("ArrowRight");
  await visitor.press("8. QxP");
  await visitor.finds("b7", "white queen");

  await page.getByText("Two kings beat one").evaluate((it) => it.scrollIntoView());
  await visitor.finds("28", "white");
});

visit(
  "an edition in algebraic keeps its columns, on a telephone too",
  async (visitor) => {
    await open(visitor, SAMPLE);
    const table = visitor.page.locator("pre", { hasText: "(a)" }).first();
    const printed = await table.textContent();
    await visitor.page.getByLabel("Algebraic").click();
    assert.match((await table.textContent()) ?? "", /3\. d4 {20}Bg4 +\(a\)\n +4\. dxe5 {18}Bxf3/);
    await visitor.page.getByLabel("As printed").click();
    assert.equal(await table.textContent(), printed);
  },
  { viewport: PHONE },
);

visit("a book's words stay words, and it need have no games", async (visitor) => {
  const words = 'Of </script></noscript><img src="x"> & <!-- other matters.';
  await open(visitor, `${words}\n\nSee _en passant_ in the file my_own_games.`);
  assert.deepEqual(await visitor.page.locator("article i").allTextContents(), ["en passant"]);
  await visitor.page.locator("article").getByText(words).waitFor();
  assert.equal(await visitor.page.locator("img, .board").count(), 0);
});
