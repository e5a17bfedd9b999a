/** The routes of the Library and Books pages, called without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./server.js";

/**
 * @param {string} name
 * @param {(call: Server["call"], json: Server["json"]) => Promise<unknown>} story
 */
function routes(name, story) {
  test(name, async (t) => {
    const server = new Server();
    t.after(() => server.remove());
    await server.start();
    await story(server.call.bind(server), server.json.bind(server));
  });
}

routes("games are imported, paged through and deleted", async (call, json) => {
  const file = "1. e4 e5 1-0\n\n1. e4 c5 *\n\n1. e4 e4 *\n\n1. 11-15 22-18 2. 15x22 *";
  const report = await json("POST /library/import?collection=a%22%0D%0Ab", file);
  assert.deepEqual([report.imported, report.faulty, report.notes[0].line], [3, 1, 5]);
  const found = async (/** @type {string} */ query) => {
    const { total, games } = await json(`GET /library/games?${query}`);
    return [total, ...games.map((/** @type {{id: number}} */ game) => game.id)];
  };
  assert.deepEqual(await found("skip=1&limit=1"), [3, 2]);
  assert.deepEqual(await found("position=1.P-K4&result=white"), [1, 1]);
  assert.deepEqual(await found("position=11-15,+22-18,+15x22"), [1, 3]);
  assert.deepEqual(await found("player='+OR+1=1+--"), [0]);
  const saved = await call(
    `GET /library/export?collection=${encodeURIComponent(report.collection)}`,
  );
  assert.equal(saved.headers.get("content-disposition"), 'attachment; filename="a---b.txt"');

  for (const [request, status] of /** @type {const} */ ([
    ["GET /library/games?game=go", 400],
    ["GET /library/games?skip=-1", 400],
    ["GET /library/games?result=2-0", 422],
    ["GET /library/games?position=e4&game=draughts", 422],
    ["GET /library/export?player=nobody", 422],
    ["POST /library/import?collection=", 422],
    ["DELETE /library/collections", 400],
    ["DELETE /library/games/1", 200],
    ["DELETE /library/games/1", 404],
  ])) {
    assert.equal((await call(request)).status, status, request);
  }
});

routes("a correction needs the latest revision, and must be a move", async (call, json) => {
  const text = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-B4 B-B4\n4. P-B3 Kt-B3\n";
  const { id, revision } = await json("POST /books?name=short.txt", text);
  const correct = (/** @type {string} */ fix) => call(`POST /books/${id}/fixes`, { revision, fix });
  assert.equal((await correct("4:4 move sideways")).status, 422);
  assert.equal((await correct("4:4 move d3")).status, 200);
  assert.equal((await correct("4:4 move a3")).status, 409);

  const book = await json(`GET /books/${id}`);
  const place = { line: 4, column: 4, page: null, address: "4:4", offset: text.indexOf("P-B3") };
  assert.deepEqual(book.fixes, [{ fix: "4:4 move d3", idle: false, place }]);
  assert.deepEqual(book.games[0].places[7], place);
  assert.equal(book.content.games[0].nodes[7].move.id, "d2d3");
  assert.equal(
    await (await call(`GET /books/${id}/export?to=fixes`)).text(),
    "version 1\n4:4 move d3\n",
  );
  assert.match((await json(`GET /books/${id}/games/1`)).record, /4\. d3 .*Nf6/s);
  assert.equal((await json("POST /books?name=again.txt", text)).corrections, 1);
  assert.equal((await json(`POST /books/${id}/import`)).message, "Imported 1 game into short.");
});

routes("the sample is there at first, and what a book lacks is refused", async (call, json) => {
  assert.equal((await json("GET /books")).books[0].name, "evenings-at-the-board.txt");
  for (const [request, status] of /** @type {const} */ ([
    ["POST /books?name=empty.txt", 422],
    ["GET /books/1/pdf", 404],
    ["GET /books/1/pages/1", 404],
    ["GET /books/1/pictures/0", 404],
    ["GET /books/1/games/0", 404],
    ["GET /books/1/games/6", 404],
    ["GET /books/1/games/5", 200],
    ["GET /books/1/export?to=doc", 400],
    ["GET /books/1/export?to=pdn", 200],
    ["DELETE /books/1", 200],
    ["GET /books/1", 404],
    ["GET /books/1/export?to=pgn", 404],
  ])) {
    assert.equal((await call(request)).status, status, request);
  }
  assert.deepEqual(await json("GET /books"), { books: [] });
});

routes("a book's picture cannot act as one of the pages", async (call, json) => {
  const drawing = btoa('<svg xmlns="http://www.w3.org/2000/svg"/>');
  const page = `<!doctype html><html><p>A picture.</p><img src="data:image/svg+xml;base64,${drawing}">`;
  const { id } = await json("POST /books?name=page.html", page);
  const { headers } = await call(`GET /books/${id}/pictures/0`);
  assert.equal(headers.get("content-type"), "image/svg+xml");
  assert.match(headers.get("content-security-policy") ?? "", /default-src 'none'.*sandbox/);
});

routes("a book past a limit is refused, though its length is not declared", async (_, json) => {
  const upload = async (/** @type {number} */ mebibytes) => {
    const file = new Blob([Buffer.alloc(mebibytes * 2 ** 20 + 1, " ")]);
    return (await json("POST /books?name=vast.txt", file.stream())).error.message;
  };
  assert.match(await upload(32), /text is larger than 32 MB/);
  assert.match(await upload(64), /the limit is 64 MiB/);
  assert.equal((await json("GET /books")).books.length, 1);
});
