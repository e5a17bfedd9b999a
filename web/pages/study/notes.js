/** @import { Study } from "./study.js" */
import { fill, h } from "../../app/dom.js";
import { numbered } from "../../app/moves.js";
import { button, choice, field } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";

const SIGNS = { "": "None", "!!": "!!", "!": "!", "!?": "!?", "?!": "?!", "?": "?", "??": "??" };

/** The comment and the sign of the move on the board, and its place in the tree. */
export class NotesAid {
  element = h("div", { class: "stack" });
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
  }

  follow() {
    const study = this.#study;
    let { current, place } = study;
    const name = current && numbered(current);
    const comment = h("textarea", { rows: 5 }, study.comment);
    comment.addEventListener("input", () =>
      study.annotate({ do: "comment", text: comment.value }, place),
    );
    const promoter = button("Make the main line", async () => {
      await study.edit({ do: "promote" });
      place = study.place;
      promoter.disabled = place.every((choice) => choice === 0);
    });
    promoter.disabled = place.every((choice) => choice === 0);
    const remove = async () => {
      if (await confirmed(`Delete ${name} and all that follows it?`, "Delete"))
        await study.edit({ do: "delete" });
    };
    fill(
      this.element,
      h("h2", {}, name ?? "Before the first move"),
      field("Comment", comment),
      current && [
        choice("Sign", SIGNS, current.glyph, (sign) =>
          study.annotate({ do: "glyph", sign }, place),
        ),
        h("div", { class: "row" }, promoter, button("Delete from here", remove)),
      ],
    );
  }
}
