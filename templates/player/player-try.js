// A pupil's own game.
import { drawBoard, fly, lift, markPegs } from "./player-board.js";
import { drawGraph } from "./player-graph.js";
import { keepProgress, progressIn } from "./player-memory.js";
import { announce, byId, given, nameOf, now, words } from "./player-page.js";
import { isOnShow } from "./player-panels.js";
import { showResult, showWin, wrongPeg } from "./player-result.js";
import { faultOf, isSolved, keyOf, positionAfter } from "./player-rules.js";
import { drawSizes } from "./player-sizes.js";
import { adviceAt } from "./player-solver.js";

/** @import {Attempt} from "./player-memory.js" */
/** @import {Move, Stacks} from "./player-page.js" */
/** @import {Aim} from "./player-solver.js" */

const LANDING_MS = 360;
const MOST_SHELVED = 10;

/** The peg whose piece is lifted. @type {{peg: number | null}} */
export const held = { peg: null };
/** The position of the last hint, and how many of its two steps have been given. */
let hinted = { key: "", steps: 0 };

/** @returns {Attempt} */
const attemptNow = () => progressIn(now.game).attempt;

/** @returns {boolean} */
const hasMoved = () => attemptNow().moves.length > 0;

/** @returns {Stacks} */
const stacksNow = () => positionAfter(now.game.puzzle.start, attemptNow().moves);

/** @returns {number} */
const hintSteps = () => (hinted.key === keyOf(stacksNow()) ? hinted.steps : 0);

/** @param {Move} move @param {Move[]} [earlier] The moves before it. @returns {Record<string, unknown>} */
function factsOf([from, to], earlier = attemptNow().moves) {
  const stacks = positionAfter(now.game.puzzle.start, earlier);
  return {
    piece: stacks[from].at(-1),
    other: stacks[to].at(-1),
    from: nameOf(from),
    to: nameOf(to),
    number: earlier.length + 1,
  };
}

/** @param {number} before @returns {void} */
function returnToDetour(before) {
  const { moves, hints } = attemptNow();
  const earlier = moves.slice(0, before);
  replaceAttempt({ moves: earlier, hints }, words("atDetour", factsOf(moves[before], earlier)));
}

/** Enters a won game in the table of best counts. @returns {boolean} Whether it is won. */
function scoreWin() {
  const [soFar, count] = [progressIn(now.game), attemptNow().moves.length];
  const isWon = count > 0 && isSolved(now.game.puzzle, stacksNow());
  if (isWon) soFar.best = Math.min(count, soFar.best ?? count);
  return isWon;
}

/** Redraws the game, and leaves the caption as it is. @returns {void} */
export function drawAttempt() {
  const [{ game }, { moves, hints }, stacks] = [now, attemptNow(), stacksNow()];
  const isWon = isSolved(game.puzzle, stacks);
  drawBoard(stacks);
  if (held.peg !== null) lift(held.peg);
  if (isOnShow("graph")) drawGraph(game, game.puzzle.start, moves);
  if (isWon) showWin(BigInt(moves.length), moves, returnToDetour);
  else showResult(wrongPeg(stacks));
  const isParHidden = game.par === null || (given.isForPupils && progressIn(game).best === null);
  const par = isParHidden ? [] : [words(game.proved ? "par" : "bestKnown", { par: game.par })];
  byId("count").textContent = [
    words("score", { number: moves.length }),
    ...par,
    ...(hints > 0 ? [words("hints", { number: hints })] : []),
  ].join(" · ");
  for (const id of ["restart", "save"]) byId(id).ariaDisabled = `${moves.length === 0}`;
  byId("undo").ariaDisabled =
    `${moves.length === 0 && held.peg === null && progressIn(game).shelf.length === 0}`;
  Object.assign(byId("hint"), {
    ariaDisabled: `${isWon}`,
    textContent: words(hintSteps() === 0 ? "hint" : "showMove"),
  });
  [...byId("pegs").children].forEach((button, peg) => (button.ariaPressed = `${peg === held.peg}`));
  drawSizes();
}

/** @param {string} message @param {boolean} [isRefusal] @returns {void} */
export function report(message, isRefusal = false) {
  keepProgress(now.game);
  markPegs([]);
  drawAttempt();
  announce(message, isRefusal);
}

