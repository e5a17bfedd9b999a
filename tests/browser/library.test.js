/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { PHONE } from "./visitor.js";

const GAMES = `[Event "Paris"]
[Date "1858.??.??"]
[White "Morphy, Paul"]
[Black "Duke of Brunswick"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 1-0

[White "<img src=x onerror=alert(1)>"]
[Black "Réti, Richard"]

1. d4 d5 2. c4 1/2-1/2

1. e4 e4 *

[GameType "21"]
[Black "Wyllie, James"]
[White "Martins, Robert"]
[Result "1-0"]

1. 11-15 23-19 2. 8-11 22-17 3. 4-8 *
`;

/** @param {Visitor} visitor */
async function importGames(visitor) {
  await visitor.go("/library");
  await visitor.sees("The shelves are bare");
  const file = { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(GAMES) };
  await visitor.page.getByLabel("Import PGN or PDN").setInputFiles(file);
  await visitor.hears("Imported 3 games into club; skipped 1 faulty game.");
  await visitor.sees(/^3 games$/);
}

visit("games are imported, searched for and exported", async (visitor) => {
  const { page } = visitor;
  await importGames(visitor);
  await visitor.sees("Line 13, column 7");
  await visitor.sees("<img src=x onerror=alert(1)> – Réti, Richard");
  await visitor.picture("library");

  await page.getByLabel("Player").fill("wyllie");
  await visitor.sees(/^1 game$/);
  await page.reload();
  await visitor.sees(/^1 game$/);
  const { name, text } = await visitor.download("Export");
  assert.equal(name, "games.pdn");
  assert.match(text, /Wyllie.*3\. 4-8/s);

  await page.getByLabel("Player").fill("");
  await page.getByLabel("Position").fill("1. P-K4 P-K5");
  await visitor.hears("False move");
  await page.getByLabel("Position").fill("1. P-K4 P-K4");
  await page.locator('a[href="/study?game=1&ply=2"]').waitFor();
});

visit(
  "a position is set up to be sought, and games are deleted, on a phone",
  async (visitor) => {
    const { page } = visitor;
    await importGames(visitor);
    await visitor.press("More");
    await visitor.picture("search");
    await visitor.press("Set up");
    await visitor.click("d2", "d4");
    await page.getByRole("radio", { name: "Black", exact: true }).check();
    await visitor.audit();
    await visitor.press("Use this position");
    await page.locator('a[href="/study?game=2&ply=1"]').waitFor();

    await visitor.press(/^Delete <img/);
    await visitor.press("Delete");
    await visitor.sees("No game matches.");
    await visitor.press("club 2");
    await visitor.press("Delete collection");
    await visitor.press("Delete");
    await visitor.sees("The shelves are bare");
  },
  { viewport: PHONE, colorScheme: "dark" },
);

visit("a search that finds both games exports a file for each", async (visitor) => {
  await importGames(visitor);
  await visitor.press("Export");
  const chess = await visitor.download("2 games of chess, as PGN");
  const draughts = await visitor.download("1 game of draughts, as PDN");
  assert.deepEqual([chess.name, draughts.name], ["games.pgn", "games.pdn"]);
  assert.deepEqual(
    [chess.text.includes("Wyllie"), draughts.text.includes("Wyllie")],
    [false, true],
  );
});

visit("a long import shows its progress, and is cancelled", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/library");
  // Made in the page, and far larger than a file that is held whole may be.
  await page.evaluate(() => {
    const games = Array.from(
      { length: 2_500_000 },
      (_, round) => `[Round "${round}"]\n\n1. e4 e5 2. Nf3 *\n\n`,
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([games.join("")], "many.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.locator("#jobs progress[value]").waitFor();
  await visitor.hears("Importing…");
  await visitor.audit();
  await visitor.picture("job");
  await visitor.press("Cancel");
  await visitor.hears("The import was cancelled. What was imported stays");
  assert.equal(await page.locator("#jobs progress").count(), 0);
  assert.ok((await server.json("GET /library/games")).total < 2_500_000);
});
