// Whether an answer is right, for practice and for a site's own score. A hand-in is marked by the program, which judges alike.
import { inPlainSigns, readFormula, valueOf } from "./homework-formula.js";
import { legalPart, reaches } from "./homework-moves.js";
import { positionAfter } from "./player-rules.js";

/** @import {Field, Play, Question} from "./homework-page.js" */
/** @typedef {"right" | "longer" | "wrong" | "empty" | "unsure" | "explained" | "unmarked"} Verdict */

/** Two formulas are equal if they agree for this many sets of values. */
const TRIALS = 8n;
/** What a game in the fewest moves is worth. A longer game earns one mark. */
const MARKS_FOR_A_GAME = 2;

/** `15 moves` is 15. @param {string} text @returns {string} */
export function withoutAUnit(text) {
  const number = text.replace(/[\p{Alphabetic} .]+$/u, "");
  return /\p{Alphabetic}{2}/u.test(text.slice(number.length)) && /[\d)]$/.test(number) ? number : text;
}

/** @param {string} text @returns {string} */
const withoutSpaces = (text) =>
  inPlainSigns(text)
    .replaceAll(" ", "")
    .replace(/[.;:]+$/, "");

/** @param {string} typed @param {string} answer @returns {Verdict} */
function judgeValue(typed, answer) {
  if (inPlainSigns(typed) === inPlainSigns(answer)) return "right";
  const [theirSymbols, ourSymbols] = [new Set(), new Set()];
  let isEqual = true;
  try {
    const [theirs, ours] = [
      readFormula(withoutAUnit(inPlainSigns(typed))),
      readFormula(inPlainSigns(answer)),
    ];
    for (let trial = 0n; trial < TRIALS; trial++) {
      if (`${valueOf(theirs, trial, theirSymbols)}` !== `${valueOf(ours, trial, ourSymbols)}`)
        isEqual = false;
    }
  } catch {
    return "unsure";
  }
  if (isEqual) return "right";
  // With other letters or other terms, it may be right in a way that the key does not know.
  const [theirs, ours] = [theirSymbols, ourSymbols].map((symbols) => [...symbols].sort().join());
  return theirs === "" || theirs === ours ? "wrong" : "unsure";
}

/** @param {string} typed @param {string[]} answers @param {boolean} areAll @returns {Verdict} */
function judgeWords(typed, answers, areAll) {
  // A list of pegs may have commas or arrows in it.
  const essence = (/** @type {string} */ text) =>
    withoutSpaces(text)
      .toLowerCase()
      .replace(/[^\p{Alphabetic}\p{N}]/gu, areAll ? "" : "$&");
  if (answers.map(essence).includes(essence(typed))) return "right";
  return areAll ? "wrong" : "unsure";
}

/** Its words, numbers and signs, without the separators, which a bound may have between its thousands. @param {string} line @returns {string[]} */
const partsOfCode = (line) =>
  inPlainSigns(line)
    .replace(/\b\d+([ ,.;:]+\d+)+\b/g, (number) => number.replace(/\D/g, ""))
    .match(/[\p{Alphabetic}\p{N}]+|[^ ,.;:]/gu) ?? [];

/** @param {string} typed @param {string} answer @returns {Verdict} */
function judgeCode(typed, answer) {
  const [theirs, ours] = [typed, answer].map(partsOfCode);
  if (theirs.join(" ") === ours.join(" ")) return "right";
  return theirs.sort().join(" ") === ours.sort().join(" ") ? "wrong" : "unsure";
}

/** The game that a field's answer is the moves of. @param {Field} field @param {Question} question @returns {Play | null} */
export function playOf(field, question) {
  if (field.input === "record") return question.towers[field.tower];
  return field.input === "game" ? field : null;
}

/** @param {string} answer @param {Field} field @param {Question} question @returns {Verdict} */
export function judge(answer, field, question) {
  const [{ rule }, play] = [field, playOf(field, question)];
  if (!rule) return "unmarked";
  if (answer.trim() === "") return "empty";
  if (rule.by === "teacher") return "explained";
  if (rule.by === "value") return judgeValue(answer, rule.answer);
  if (rule.by === "code") return judgeCode(answer, rule.answer);
  if (rule.by === "words") return judgeWords(answer, rule.answers, rule.areAll);
  if (rule.by === "same") return answer === rule.answer ? "right" : "wrong";
  const moves = play ? legalPart(play, answer) : [];
  if (!play || moves.length * 2 !== answer.length) return "wrong";
  if (reaches(positionAfter(play.start, moves), rule.ends))
    return moves.length <= rule.most ? "right" : "longer";
  return !rule.areAll && moves.length === rule.most ? "unsure" : "wrong";
}

/** The marks that a verdict earns, and the most that the field can. An explanation counts for neither. @param {Verdict} verdict @param {Field} field @returns {[number, number]} */
export function marksFor(verdict, { rule }) {
  if (!rule || rule.by === "teacher") return [0, 0];
  const most = rule.by === "reach" ? MARKS_FOR_A_GAME : 1;
  return [verdict === "right" ? most : Number(verdict === "longer"), most];
}
