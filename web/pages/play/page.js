/** @import { Page } from "../../app/router.js" */
import { api } from "../../app/api.js";
import { GamePage } from "./game.js";
import { openLobby } from "./lobby.js";

/** @param {Page} page */
export async function open(page) {
  const [id] = page.path;
  if (id) new GamePage(page, await api("GET /play/{id}", { path: [id], signal: page.signal }));
  else await openLobby(page);
}
