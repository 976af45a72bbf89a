// A copy of the player's board, for one place in a page.
import { boardPhrase, homework, parsed } from "./homework-page.js";
import { BoardPicture } from "./player-picture.js";

/** @import {Board} from "./homework-page.js" */
/** @import {Stacks} from "./player-page.js" */

/** In ems, for each unit of a board's drawing. */
const BOARD_SCALE = 0.05;

/** The boards whose glyphs are in the page. @type {Set<Board>} */
const defined = new Set();

/** @param {Board} board @returns {BoardPicture} */
export function newPicture(board) {
  const svg = /** @type {SVGSVGElement} */ (
    document.importNode(parsed(board.view.svg), true).querySelector("svg")
  );
  const glyphs = svg.querySelector("defs");
  glyphs?.remove();
  if (glyphs && !defined.has(board)) document.querySelector("body > svg")?.append(glyphs);
  defined.add(board);
  svg.style.width = `${svg.viewBox.baseVal.width * BOARD_SCALE}em`;
  return new BoardPicture(svg, board.view.stage);
}

/** @param {Board} board @param {Stacks} stacks @returns {string} */
export function inWords(board, stacks) {
  /** @param {number[]} stack @returns {string} */
  const listed = (stack) =>
    stack.map((piece) => board.faces[piece]).join(", ") || boardPhrase(board, "nothing");
  return stacks
    .map((stack, peg) => boardPhrase(board, "stack", { peg: homework.pegs[peg], pieces: listed(stack) }))
    .join(" ");
}

/** @param {BoardPicture} picture @param {Board} board @param {Stacks} stacks @returns {void} */
export function showPosition(picture, board, stacks) {
  picture.draw(stacks);
  picture.svg.setAttribute("aria-label", inWords(board, stacks));
}
