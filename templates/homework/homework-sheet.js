// One version of the sheet, with a control in the place of each blank.
import { chartFor } from "./homework-chart.js";
import { controlFor } from "./homework-fields.js";
import { writePosition } from "./homework-moves.js";
import { homework, parsed, tag } from "./homework-page.js";
import { isGivenAway, practise } from "./homework-practice.js";
import { towersOf } from "./homework-towers.js";
import { answerName } from "./homework-work.js";

/** @import {Control} from "./homework-fields.js" */
/** @import {Question} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */
/** @typedef {{element: Element, number: number, refresh: () => void, isAnswered: () => boolean}} Posed */

/** @param {Question} question @param {number} number @param {Work} work @returns {Posed} */
function pose(question, number, work) {
  const section = /** @type {HTMLElement} */ (
    document.importNode(parsed(question.html), true).firstElementChild
  );
  /** @type {Control[]} */
  const controls = [];
  section.querySelectorAll("[data-field]").forEach((place, index) => {
    controls.push(controlFor(question.fields[index], work, answerName(number, index), controls));
    place.replaceWith(controls[index].element);
  });
  // A board to play on shows its start, so a picture of that would be one too many.
  const starts = question.fields.flatMap((field) =>
    field.input === "game" ? writePosition(field.start) : [],
  );
  for (const start of starts)
    section.querySelector(`.beside > .figure > [data-board="${start}"]`)?.parentElement?.remove();
  const towers = question.towers.length > 0 ? towersOf(question, number, work) : null;
  const firstPlace = [...section.children].find((child) => child.contains(controls[0]?.element ?? null));
  if (towers && firstPlace?.matches("table, textarea")) firstPlace.before(towers.element);
  else if (towers) (firstPlace ?? section.lastElementChild)?.after(towers.element);
  const charts = [...section.querySelectorAll("table")]
    .filter((table) => table.matches(".plotted"))
    .map(chartFor);
  for (const wide of section.querySelectorAll("table, pre")) {
    const scroller = tag("div", { class: "wide", tabindex: wide.querySelector("input, select") ? false : 0 });
    wide.replaceWith(scroller);
    scroller.append(wide);
  }
  const check =
    homework.isPractice && controls.length > 0 ? practise(question, number, controls, work, section) : null;
  // A pupil who finds the shortest way at once needs no second try.
  const isNeeded = question.fields.map((field) => field.input !== "record" || field.attempt === null);
  /** @param {Control} control @param {number} index @returns {boolean} */
  const isDone = (control, index) =>
    !isNeeded[index] ||
    (work.get(answerName(number, index)).trim() !== "" &&
      (question.fields[index].input !== "game" || !control.isUnfinished?.()));
  return {
    element: section,
    number,
    isAnswered: () => controls.every(isDone),
    refresh() {
      for (const control of [...controls, towers]) control?.refresh(isGivenAway(work, number));
      for (const redraw of [...charts, check]) redraw?.();
    },
  };
}

/** Turns each table whose headings run along its top, if it does not fit. @returns {void} */
export function fitTables() {
  for (const table of document.querySelectorAll("table")) {
    const [holder, cells] = [table.parentElement, table.rows[0]?.cells];
    if (!holder?.matches(".wide") || !cells?.[1]?.matches("td")) continue;
    holder.classList.remove("turned");
    holder.classList.toggle("turned", holder.scrollWidth > holder.clientWidth + 1);
    holder.style.setProperty("--cells", `${cells.length}`);
  }
}

/** @param {HTMLElement} holder @param {Work} work @returns {Posed[]} */
export function layOutSheet(holder, work) {
  const { frame, questions } = work.pupil.version;
  const posed = questions.map((place, index) => pose(homework.questions[place], index + 1, work));
  holder.replaceChildren(parsed(homework.frames[frame]));
  holder.querySelector("[data-exercises]")?.replaceWith(...posed.map(({ element }) => element));
  for (const code of holder.querySelectorAll(":not(.wide) > pre")) code.setAttribute("tabindex", "0");
  return posed;
}
