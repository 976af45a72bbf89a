// The player's board: which of its shapes is on show, and what it says to a screen reader.
import { byId, given, main, nameOf, now, words } from "./player-page.js";
import { BoardPicture } from "./player-picture.js";
import { faultOf, towerPeg } from "./player-rules.js";

/** @import {Game, Move, Stacks} from "./player-page.js" */

let board = new BoardPicture(
  /** @type {SVGSVGElement} */ (main.querySelector("#board")),
  given.views[0].stage,
);

/** @type {Map<Game["views"][0], BoardPicture>} */
const pictures = new Map([[given.views[0], board]]);

/** @param {Game["views"][0]} view @returns {BoardPicture} */
function pictureOf(view) {
  const parsed = () => document.createRange().createContextualFragment(view.svg ?? "");
  const picture =
    pictures.get(view) ??
    new BoardPicture(/** @type {SVGSVGElement} */ (parsed().querySelector("svg")), view.stage);
  pictures.set(view, picture);
  return picture;
}

/** Puts up the shape of board that best fills the room, and says whether that changed it. @returns {boolean} */
export function fitBoard() {
  const filled = now.game.views.map((view) => {
    const { width, height } = pictureOf(view).svg.viewBox.baseVal;
    return width * height * Math.min(main.clientWidth / width, main.clientHeight / height) ** 2;
  });
  const best = pictureOf(now.game.views[filled.indexOf(Math.max(...filled))]);
  if (best === board) return false;
  board.stop();
  board.svg.replaceWith(best.svg);
  best.drawn = board.drawn;
  board = best;
  return true;
}

/** @param {BoardPicture} picture @param {Stacks} stacks @param {boolean} showsRefusal @returns {void} */
function arrange(picture, stacks, showsRefusal) {
  picture.draw(stacks);
  const told = stacks.map((stack, peg) =>
    words("stack", {
      peg: nameOf(peg),
      pieces: stack.map((piece) => given.faces[piece] ?? piece).join(", ") || words("nothing"),
    }),
  );
  picture.svg.setAttribute("aria-label", told.join(" "));
  picture.part("refusal")?.setAttribute("display", showsRefusal ? "inline" : "none");
}

/** A flag stands over the one peg that the tower must reach, until it is there. @param {Stacks} stacks @param {boolean} [showsRefusal] @returns {void} */
export function drawBoard(stacks, showsRefusal = false) {
  arrange(board, stacks, showsRefusal);
  const { goals } = now.game.puzzle;
  const peg = goals.length === 1 ? towerPeg(goals[0]) : -1;
  if (peg >= 0 && towerPeg(stacks) !== peg) board.flag(peg, words("goal"));
}

/** Draws a position in another element, with the board's own shapes. @param {HTMLElement} holder @param {Stacks} stacks @returns {void} */
export function drawCopy(holder, stacks) {
  const copy = /** @type {SVGSVGElement} */ (board.svg.cloneNode(true));
  arrange(new BoardPicture(copy, board.stage), stacks, false);
  for (const part of copy.querySelectorAll("defs")) part.remove();
  for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
  holder.replaceChildren(copy);
  const { x, y, width, height } = copy.getBBox();
  if (width > 0) copy.setAttribute("viewBox", `${x - 2} ${y - 2} ${width + 4} ${height + 4}`);
}

/** @param {number} peg @returns {void} */
export function lift(peg) {
  const landings = [...board.drawn.keys()].filter((to) => !faultOf(now.game.puzzle, board.drawn, [peg, to]));
  board.lift(peg, landings);
}

/** Flies the piece that has just made a move. @param {Move} move @param {number} duration @param {boolean} [wasLifted] @returns {void} */
export const fly = (move, duration, wasLifted = false) => board.fly(move, duration, wasLifted);

/** Keeps a peg's free piece under the pointer. @param {number} peg @param {PointerEvent} event @returns {void} */
export const carry = (peg, event) => board.carry(board.freePiece(peg), event);

/** @param {PointerEvent} event @returns {number} */
export const nearestPeg = (event) => board.nearestPeg(event);

/** @param {PointerEvent} event @returns {boolean} */
export const isOverBoard = (event) => board.isUnder(event);

/** Outlines the pegs' buttons that a hint names. @param {number[]} pegs @returns {void} */
export function markPegs(pegs) {
  [...byId("pegs").children].forEach((button, peg) => button.classList.toggle("hinted", pegs.includes(peg)));
}
