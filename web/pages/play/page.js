/** @import { Page } from "../../app/router.js" */
import { api } from "../../app/api.js";
import { openLobby } from "./lobby.js";
import { Table } from "./table.js";

/** @param {Page} page */
export async function open(page) {
  const [id] = page.path;
  if (id) new Table(page, await api("GET /play/{id}", { path: [id], signal: page.signal }));
  else await openLobby(page);
}
