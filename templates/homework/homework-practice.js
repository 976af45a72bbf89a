// Practice: each answer is checked at once, and a hint comes before the solution.
import { judge } from "./homework-judge.js";
import { readPosition } from "./homework-moves.js";
import { button, homework, parsed, phrase, setText, tag } from "./homework-page.js";
import { newPicture, showPosition } from "./homework-picture.js";
import { answerName } from "./homework-work.js";

/** @import {Control} from "./homework-fields.js" */
/** @import {Field, Question} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */

/** A verdict is never told by its colour alone. @type {Record<string, string>} */
const VERDICT_SIGNS = { right: "✓", wrong: "✗", longer: "✗", unsure: "?" };

/** @param {number} number @returns {string} */
const helpName = (number) => `_${number}.help`;

/** Once its solution has been seen, a question's answers stay as they were. @param {Work} work @param {number} number @returns {boolean} */
export const isGivenAway = (work, number) => work.get(helpName(number)) === "solution";

/** @param {Field} field @returns {Node | null} */
function solutionOf(field) {
  if (field.input !== "position" || field.rule?.by !== "same")
    return field.solution ? parsed(field.solution) : null;
  const board = homework.boards[field.board];
  const picture = newPicture(board);
  showPosition(picture, board, readPosition(field.rule.answer, field.start) ?? field.start);
  return picture.svg;
}

/** @param {Question} question @param {number} number @param {Control[]} controls @param {Work} work @param {HTMLElement} section @returns {() => void} */
export function practise(question, number, controls, work, section) {
  const notes = controls.map(({ element }, index) => {
    const [field, isInline] = [question.fields[index], !element.matches("div, textarea")];
    const mark = tag("span", { class: isInline ? "verdict brief" : "verdict", role: "status" });
    const right = solutionOf(field);
    const solution = tag(
      "span",
      { class: isInline ? "solution" : "solution whole" },
      `${phrase("answer")} `,
      right ?? "",
    );
    if (element.matches("div")) element.append(mark, solution);
    else element.after(mark, solution);
    return { field, mark, solution, hasSolution: right !== null, name: answerName(number, index) };
  });
  const hint = tag(
    "p",
    { class: "hint", tabindex: -1 },
    tag("b", {}, `${phrase("hintGiven")} `),
    parsed(question.hint ?? ""),
  );
  const aside = tag("span", { class: "aside", tabindex: -1 });
  const hasHadHint = () => !question.hint || work.get(helpName(number)) !== "";
  const help = button("", () => {
    const isForTheHint = !hasHadHint();
    work.set({ [helpName(number)]: isForTheHint ? "hint" : "solution" });
    (isForTheHint ? hint : aside).focus();
  });
  // The second click of two would give the solution away.
  help.addEventListener(
    "click",
    (event) => void (event.detail > 1 && event.stopImmediatePropagation()),
    true,
  );
  section.append(hint, tag("p", { class: "buttons help" }, help, aside));
  return () => {
    const isShown = isGivenAway(work, number);
    notes.forEach(({ field, mark, solution, hasSolution, name }, index) => {
      const verdict = controls[index].isUnfinished?.() ? "empty" : judge(work.get(name), field, question);
      if (mark.dataset.verdict !== verdict) {
        const sign = VERDICT_SIGNS[verdict];
        mark.dataset.verdict = verdict;
        mark.replaceChildren(
          ...(sign ? [tag("b", { "aria-hidden": true }, sign), tag("span", {}, ` ${phrase(verdict)}`)] : []),
        );
      }
      solution.hidden = !isShown || !hasSolution || verdict === "right";
    });
    [hint.hidden, help.hidden] = [!question.hint || !hasHadHint(), isShown];
    setText(help, phrase(hasHadHint() ? "solution" : "hint"));
    setText(aside, hasHadHint() ? phrase(isShown ? "solutionShown" : "solutionLocks") : "");
  };
}
