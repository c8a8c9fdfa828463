// What Python is handed for a run: the reader's files and, in a lab, its data and its earlier steps.

/** As the grader's steps.py has it.
 * @typedef {{ label: string, code: string, tags?: string[], checks?: string, solution?: string, solved?: boolean }} Step */
/** @typedef {{ step?: Step, earlier: Step[], files: Map<string, Blob> }} Task */

const MAX_MEGABYTES = 10;

/** What each editor holds now. @type {Map<Element, () => { code: string, solved: boolean }>} */
export const editors = new Map();
/** They stay in this tab, until it is closed or reloaded. @type {Map<string, Blob>} */
const added = new Map();

/** Keep a file for every later run, and say what became of it. @param {File} file */
export async function add(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    return `\`${file.name}\` is larger than ${MAX_MEGABYTES} MB. Keep fewer rows.`;
  added.set(file.name, new Blob([await file.arrayBuffer()])); // as it is now, whatever becomes of it
  return `Code on this page can now read \`${JSON.stringify(file.name)}\`. It is sent nowhere.`;
}

/** The steps of a lab that stand above a part of it. @param {HTMLElement} part */
export function stepsAbove(part) {
  const every = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-step]")]);
  const isInLab = part.matches("[data-step], .script");
  return every.filter(
    (step) => isInLab && step.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** @param {HTMLElement} part @returns {Step} */
function stepOf(part) {
  const { step: label = "", tags = "", checks, solution } = part.dataset;
  const now = editors.get(part)?.() ?? { code: part.querySelector("code")?.textContent ?? "" };
  return { label, tags: tags.split(" "), checks, solution, ...now };
}

/** @param {HTMLElement} part An editor, or else the end of a lab. @returns {Promise<Task>} */
export async function taskOf(part) {
  const task = { step: editors.has(part) ? stepOf(part) : undefined };
  const earlier = stepsAbove(part).map(stepOf);
  const files = new Map();
  for (const address of part.dataset.files?.split(" ") ?? []) {
    const response = await fetch(address).catch(() => null); // Python will say that it has none
    const name = decodeURIComponent(address.replace(/.*\//, ""));
    if (response?.ok) files.set(name, await response.blob());
  }
  return { ...task, earlier, files: new Map([...files, ...added]) };
}
