// The sections that best answer a question.

import MiniSearch from "minisearch";
import { Language, wordsOf } from "./language.js";

/**
 * As lessonkit/overview/search.py writes it. `asked` are the questions that other pages send here.
 * @typedef {Record<"url" | "page" | "heading" | "teaches" | "defined" | "text" | "code", string> & { asked: string[] }} Section
 */
/** @typedef {{ section: Section, sentence: string, words: string[] }} Answer */

// How many times each field counts. They make one text, so that a word which is everywhere
// weighs little even in a heading.
const REPEATS = { teaches: 3, heading: 3, defined: 1, page: 1, text: 1, code: 1 };
const ASKED = 0.6; // what the nearest question adds
const MENTION = 0.75; // the weight of a section that no term and no question leads to
const SHOWN = 10;

export class Ranking {
  /** @param {{ names: string[][], sections: Section[] }} listed */
  constructor({ names, sections }) {
    this.sections = sections;
    const text = sections.map(({ url, ...fields }) => Object.values(fields).join(" ")).join(" ");
    this.language = new Language(names, text);
    this.index = new MiniSearch({
      fields: ["words"],
      storeFields: ["place", "isQuestion"],
      tokenize: (words) => this.language.tokens(wordsOf(words)).map(({ term }) => term),
      processTerm: (term) => term,
    });
    const entries = sections.flatMap((section, place) => {
      const fields = Object.entries(REPEATS).map(([field, times]) =>
        `${section[/** @type {keyof typeof REPEATS} */ (field)]} | `.repeat(times),
      );
      const asked = section.asked.map((words) => ({ words, place, isQuestion: true }));
      return [{ words: `${fields} ${section.asked}`, place, isQuestion: false }, ...asked];
    });
    this.index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  }

  /** A section scores by its own words, and by the nearest question that leads to it.
   * @param {string} typed @returns {Answer[]} */
  answers(typed) {
    const { language, sections } = this;
    const words = wordsOf(typed.slice(0, 300));
    const tokens = language.tokens(
      words.map((word, i) => language.spelt(word, i === words.length - 1)),
    );
    const weights = new Map(tokens.map(({ term, weight }) => [term, weight]));
    const terms = [...weights.keys()];
    const [own, asked] = [sections.map(() => 0), sections.map(() => 0)];
    const options = {
      tokenize: () => terms,
      boostTerm: (/** @type {string} */ term) => weights.get(term) ?? 1,
    };
    for (const { place, isQuestion, score, queryTerms } of this.index.search(typed, options)) {
      const scores = isQuestion ? asked : own;
      // MiniSearch multiplies by the number of terms that match, which favours long sections.
      scores[place] = Math.max(scores[place], score / queryTerms.length);
    }
    const idea = new Set(tokens.map((token) => token.words)).size === 1 ? terms[0] : "";
    /** Asked for one idea alone, the section that teaches it leads. @param {number} i */
    const teaches = (i) =>
      Number(sections[i].teaches.split(", ").includes(idea.replace("#", "") || "?"));
    const totals = sections.map((section, i) => {
      const isAnswer = section.teaches || section.asked.length;
      return (isAnswer ? 1 : MENTION) * own[i] + ASKED * asked[i];
    });
    const best = [...sections.keys()].filter((i) => totals[i]);
    best.sort((a, b) => teaches(b) - teaches(a) || totals[b] - totals[a]);
    return best.slice(0, SHOWN).map((i) => this.answer(sections[i], terms));
  }

  /** The section with its most telling sentence, and its words that match.
   * @param {Section} section @param {string[]} terms @returns {Answer} */
  answer(section, terms) {
    const sentences = section.text.split(/\n|(?<=[.?:]) (?=\p{Lu})/u).map((sentence) => {
      const tokens = this.language.tokens(wordsOf(sentence));
      return { sentence, found: tokens.filter(({ term }) => terms.includes(term)) };
    });
    const counts = sentences.map(({ found }) => new Set(found.map(({ term }) => term)).size);
    const words = sentences.flatMap(({ found }) => found.flatMap((token) => token.words));
    const { sentence } = sentences[counts.indexOf(Math.max(...counts))];
    return { section, sentence, words: [...new Set(words.map((word) => word.toLowerCase()))] };
  }
}
