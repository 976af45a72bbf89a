// What the page was given: its games, its words, and the markup of `player-parts.html`.

/** @typedef {number[][]} Stacks Each from its fixed end. */
/** @typedef {[number, number]} Move The pegs that a piece leaves and reaches. */
/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Stage Heights along a stack are in levels, one for each piece.
 * @property {Point[]} origins Where the first piece of each stack goes.
 * @property {number} rise The step from one level to the next.
 * @property {number} extent How many levels a piece covers.
 * @property {number} floor The level that a piece must pass to be free of its peg.
 * @property {number} clearance The levels between a flying piece and what it crosses.
 * @property {number} turn The radius of a route's corners.
 */
/** @typedef {{start: Stacks, goals: Stacks[], allowed: boolean[][], header: string}} Puzzle */
/**
 * @typedef {object} Game Counts are text, because they outgrow a script's numbers.
 * @property {{svg: string | null, stage: Stage}[]} views The board in several shapes. One with no `svg` is in the page.
 * @property {Puzzle} puzzle
 * @property {string[]} pegs What each peg is called.
 * @property {Stacks} opening The position before `moves`.
 * @property {string} before How many moves come before `moves`.
 * @property {string} total The legal moves in the whole game.
 * @property {string} listed The moves in its list, legal or not.
 * @property {string} moves Two digits a move.
 * @property {string | null} refusal Why the move after the last is illegal.
 * @property {string | null} par
 * @property {boolean} proved Whether nothing beats the par.
 * @property {string} best A way to make par, if the script may not find one.
 * @property {Move | null} recursion Where the tower goes, if the moves are the textbook's.
 * @property {boolean} hasGraph
 */
/**
 * @typedef {object} Extras
 * @property {Game[]} others The other sizes that a pupil may choose.
 * @property {string} parts
 * @property {string[]} panels
 * @property {string} call With {0} to {3} for n, from, to and spare.
 * @property {{lines: string[], baseMove: number | null, firstCall: number}} code
 * @property {boolean} hasHints
 * @property {boolean} isForPupils It has no Watch, and hides each par until its puzzle is solved.
 * @property {boolean} followsDevice
 * @property {boolean} isCards
 * @property {string[]} faces What each piece is called, by its number.
 */

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Game & Extras} */
export const given = JSON.parse(byId("game").textContent ?? "");

/** @param {Game} game @returns {number} */
export const sizeOf = (game) => game.puzzle.start.flat().length;

export const games = [given, ...given.others].sort((one, other) => sizeOf(one) - sizeOf(other));

/** @type {{game: Game, isTrying: boolean}} */
export const now = { game: given, isTrying: given.isForPupils };

/** @param {number} peg @returns {string} */
export const nameOf = (peg) => given.pegs[peg];

/** @param {string} name @param {Record<string, unknown>} [values] @returns {string} */
export function words(name, values = {}) {
  const sentence = byId("words").dataset[name] ?? byId("more-words").dataset[name] ?? "";
  /** @param {string} key @returns {unknown} */
  const valueOf = (key) =>
    (["piece", "other"].includes(key) && given.faces[Number(values[key])]) || values[key];
  return sentence.replace(/\{(\w+)\}/g, (whole, key) => String(valueOf(key) ?? whole)).trim();
}

/** @param {string} text @param {boolean} [isRefusal] @returns {void} */
export function announce(text, isRefusal = false) {
  byId("status").textContent = text;
  byId("status").classList.toggle("refused", isRefusal);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children @returns {SVGElement} */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** What holds the board. */
export const main = /** @type {HTMLElement} */ (document.querySelector("#board")?.parentElement);

// The parts come this way so that they also reach a teacher's copy of `player.html` that is older than they are.
document.body.insertAdjacentHTML("beforeend", given.parts);
document.body.classList.add("with-parts");
main.before(byId("task"), byId("table"));
byId("table").prepend(main);
main.append(byId("ending"));
byId("try").after(byId("help"));
byId("undo").after(byId("hint"));
byId("save").after(byId("open"), byId("restart"));
