// Numbers and formulas as pupils type them. The program's own reader agrees with this one.

/** @typedef {[bigint, bigint]} Fraction In its lowest terms, with a positive denominator. */
/**
 * @typedef {{number: Fraction, written: string} | {letter: string, place?: Formula} | {inBrackets: Formula}
 *   | {left: Formula, sign: string, right: Formula}} Formula An implied product has no sign.
 */

/** Before a bracket these multiply it, where any other letter names a sequence. */
const COUNTERS = "nk";
const LARGEST_EXPONENT = 128n;
const TOO_LARGE = 2n ** 127n;
/** @type {[RegExp, string][]} */
const PLAIN_SIGNS = [
  [/[−–—]/g, "-"],
  [/[×·⋅]/g, "*"],
  [/[÷⁄]/g, "/"],
  [/[{[]/g, "("],
  [/[}\]]/g, ")"],
  [/[’‘"“”]/g, "'"],
  [/\s/g, " "],
  [/\*\*/g, "^"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/→/g, "->"],
];
/** Groups of three digits make thousands, whichever sign parts them. Otherwise a point or a comma begins the decimals. */
const NUMBER = /^([1-9]\d{0,2}([ ,.'])\d{3}(?!\d)(?:\2\d{3}(?!\d))*|\d*)(?:[.,](\d+))?/;

/** The text in the signs of a keyboard. @param {string} text @returns {string} */
export function inPlainSigns(text) {
  const unraised = text.replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ᵏⁿ]+/g, "^($&)").replace(/[₀-₉₋₊₍₎ₖₙ]+/g, "_($&)");
  return PLAIN_SIGNS.reduce(
    (plain, [sign, key]) => plain.replace(sign, key),
    unraised.normalize("NFKC"),
  ).trim();
}

/** @param {bigint} number @returns {bigint} */
const magnitude = (number) => (number < 0n ? -number : number);

/** @param {bigint} top @param {bigint} bottom @returns {Fraction} */
function fraction(top, bottom) {
  let [divisor, rest] = [magnitude(top), magnitude(bottom)];
  if (rest === 0n || divisor >= TOO_LARGE || rest >= TOO_LARGE) throw new RangeError();
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return [(top / divisor) * (bottom < 0n ? -1n : 1n), magnitude(bottom) / divisor];
}

/** @param {Fraction} one @param {string} sign @param {Fraction} other @returns {Fraction} */
function apply([a, b], sign, [c, d]) {
  if (sign === "+" || sign === "-") return fraction(a * d + (sign === "+" ? c : -c) * b, b * d);
  if (sign === "/") return fraction(a * d, b * c);
  if (sign !== "^") return fraction(a * c, b * d);
  if (d !== 1n || magnitude(c) > LARGEST_EXPONENT) throw new RangeError();
  return c < 0n ? fraction(b ** -c, a ** -c) : fraction(a ** c, b ** c);
}

/** It reads what follows the last equals sign, and throws if it cannot. @param {string} text In plain signs. @returns {Formula} */
export function readFormula(text) {
  if (/[<>!]/.test(text)) throw new RangeError();
  let rest = text
    .slice(text.lastIndexOf("=") + 1)
    .replace(/[.; ]+$/, "")
    .toLowerCase();
  const next = () => (rest = rest.trimStart()).charAt(0);
  /** @param {string} signs @returns {string} */
  const take = (signs) => {
    const sign = next() !== "" && signs.includes(next()) ? next() : "";
    rest = rest.slice(sign.length);
    return sign;
  };
  /** @returns {Formula} */
  function sum() {
    let left = product();
    for (let sign = take("+-"); sign; sign = take("+-")) left = { left, sign, right: product() };
    return left;
  }
  /** @returns {Formula} */
  function product() {
    let left = power();
    while (/[(a-z*/]/.test(next())) {
      // Children write `2 x 15`.
      rest = rest.replace(/^x(?= *\d)/, "*");
      left = { left, sign: take("*/"), right: power() };
    }
    return left;
  }
  /** @returns {Formula} */
  function power() {
    const sign = take("+-");
    if (sign) return { left: { number: [0n, 1n], written: "" }, sign, right: power() };
    const left = atom();
    return take("^") ? { left, sign: "^", right: power() } : left;
  }
  /** @returns {Formula} */
  function atom() {
    if (take("(")) {
      const inBrackets = sum();
      if (!take(")")) throw new RangeError();
      return { inBrackets };
    }
    const letter = next();
    if (!/[a-z]/.test(letter)) return number();
    rest = rest.slice(1);
    if (/^\p{Alphabetic}/u.test(rest)) throw new RangeError();
    const isATerm = take("_") || (!COUNTERS.includes(letter) && rest.startsWith("("));
    return isATerm ? { letter, place: atom() } : { letter };
  }
  /** @returns {Formula} */
  function number() {
    const [written, whole, , decimals = ""] = NUMBER.exec(rest) ?? [""];
    if (written === "") throw new RangeError();
    rest = rest.slice(written.length);
    return {
      number: fraction(BigInt(whole.replace(/\D/g, "") + decimals), 10n ** BigInt(decimals.length)),
      written,
    };
  }
  const formula = sum();
  if (next() !== "") throw new RangeError();
  return formula;
}

/**
 * Its value in one `trial` of many, each of which gives the letters other values.
 * @param {Formula} formula @param {bigint} trial @param {Set<string>} symbols It notes its letters and terms here.
 * @returns {Fraction}
 */
export function valueOf(formula, trial, symbols) {
  if ("number" in formula) return formula.number;
  if ("inBrackets" in formula) return valueOf(formula.inBrackets, trial, symbols);
  if ("sign" in formula)
    return apply(valueOf(formula.left, trial, symbols), formula.sign, valueOf(formula.right, trial, symbols));
  const { letter } = formula;
  const [place, denominator] = formula.place ? valueOf(formula.place, trial, new Set()) : [trial, 1n];
  if (denominator !== 1n) throw new RangeError();
  symbols.add(formula.place ? `${letter}${place}` : letter);
  // Any numbers will do that follow no pattern which a pupil could write.
  const scattered = (((BigInt(letter.charCodeAt(0)) * 31n + place * 17n) ** 2n + trial * 7n) % 23n) + 2n;
  return [letter === COUNTERS[0] && !formula.place ? trial + 3n : scattered, 1n];
}
