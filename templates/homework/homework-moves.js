// Games and positions as they are kept: `ACAB` is two moves, and `3,2/1/` is a position.
import { homework } from "./homework-page.js";
import { firstIllegal, letterOf, positionAfter } from "./player-rules.js";

/** @import {Play} from "./homework-page.js" */
/** @import {Move, Puzzle, Stacks} from "./player-page.js" */

/** @param {Move[]} moves @returns {string} */
export const writeMoves = (moves) => moves.flat().map(letterOf).join("");

/** @param {string} text @returns {Move[]} */
export function readMoves(text) {
  /** @param {string} letter @returns {number} */
  const pegOf = (letter) => letter.charCodeAt(0) - letterOf(0).charCodeAt(0);
  return (text.match(/[A-Z]{2}/g) ?? []).map(([from, to]) => [pegOf(from), pegOf(to)]);
}

/** @param {Play} play @returns {Puzzle} */
export const puzzleOf = ({ board, start, goals }) => ({
  start,
  goals,
  allowed: homework.boards[board].allowed,
  header: "",
});

/** @param {Play} play @param {string} text @returns {Move[]} */
export function legalPart(play, text) {
  const moves = readMoves(text);
  const illegal = firstIllegal(puzzleOf(play), moves);
  return illegal < 0 ? moves : moves.slice(0, illegal);
}

/** Whether each stack begins as it does in one of the `ends`. @param {Stacks} stacks @param {Stacks[]} ends @returns {boolean} */
export const reaches = (stacks, ends) =>
  ends.some((end) => end.every((stack, peg) => stack.every((piece, level) => stacks[peg][level] === piece)));

/** @param {Play} play @param {Move[]} moves @returns {boolean} */
export const isOver = (play, moves) =>
  moves.length > 0 && (moves.length === play.limit || reaches(positionAfter(play.start, moves), play.goals));

/** @param {Stacks} stacks @returns {string} */
export const writePosition = (stacks) => stacks.map((stack) => stack.join(",")).join("/");

/** Null unless it has the pegs and the pieces of `like`. @param {string} text @param {Stacks} like @returns {Stacks | null} */
export function readPosition(text, like) {
  const stacks = text.split("/").map((stack) => stack.split(",").filter(Boolean).map(Number));
  const [pieces, wanted] = [stacks, like].map((all) => all.flat().sort().join());
  return stacks.length === like.length && pieces === wanted ? stacks : null;
}
