// Numbers as people type them.

const DIGITS = String.raw`\d[\d.,' ]*?|[.,]\d+`;
const NUMBER = new RegExp(
  [
    String.raw`^(?:\p{L}[\p{L}\d_']* *[=≈≃]|[=≈≃~]|about|around|roughly|approx(?:\.|imately)?)? *`,
    "(?<sign>[-+]?) *",
    String.raw`(?:(?<whole>\d+) +(?=\d+ */))?`, // the 1 of 1 1/2
    `(?<top>${DIGITS})`,
    String.raw`(?:e(?<power>[-+]?\d+)| *[x×*] *10\^(?<tens>[-+]?\d+))?`,
    `(?: */ *(?<bottom>-?(?:${DIGITS})))?`,
    " *(?<scale>%|per ?cent|k|thousand|million)?$",
  ].join(""),
  "u",
);
/** @type {Record<string, number>} */
const FACTORS = { "%": 0.01, percent: 0.01, "per cent": 0.01, k: 1e3, thousand: 1e3, million: 1e6 };

/** @type {Record<string, string>} The other ways to write a unit, as patterns. */
const SPELT = {
  mm: "millimet(?:re|er)",
  cm: "centimet(?:re|er)",
  m: "met(?:re|er)",
  km: "kilomet(?:re|er)",
  g: "gram(?:me)?",
  kg: "kilo(?:gram(?:me)?)?",
  year: "yr|years? old",
};

/**
 * Each number that the whole text could mean, the likeliest first. "0,5", "x = 1/2" and "≈ 50%"
 * all give [0.5], and "2,000" gives [2000, 2].
 * @param {string} text @param {string[]} units The only words that may follow the number, as one
 * or as many, and as a symbol or in full.
 */
export function readings(text, units = []) {
  if (text.length > 100) return [];
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, "^$&") // or 3² would become 32
    .replace(/[₀-₉]+/g, "_$&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]|minus/g, "-")
    .replace("⁄", "/")
    .replaceAll("’", "'")
    .replace(/\.?\s*$/, "");
  const bare = [plain, ...units.map((unit) => plain.replace(spellings(unit), ""))];
  const found = bare.map((each) => NUMBER.exec(each.trim())?.groups).findLast(Boolean);
  if (!found) return [];
  const { sign, whole = 0, top, power, tens, bottom = "1", scale } = found;
  const factor = (sign === "-" ? -1 : 1) * (FACTORS[scale] ?? 1);
  const size = 10 ** Number(power ?? tens ?? 0);
  return decimals(top)
    .flatMap((above) => decimals(bottom).map((below) => Number(whole) + (above * size) / below))
    .map((number) => factor * number)
    .filter(Number.isFinite);
}

/** What matches a unit at the end of an answer. @param {string} unit */
function spellings(unit) {
  const one = unit.toLowerCase().replace(/(?<=..)s$/, "");
  const same = Object.entries(SPELT).find((ways) => RegExp(`^(${ways.join("|")})$`).test(one));
  return RegExp(`(?:${same?.join("|") ?? one.replace(/\W/g, "\\$&")})s?$`);
}

/** The readings of digits that hold points, commas or spaces. @param {string} digits */
function decimals(digits) {
  const simple = /^-?\d*[.,]?\d*$/.test(digits) ? [Number(digits.replace(",", "."))] : [];
  const grouped = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(digits);
  if (!grouped) return simple;
  const large = Number(`${grouped[1].replace(/\D/g, "")}.${grouped[3] ?? ""}`);
  return grouped[2] === "." ? [...simple, large] : [large, ...simple];
}
