// Saving a lab as one script, made of the reader's own answers.

import { make } from "../make.js";
import { Feedback } from "./feedback.js";
import { run } from "./runner.js";
import { taskOf } from "./task.js";

for (const part of document.querySelectorAll(".script")) {
  const button = part.querySelector("button");
  if (!(part instanceof HTMLElement && button)) continue;
  const feedback = new Feedback(part);
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    feedback.begin();
    const report = await run(taskOf(part), feedback);
    button.ariaDisabled = null;
    if (!report.script) return feedback.end(report);
    const href = `data:text/x-python;charset=utf-8,${encodeURIComponent(report.script)}`;
    make("a", { href, download: button.value }).click();
    return feedback.end({ ...report, verdict: `Saved as \`${button.value}\`.`, right: true });
  });
}