/** @param {Move} move @param {boolean} wasDragged @returns {void} */
function land(move, wasDragged) {
  const [{ puzzle, par }, soFar, facts] = [now.game, progressIn(now.game), factsOf(move)];
  const fault = faultOf(puzzle, stacksNow(), move);
  if (fault) return report(words(fault, facts), true);
  const count = soFar.attempt.moves.push(move);
  const isWon = scoreWin();
  report(words("moved", facts) + (isWon ? ` ${words(`${count}` === par ? "solvedInPar" : "solved")}` : ""));
  if (!wasDragged) fly(move, LANDING_MS, true);
}

/** Lifts a piece from a peg, or lands the lifted one there. @param {number} peg @param {boolean} [wasDragged] @returns {void} */
export function choosePeg(peg, wasDragged = false) {
  const [from, stacks] = [held.peg, stacksNow()];
  if (from === null) {
    if (isSolved(now.game.puzzle, stacks)) return announce(words(hasMoved() ? "locked" : "solved"));
    if (stacks[peg].length === 0) return report(words("empty", factsOf([peg, peg])), true);
    held.peg = peg;
    drawAttempt();
    return announce(words("holding", factsOf([peg, peg])));
  }
  held.peg = null;
  if (from === peg) report(words("putBack", factsOf([peg, peg])));
  else land([from, peg], wasDragged);
}

/** Lifts a piece, or lands the lifted one on it. @param {number} piece @returns {void} */
export function choosePiece(piece) {
  const stacks = stacksNow();
  const peg = stacks.findIndex((stack) => stack.includes(piece));
  if (stacks[peg].at(-1) === piece) choosePeg(peg);
  else announce(words("covered", { piece }), true);
}

/** @returns {void} */
export function putBack() {
  if (held.peg !== null) choosePeg(held.peg);
}

/**
 * Begins another attempt. Undo brings the last one back, once the new one is down to `until` moves.
 * @param {Attempt} next @param {string} message @param {number} [until] @returns {void}
 */
export function replaceAttempt(next, message, until = next.moves.length) {
  const soFar = progressIn(now.game);
  if (soFar.attempt.moves.length > 0)
    soFar.shelf = [...soFar.shelf, { ...soFar.attempt, until }].slice(-MOST_SHELVED);
  [soFar.attempt, held.peg, hinted] = [next, null, { key: "", steps: 0 }];
  scoreWin();
  report(message);
}

/** @returns {void} */
export function restart() {
  if (attemptNow().moves.length > 0) replaceAttempt({ moves: [], hints: 0 }, words("restarted"));
}

/** @returns {void} */
export function undo() {
  if (held.peg !== null) return putBack();
  const soFar = progressIn(now.game);
  const left = soFar.shelf.at(-1);
  if (!left || soFar.attempt.moves.length > left.until)
    return report(words(soFar.attempt.moves.pop() ? "undone" : "invite"));
  soFar.shelf.pop();
  soFar.attempt = { moves: left.moves, hints: left.hints };
  report(words("restored"));
}

/** @param {Stacks} stacks @param {Aim} aim @returns {string} */
function sentenceFor(stacks, { piece, to }) {
  const facts = { piece, to: nameOf(to) };
  if ((stacks[to].at(-1) ?? piece) < piece && !stacks[to].includes(piece)) {
    return words(stacks[to].every((other) => other < piece) ? "hintEmpty" : "hintClear", facts);
  }
  return words(stacks.some((stack) => stack.at(-1) === piece) ? "hintFree" : "hintUncover", facts);
}

/** First what to aim for, then the move. @returns {void} */
export function giveHint() {
  const [stacks, steps] = [stacksNow(), hintSteps()];
  if (isSolved(now.game.puzzle, stacks)) return;
  held.peg = null;
  const advice = adviceAt(now.game, stacks);
  if (!advice) return report((!hasMoved() && words("hintNoneAtStart")) || words("hintNone"));
  if (steps < 2) attemptNow().hints += 1;
  hinted = { key: keyOf(stacks), steps: Math.min(2, steps + 1) };
  report(steps === 0 ? sentenceFor(stacks, advice.aim) : words("hintMove", factsOf(advice.move)));
  if (steps > 0) markPegs(advice.move);
}
