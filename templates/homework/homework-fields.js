// The control for each kind of field.
import { GameBoard } from "./homework-game.js";
import { isOver, readMoves } from "./homework-moves.js";
import { phrase, setText, tag } from "./homework-page.js";
import { PositionBoard } from "./homework-position.js";
import { explanationField, lineField } from "./homework-typing.js";

/** @import {Field} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */
/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(isLocked: boolean) => void} refresh Shows the answer as it is now.
 * @property {() => boolean} [isUnfinished] It is too soon to judge it.
 */

/** @param {Field & {input: "choice"}} field @param {Work} work @param {string} name @returns {Control} */
function menuField({ label, choices }, work, name) {
  const options = choices.map((text, place) => tag("option", { value: place }, text));
  const menu = tag(
    "select",
    { "aria-label": label },
    tag("option", { value: "", "aria-label": phrase("choose") }, "?"),
    ...options,
  );
  menu.addEventListener("change", () => work.set({ [name]: menu.value }));
  return {
    element: menu,
    refresh: (isLocked) => void Object.assign(menu, { value: work.get(name), disabled: isLocked }),
  };
}

/** @param {Field & {input: "choice"}} field @param {Work} work @param {string} name @returns {Control} */
function choiceField({ label, choices }, work, name) {
  const radios = choices.map((_, place) => tag("input", { type: "radio", name, value: place }));
  for (const radio of radios) radio.addEventListener("change", () => work.set({ [name]: radio.value }));
  const labels = radios.map((radio, place) => tag("label", {}, radio, choices[place]));
  return {
    element: tag("span", { class: "choices", role: "radiogroup", "aria-label": label }, ...labels),
    refresh: (isLocked) =>
      radios.forEach((radio) =>
        Object.assign(radio, { checked: radio.value === work.get(name), disabled: isLocked }),
      ),
  };
}

/** The length of one of the pupil's games. @param {Work} work @param {string} name @returns {Control} */
function recordField(work, name) {
  const element = tag("b", { class: "record" });
  return { element, refresh: () => setText(element, `${readMoves(work.get(name)).length || "–"}`) };
}

/** @param {Field} field @param {Work} work @param {string} name @param {Control[]} earlier Those of the same question. @returns {Control} */
export function controlFor(field, work, name, earlier) {
  switch (field.input) {
    case "choice":
      return (field.isAMenu ? menuField : choiceField)(field, work, name);
    case "explanation":
      return explanationField(field, work, name);
    case "record":
      return recordField(work, name);
    case "position": {
      const before = earlier.findLast((control) => control instanceof PositionBoard);
      return new PositionBoard(field, work, name, field.follows ? (before ?? null) : null);
    }
    case "game": {
      const isUnfinished = () => !isOver(field, readMoves(work.get(name)));
      return Object.assign(new GameBoard(field, work, name, { label: field.label }), { isUnfinished });
    }
    default:
      return lineField(field, work, name);
  }
}
