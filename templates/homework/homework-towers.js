// The towers that a pupil plays in order to find something out, and the cells that their games fill in.
import { GameBoard } from "./homework-game.js";
import { readMoves } from "./homework-moves.js";
import { boardPhrase, button, homework, tag } from "./homework-page.js";
import { isGivenAway } from "./homework-practice.js";
import { answerName } from "./homework-work.js";

/** @import {Play, Question} from "./homework-page.js" */
/** @import {Work} from "./homework-work.js" */

/** What a finished game writes into a question's fields. @param {Question} question @param {number} number @param {number} tower @param {string} moves @param {Work} work @returns {Record<string, string>} */
function entriesFor(question, number, tower, moves, work) {
  const count = readMoves(moves).length;
  /** @type {Record<string, string>} */
  const entries = {};
  let isRecorded = false;
  question.fields.forEach((field, index) => {
    if (!("tower" in field) || field.tower !== tower) return;
    const name = answerName(number, index);
    const old = work.get(name);
    if (field.input === "number") {
      if (!(Number(old) > 0 && Number(old) <= count)) entries[name] = `${count}`;
    } else if (field.attempt === null) {
      if (old === "" || readMoves(old).length > count) entries[name] = moves;
    } else if (old === "" && !isRecorded) [entries[name], isRecorded] = [moves, true];
  });
  return entries;
}

/** A game counts in every question that has its tower, so that nobody must play it twice. @param {Play} play @param {string} moves @param {Work} work @returns {void} */
function record(play, moves, work) {
  const entries = work.pupil.version.questions.map((place, index) => {
    const question = homework.questions[place];
    const tower = question.towers.findIndex((other) => JSON.stringify(other) === JSON.stringify(play));
    return isGivenAway(work, index + 1) ? {} : entriesFor(question, index + 1, tower, moves, work);
  });
  work.set(Object.assign({}, ...entries));
}

/** @param {Question} question @param {number} number @param {Work} work @returns {{element: HTMLElement, refresh: (isLocked: boolean) => void}} */
export function towersOf(question, number, work) {
  const sizes = question.towers.map(({ start }) => start.flat().length);
  const games = question.towers.map((play, tower) => {
    const onEnd = (/** @type {string} */ moves) => record(play, moves, work);
    return new GameBoard(play, work, `${number}.tower${sizes[tower]}`, { label: question.title, onEnd });
  });
  const choice = `_${number}.tower`;
  const buttons = sizes.map((size, tower) => button(`${size}`, () => work.set({ [choice]: `${tower}` })));
  const heading = boardPhrase(homework.boards[question.towers[0].board], "sizes");
  const chooser = tag(
    "div",
    { class: "buttons", role: "group", "aria-label": heading },
    tag("span", {}, heading),
    ...buttons,
  );
  chooser.hidden = sizes.length === 1;
  return {
    element: tag("div", { class: "towers" }, chooser, ...games.map(({ element }) => element)),
    refresh(isLocked) {
      const chosen = Math.min(Number(work.get(choice)) || 0, games.length - 1);
      games.forEach((game, tower) => {
        buttons[tower].setAttribute("aria-pressed", `${tower === chosen}`);
        game.element.hidden = tower !== chosen;
        game.refresh(isLocked);
      });
    },
  };
}
