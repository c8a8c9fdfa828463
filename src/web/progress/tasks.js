// What there is to do in the course, which the build lists.

import { SITE } from "../site.js";

/** A lesson is finished without its optional tasks.
 * @typedef {{ name: string, label: string, anchor: string, optional?: boolean }} Task */
/** @typedef {{ title: string, url: string, tasks: Task[] }} Lesson A lab is one too. */

/** @returns {Promise<Lesson[]>} */
export const lessons = () =>
  fetch(new URL("assets/tasks.json", SITE), { cache: "no-cache" }).then((sent) => sent.json());

/** @param {Task[]} tasks */
export const needed = (tasks) => tasks.filter(({ optional }) => !optional);
