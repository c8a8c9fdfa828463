// From a sentence to the terms that are searched for. All the names of one idea give one term.

import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

/** `words` are those that it came from, as they were written. @typedef {{ term: string, words: string[], weight: number }} Token */

const COMMON = new Set(
  `a about actually after all also am an and any are as at be been being between but by can could did do
  does doing done dont each even ever exactly for from get gets getting give gives got had has have help
  here how i if im in instead into is isnt it its just me mean means much must my need no not of on one
  only or our out please really s should so some someone still such t than that the their them then there
  these they this those to too up us use used using very vs versus want was we were what whats when where
  whether which while who why will with would you your
  always anyone better correct correctly difference else everything example explain explanation good happen
  happens intuition intuitively keep know like look looks make makes many matter maths meaning ok okay
  possible really say says simple something tell thing things think trying understand way work works`.split(
    /\s+/,
  ),
);

/** Each word, with `camelCase` and `snake_case` taken apart. @param {string} text */
export const wordsOf = (text) =>
  text
    .replace(/(?<=\p{L})['’](?=\p{L})/gu, "")
    .match(/\p{Lu}?\p{Ll}+\d*|\p{Lu}+\d*(?!\p{Ll})|\d+(\.\d+)?/gu) ?? [];

/** Its stem. That of "normalise" is that of "normalize", and is not "normal". @param {string} word */
function stem(word) {
  const verb = /^(.{4,})i[sz](e[sd]?|ing|ation)$/.exec(word.toLowerCase());
  return verb ? `${verb[1]}iz` : stemmer(word);
}

export class Language {
  /** @param {string[][]} names Those of each idea in the glossary. @param {string} text All the course's. */
  constructor(names, text) {
    /** @type {Map<string, string>} */
    this.stems = new Map();
    /** @type {Map<string, number>} */
    this.counts = new Map();
    for (const word of wordsOf(`${text} ${names}`).map((each) => each.toLowerCase()))
      this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
    /** @type {Map<string, string>} Each name's stems, and its idea. */
    this.ideas = new Map();
    for (const [first, ...others] of names)
      for (const name of [first, ...others]) this.ideas.set(this.key(wordsOf(name)), `#${first}`);
    this.longest = Math.max(1, ...[...this.ideas.keys()].map((key) => key.split(" ").length));
    this.known = new Set([...this.counts.keys()].map((word) => this.key([word])));
    this.dictionary = new MiniSearch({ fields: ["id"] });
    this.dictionary.addAll([...this.counts.keys()].map((id) => ({ id })));
  }

  /** @param {string[]} words */
  key(words) {
    for (const word of words) if (!this.stems.has(word)) this.stems.set(word, stem(word));
    return words.map((word) => this.stems.get(word)).join(" ");
  }

  /** The course's nearest word, for one that is misspelt or is still being typed.
   * @param {string} word @param {boolean} isLast */
  spelt(word, isLast) {
    const lower = word.toLowerCase();
    if (COMMON.has(lower) || this.known.has(this.key([word])) || /\d/.test(word)) return word;
    const fuzzy = word.length < 5 ? 0 : word.length < 8 ? 1 : 2;
    const swaps = [...lower].map(
      (_, i) => lower.slice(0, i) + (lower[i + 1] ?? "") + lower[i] + lower.slice(i + 2),
    );
    const [near] = this.dictionary.search(lower, {
      fuzzy,
      prefix: isLast && word.length > 2,
      boostDocument: (id) => Math.log(9 + (this.counts.get(id) ?? 0)),
      filter: ({ id }) => id[0] === lower[0],
    });
    return swaps.find((each) => this.counts.has(each)) ?? near?.id ?? word;
  }

  /** A name gives its idea, and also itself, so that the very name counts for more.
   * @param {string[]} words @returns {Token[]} */
  tokens(words) {
    const found = [];
    for (let i = 0; i < words.length; ) {
      let run = words.slice(i, i + this.longest);
      while (run.length > 1 && !this.ideas.has(this.key(run))) run = run.slice(0, -1);
      const [term, idea] = [this.key(run), this.ideas.get(this.key(run))];
      if (idea) found.push({ term: idea, words: run, weight: 0.7 });
      if (idea || !COMMON.has(run[0].toLowerCase()))
        found.push({ term, words: run, weight: idea ? 0.4 : 1 });
      i += run.length;
    }
    return found;
  }
}
