// The parts of prism-code-editor that the page uses. `pyodide.py` bundles them into one file.

import "prism-code-editor/layout.css";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";

export { createEditor } from "prism-code-editor";
export {
  defaultKeymap,
  editHistory,
  editorCommands,
  insertLineAndIndent,
  setIgnoreTab,
} from "prism-code-editor/commands";
