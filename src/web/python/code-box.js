// The box that a reader types Python in. prism-code-editor does the highlighting and indenting.

import { createEditor } from "prism-code-editor";
import * as prism from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";

/** @param {HTMLElement} place @param {string} value @param {() => void} run */
export function codeBox(place, value, run) {
  const box = createEditor(
    place,
    { language: "python", value, tabSize: 4 }, // long lines scroll: wrapped, they lose their indent
    prism.editorCommands(prism.defaultKeymap, []), // with no brackets closed for the reader
    prism.editHistory(),
  );
  const { textarea } = box;
  textarea.setAttribute("aria-label", "Python code");
  textarea.setAttribute("autocorrect", "off");

  // Tab passes through a box that the reader has only tabbed into, or has left with Escape.
  textarea.addEventListener("focus", () => prism.setIgnoreTab(true));
  textarea.addEventListener("click", () => prism.setIgnoreTab(false));
  box.keyCommandMap.Escape = () => void prism.setIgnoreTab(true);
  place.addEventListener(
    "keydown",
    (event) => {
      if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key))
        prism.setIgnoreTab(false);
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    },
    true,
  );
  // Some phones' keyboards send no key codes, but they do send this.
  textarea.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
    if (prism.insertLineAndIndent(box)) event.preventDefault();
  });
  return box;
}
