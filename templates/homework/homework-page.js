// What the page was given: the homework, and its words.

/** @import {Stacks, Stage} from "./player-page.js" */
/**
 * @typedef {object} Board
 * @property {string} game
 * @property {string} rule
 * @property {boolean[][]} allowed By the peg that a piece leaves, then the one that it reaches.
 * @property {string[]} faces What each piece is called, by its number.
 * @property {{svg: string, stage: Stage}} view
 */
/**
 * @typedef {object} Play
 * @property {number} board
 * @property {Stacks} start
 * @property {Stacks[]} goals The game ends when each stack begins as it does in one of these.
 * @property {number} before The moves that the sheet has made already.
 * @property {number | null} limit It also ends after so many moves.
 */
/**
 * @typedef {{by: "value", answer: string} | {by: "code", answer: string} | {by: "words", answers: string[], areAll: boolean}
 *   | {by: "same", answer: string} | {by: "reach", ends: Stacks[], most: number, areAll: boolean} | {by: "teacher"}} Rule
 */
/**
 * @typedef {{input: "number", tower: number | null} | {input: "formula"} | {input: "words"}
 *   | {input: "choice", choices: string[], isAMenu: boolean} | {input: "position", board: number, start: Stacks, follows: boolean}
 *   | ({input: "game"} & Play) | {input: "record", tower: number, attempt: number | null}
 *   | {input: "explanation", lines: number, isCode: boolean}} Input
 */
/** @typedef {Input & {label: string, rule?: Rule, solution?: string}} Field Only a page that marks has rules, and only practice has solutions. */
/** @typedef {{title: string, html: string, fields: Field[], towers: Play[], hint: string | null}} Question */
/** @typedef {{code: string, name: string | null, form: string, frame: number, questions: number[]}} Version */
/**
 * @typedef {object} Homework A page of feedback has only its `pegs` and `boards`.
 * @property {string} title
 * @property {string[]} pegs What each peg is called.
 * @property {boolean} isPractice
 * @property {Version[]} versions
 * @property {string[]} frames
 * @property {Question[]} questions
 * @property {Board[]} boards
 */

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Homework} */
export const homework = JSON.parse(byId("hanoi-homework").textContent ?? "");

/** @param {HTMLElement | null} holder @param {string} name @param {Record<string, unknown>} values @returns {string} */
const filledIn = (holder, name, values) =>
  (holder?.dataset[name] ?? "").replace(/\{(\w+)\}/g, (whole, key) => String(values[key] ?? whole));

/** @param {string} name @param {Record<string, unknown>} [values] @returns {string} */
export const phrase = (name, values = {}) => filledIn(byId("words"), name, values);

/** A sentence about a board, with its game's nouns. @param {Board} board @param {string} name @param {Record<string, unknown>} [values] @returns {string} */
export function boardPhrase({ game, rule, faces }, name, values = {}) {
  const [piece, other] = [values.piece, values.other].map((number) => faces[Number(number)]);
  return filledIn(document.querySelector(`[data-board-words="${game} ${rule}"]`), name, {
    ...values,
    piece,
    other,
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} name @param {Record<string, string | number | boolean>} attributes False leaves one out.
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function tag(name, attributes, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== false) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => void} act @returns {HTMLButtonElement} */
export const button = (text, act) => Object.assign(tag("button", { type: "button" }, text), { onclick: act });

/** Markup that came from the teacher's templates, and never from a pupil. @param {string} html @returns {DocumentFragment} */
export const parsed = (html) =>
  Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** A screen reader would read a live region out again if its text were set again. @param {Element} element @param {string} text @returns {void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
