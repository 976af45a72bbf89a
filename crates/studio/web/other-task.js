// A list marked against the wrong puzzle would fail, so the studio looks at what it does solve.
import { currentGame, downloadCall, languageOption, marksAClass, standsAlone } from "studio/calls.js";
import { button, make } from "studio/dom.js";
import { ask } from "studio/engine.js";
import { READING, unlessUsual } from "studio/schema.js";
import { change, files, KEEPS_TASK, keyOf, settings } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/engine.js").Puzzle} Puzzle */
/** @typedef {import("studio/outputs.js").Output} Output */

/** @param {Puzzle} puzzle @returns {Record<string, string>} The settings that choose it. */
const settingsOf = ({ game, pieces, pegs, rule, start_text, goal_text }) => ({
  game: unlessUsual("game", game),
  discs: `${pieces}`,
  pegs: unlessUsual("pegs", pegs.length),
  rule: unlessUsual("rule", rule),
  start: start_text,
  goal: goal_text,
  seed: "",
  par: "",
});

/** @param {Puzzle} a @param {Puzzle} b @returns {boolean} */
const isSame = (a, b) =>
  JSON.stringify(a.start) === JSON.stringify(b.start) &&
  a.rule === b.rule &&
  (a.goal_text === b.goal_text || b.goal_text === "any");

/**
 * The puzzle that a list is of, when nobody says.
 * @param {import("studio/engine.js").NamedBytes} list @param {Output} output @param {AbortSignal} signal
 * @returns {Promise<Puzzle | null>}
 */
async function puzzleOf(list, output, signal) {
  const options = languageOption();
  for (const name of ["rule", "peg-names", ...READING]) {
    const value = settings.get(keyOf(output, name));
    if (value !== undefined) options[name] = value;
  }
  if (currentGame() === "trilogic") options.game = "trilogic";
  return (
    await ask({ job: "solve", format: null, options, files: { moves: [list] }, task: "survey" }, signal)
  ).puzzle;
}

/**
 * A sentence and a button, if the class or the move list fits another puzzle than the task.
 * @param {Output} output @param {Puzzle | null} task None if the list does not fit the task at all.
 * @param {AbortSignal} signal @returns {Promise<HTMLElement[]>}
 */
export async function offerOfAnotherTask(output, task, signal) {
  const list = files.get("moves")?.[0];
  /** @param {Puzzle | null} other @param {string} text @param {string} label @returns {HTMLElement[]} */
  const offer = (other, text, label) =>
    other && !(task && isSame(other, task))
      ? [make("p", {}, text), button(label, () => change(settingsOf(other)))]
      : [];
  if (marksAClass(output)) {
    if (!task || standsAlone(output) || !files.has("lists") || settings.has(keyOf(output, "own-task")))
      return [];
    const other = (await ask({ ...downloadCall(output), task: "survey" }, signal)).puzzle;
    return offer(other, say("other-task", { puzzle: other?.summary ?? "" }), say("use-other-task"));
  }
  if (!list || !settings.has(KEEPS_TASK) || output.standsAlone || task?.list?.solved) return [];
  const other = await puzzleOf(list, output, signal);
  // A list that merely stops short fits a smaller puzzle no better.
  const isLegalOnlyThere = task?.list?.refused !== null && other?.list?.refused === null;
  if (!other?.list?.solved && !isLegalOnlyThere && other?.rule === task?.rule) return [];
  return offer(other, say("other-puzzle", { puzzle: other?.summary ?? "" }), say("use-other-puzzle"));
}
