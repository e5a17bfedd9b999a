/** Times the answer to a move, saving included, while the engine thinks. `npm run latency`. */
import assert from "node:assert/strict";
import { Server } from "./server.js";

const [GAMES, PLIES] = [4, 80];

const server = new Server();
await server.start();

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
async function post(route, body, signal) {
  const response = await server.call(`POST ${route}?notation=descriptive`, body, signal);
  assert.equal(response.status, 200);
  return response;
}

/** @param {number} searches */
async function measure(searches) {
  const thinking = new AbortController();
  const analyse = () => post("/analyse", { position: "chess" }, thinking.signal);
  const streams = await Promise.all(Array.from({ length: searches }, analyse));
  const times = [];
  for (let count = 1; count <= GAMES; count++) {
    let game = await (await post("/play", { position: "chess", vs: "human" })).json();
    while (!game.ending && game.played.length < PLIES) {
      const text = game.legal[(count * 7 + game.played.length * 13) % game.legal.length].id;
      const [move, start] = [{ do: "move", revision: game.revision, text }, performance.now()];
      game = await (await post(`/play/${game.id}`, move)).json();
      times.push(performance.now() - start);
    }
  }
  thinking.abort();
  const sorted = times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    sorted[Math.round(share * (sorted.length - 1))]?.toFixed(1);
  console.log(
    `${streams.length} searches, ${times.length} moves: median ${at(0.5)} ms, 99th centile ${at(0.99)} ms, slowest ${at(1)} ms`,
  );
}

try {
  for (const searches of [0, 1, 4]) await measure(searches);
} finally {
  await server.remove();
}
