/** @import { Saved, StoredDraft } from "../../app/replies.js" */
import { notify } from "../../app/announcer.js";
import { api, isOfKind } from "../../app/api.js";

/** The place in the library where a study's changes are kept until it is saved. */
export class Draft {
  /** Its name, which it has only while it holds something. */
  key = "";
  #revision = 0;
  /** The record that it holds. */
  record = "";

  /** @param {Pick<StoredDraft, "key" | "revision"> & {record?: string}} [stored] */
  constructor(stored) {
    if (stored) this.#adopt(stored);
  }

  /** @param {{record: string, at: number[], of: Saved | null}} content */
  async keep(content) {
    /** @type {(key: string, revision: number) => Promise<StoredDraft>} */
    const put = (key, revision) =>
      api("PUT /study/drafts/{key}", { path: [key], body: { ...content, revision } });
    const stored = await put(this.key || crypto.randomUUID(), this.#revision).catch((error) => {
      if (!isOfKind(error, "conflict")) throw error;
      notify("This draft has been changed in another window too, so yours is kept apart.", "bad");
      return put(crypto.randomUUID(), 0);
    });
    this.#adopt(stored);
  }

  /** What another window has put there since is left alone. */
  async discard() {
    if (!this.key) return;
    const asked = { path: [this.key], query: { revision: this.#revision } };
    await api("DELETE /study/drafts/{key}", asked).catch((error) => {
      if (!isOfKind(error, "conflict")) throw error;
    });
    this.#adopt({ key: "", revision: 0 });
  }

  /** @param {{key: string, revision: number, record?: string}} stored */
  #adopt({ key, revision, record = "" }) {
    this.key = key;
    this.#revision = revision;
    this.record = record;
  }
}
