/** Diagrams in pictures: in a book, and dropped into Study. */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { visit } from "./harness.js";
import { openUnclearDiagram } from "./scenes.js";

const PROBLEM = "kbK5/pp6/1P6/8/8/8/8/R7";

visit("an unsure square is marked in the picture, and one press corrects it", async (visitor) => {
  const { page } = visitor;
  await openUnclearDiagram(visitor);
  await page.locator('.book-text [data-unsure="c4"]').waitFor();
  await visitor.audit();
  await visitor.picture("diagram");
  await visitor.press("QB4: empty");
  await visitor.hears("The correction is kept.");
  await visitor.sees("Read from the picture.");
  assert.equal(await page.locator("[data-unsure]").count(), 0);
  await visitor.finds("c4", "empty");
  await visitor.square("a3").click();
  await visitor.press("QR3: black pawn");
  await visitor.finds("a3", "black pawn");
  await page.reload();
  await visitor.press(/^Notes/);
  await visitor.sees("the picture shows c4 empty");
});

visit("a folder is kept as one book, with its pictures", async (visitor) => {
  const folder = join(visitor.server.home, "problems");
  mkdirSync(join(folder, "images"), { recursive: true });
  writeFileSync(join(folder, "images/1.png"), visitor.server.diagram(PROBLEM));
  const text = '<h1>Problem 1.</h1><img src="images/1.png"><p>1. R-R6 PxR 2. P-Kt7 mate.';
  writeFileSync(join(folder, "book.html"), text);
  await visitor.go("/books");
  await visitor.page.getByLabel("Choose a folder").setInputFiles(folder);
  await visitor.finds("c8", "white king");
  await visitor.press("R-R6");
  await visitor.finds("a6", "white rook");
});

visit("a book and its edition open on the diagram that is in sight", async (visitor) => {
  const { page, server } = visitor;
  const picture = `<p><img src="data:image/png;base64,${server.diagram(PROBLEM).toString("base64")}">`;
  const talk = "<p>And so the evening wore on, with much talk of other things.".repeat(60);
  const book = `<html>${picture}${talk}<h1>Game 1.</h1><p>1. e4 e5 2. Nf3 Nc6 3. Bb5 a6`;
  const follows = async () => {
    await visitor.finds("c8", "white king");
    await page.getByText("Bb5").evaluate((it) => it.scrollIntoView());
    await visitor.finds("e1", "white king");
    await page.locator("figure").evaluate((it) => it.scrollIntoView());
    await visitor.finds("c8", "white king");
  };
  await visitor.go("/books");
  await visitor.drop("book.html", book);
  await follows();
  const edition = join(server.home, "edition.html");
  const openEdition = (/** @type {string} */ text) => {
    server.command(["read", "-", "-o", edition], text);
    return page.goto(pathToFileURL(edition).href);
  };
  await openEdition(book);
  await follows();
  await openEdition(`<html>${picture}`);
  await visitor.finds("c8", "white king");
});

visit("a picture that is dropped into Study is set up beside itself", async (visitor) => {
  await visitor.go("/study");
  await visitor.drop("notes.png", "no picture");
  await visitor.hears("not a PNG, JPEG, GIF, WebP or TIFF");
  await visitor.drop("problem.png", visitor.server.diagram(PROBLEM));
  await visitor.sees("Every square is clear");
  await visitor.page
    .locator("dialog img")
    .evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  await visitor.audit();
  await visitor.picture("picture-in-study");
  await visitor.press("Use this position");
  await visitor.page.locator("dialog").waitFor({ state: "detached" });
  await visitor.finds("b8", "black bishop");
});
