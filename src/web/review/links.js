// A set test as a link. Shared links must open for ever, with the numbers that they were made with.
//
//   #v=2&test=lessons/sigmoid:odds~9k2x,sigmoid/practice.py~p04a&n=2
//
// Each question has its name, with a # written as a colon, and after a ~ the code of its numbers.
// `n` comes last, so that a link which was cut short is noticed. Format 1 gave the place of a set of
// numbers instead of its code.

import { bank } from "./bank.js";
import { PLACES } from "./places.js";

/** @typedef {import("./bank.js").Dealt} Dealt */

/** @param {string} name */
const spelt = (name) => name.replace("#", ":");

/** @param {Dealt[]} test */
export function fragmentOf(test) {
  const listed = test.map(
    ({ question: { name, versions }, version }) => `${spelt(name)}~${versions[version]}`,
  );
  const text = encodeURI(listed.join(",")).replace(/[&+]/g, encodeURIComponent);
  return `v=2&test=${text}&n=${test.length}`;
}

/** The link's questions, and a word on how they differ from those that were set, or an Error.
 * @param {string} fragment */
export function testOf(fragment) {
  // Some mail programs percent-encode the whole of it.
  const fields = new URLSearchParams(
    fragment.includes("=") ? fragment : decodeURIComponent(fragment),
  );
  const format = Number(fields.get("v"));
  if (format > 2) throw new Error("it comes from a newer version of the course");
  const listed = (fields.get("test") ?? "").split(",").map((each) => /^(.+)~(\w+)$/.exec(each));
  if (listed.length !== Number(fields.get("n")) || listed.includes(null))
    throw new Error("it is damaged or cut short");
  const found = listed.flatMap((parts) => {
    const [, name, numbers] = parts ?? [];
    const question = bank.find((each) => spelt(each.name) === name);
    if (!question) return [];
    const codes = PLACES[name]?.split(" ") ?? question.versions;
    return { question, version: question.versions.indexOf(format > 1 ? numbers : codes[+numbers]) };
  });
  if (!found.length) throw new Error("none of its questions is in this course");
  const [gone, changed] = [listed.length - found.length, found.filter((d) => d.version < 0).length];
  const differences = [
    gone ? `This course no longer has ${gone} of its questions.` : "",
    changed ? `It cannot deal the numbers that were set for ${changed}, and deals others.` : "",
  ];
  const test = found.map(({ question, version }) => ({ question, version: Math.max(version, 0) }));
  return { test, differences: differences.join(" ").trim() };
}
