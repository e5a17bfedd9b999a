/** @import { Page } from "../../app/router.js" */
import { showContents } from "./contents.js";
import { showLesson, showPractice } from "./lesson.js";

/** @param {Page} page */
export function open(page) {
  const [game, lesson, step] = page.path;
  if (!game || !lesson) return showContents(page, game);
  return lesson === "practice"
    ? showPractice(page, game, step)
    : showLesson(page, game, lesson, step);
}
