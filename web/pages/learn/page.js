/** @import { Page } from "../../app/router.js" */
import { showContents } from "./contents.js";
import { showLesson, showPractice } from "./lesson.js";

/** @param {Page} page */
export function open(page) {
  const [course, lesson, step] = page.path;
  if (!course || !lesson) return showContents(page, course);
  return lesson === "practice"
    ? showPractice(page, course, step)
    : showLesson(page, course, lesson, step);
}
