// Python's indentation in a plain text box.
// It types with execCommand, the only way to change the text that keeps the undo history.

/** @param {HTMLTextAreaElement} box */
export function indents(box) {
  // Tab passes through a box that the reader has only tabbed into, or has left with Escape.
  let editing = false;
  /** @param {string} text */
  const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);
  const lineStart = () => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;

  box.addEventListener("blur", () => (editing = false));
  box.addEventListener("click", () => (editing = true));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") editing = false;
    else if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key)) editing = true;
    if (event.key !== "Tab" || !editing) return;

    event.preventDefault();
    const [start, end, empty] = [
      lineStart(),
      box.selectionEnd,
      box.selectionStart === box.selectionEnd,
    ];
    if (empty && !event.shiftKey) return void type("    ");
    const before = box.value.slice(start, end);
    const after = event.shiftKey
      ? before.replace(/^ {1,4}/gm, "")
      : before.replace(/^(?=.)/gm, "    ");
    if (after === before) return;
    box.setSelectionRange(start, end);
    type(after);
    if (!empty) box.setSelectionRange(start, start + after.length);
  });

  // A phone's keyboard sends no key codes, but it does send this.
  box.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
    const line = box.value.slice(lineStart(), box.selectionStart);
    const indent = (/^ */.exec(line)?.[0] ?? "") + (/^[^#]*:\s*$/.test(line) ? "    " : "");
    if (!indent) return;
    event.preventDefault();
    type(`\n${indent}`);
  });
}
