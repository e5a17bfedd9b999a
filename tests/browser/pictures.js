/**
 * Makes the pictures in `docs/pictures`, from the real pages. `npm run pictures`.
 *
 * @import { Visitor } from "./visitor.js"
 */
import { mkdir, writeFile } from "node:fs/promises";
import { visit } from "./harness.js";

const FOLDER = new URL("../../docs/pictures/", import.meta.url);
const IMMORTAL_GAME = `[White "Anderssen"] [Black "Kieseritzky"] [Site "London"] [Date "1851.06.21"]
1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6
10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2
18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0`;

/**
 * Playwright cannot ask for WebP, which is a quarter of the size; Chromium itself can.
 * @param {Visitor} visitor
 * @param {string} name
 */
async function keep(visitor, name) {
  const { page } = visitor;
  await page.mouse.move(0, 0);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const chromium = await page.context().newCDPSession(page);
  const { data } = await chromium.send("Page.captureScreenshot", { format: "webp", quality: 88 });
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL(`${name}.webp`, FOLDER), data, "base64");
}

visit("a coached game", async (visitor) => {
  let game = await visitor.server.json("POST /play", {
    position: "chess",
    vs: "human",
    coach: true,
    clock: "15+10",
  });
  for (const text of "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3 Nb4 a3 Nxc2+".split(
    " ",
  )) {
    game = await visitor.server.json("POST /play/1", { do: "move", revision: game.revision, text });
  }
  await visitor.go("/play/1");
  await visitor.page.locator(".coach .note").waitFor();
  await keep(visitor, "play");
});

visit(
  "a review",
  async (visitor) => {
    await visitor.server.json("POST /study/games", { record: IMMORTAL_GAME });
    await visitor.go("/study?game=1&review&ply=40");
    await visitor.page.locator(".detail .note.bad").waitFor();
    await keep(visitor, "review");
  },
  { colorScheme: "dark" },
);

visit("a book", async (visitor) => {
  await visitor.go("/books");
  await visitor.go("/books/1");
  await visitor.press("B-Q sq");
  await visitor.page.evaluate(() => scrollTo(0, 290));
  await keep(visitor, "books");
});

visit("a lesson", async (visitor) => {
  await visitor.go("/learn/draughts/double-corner-win/3");
  await visitor.click("11", "15");
  await visitor.sees("only draws");
  await keep(visitor, "learn");
});
