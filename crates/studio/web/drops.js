// A file that is dropped outside any box goes where its kind and the view suggest.
import { marksAClass, optionsOf } from "studio/calls.js";
import { toast } from "studio/dom.js";
import { ask } from "studio/engine.js";
import { take } from "studio/file-controls.js";
import { read, textOf } from "studio/files.js";
import { homeworkOptionOf } from "studio/homework-files.js";
import { OUTPUTS } from "studio/outputs.js";
import { change, currentOutput } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/files.js").Found} Found */
/** @typedef {import("studio/outputs.js").Output} Output */

/** @type {[RegExp, string][]} */
const BY_ENDING = [
  [/\.(ftl|css)$/i, "templates"],
  [/\.(png|jpe?g|gif|webp)$/i, "logo"],
  [/\.(ttf|otf|ttc)$/i, "font"],
  [/\.zip$/i, "lists"],
];
const TABLE = /\.(csv|tsv|xlsx?|ods)$/i;
/** A line of a typed class list. */
const NAMES = /^[\p{L}\p{M}\d\s.,;)’'-]{0,60}$/u;
/** Two initials in a class list could be taken for a move, but not this many. */
const A_LIST = 3;

/** @param {Output} output @param {string} option @returns {boolean} */
const takes = (output, option) => optionsOf(output).some(({ name }) => name === option);

/** @param {Found[]} found @param {Output} output @returns {Promise<string>} */
async function optionFor(found, output) {
  if (found.some(({ name }) => name.endsWith(".ftl")) || output.preview === "instructions")
    return "templates";
  if (marksAClass(output) || found.length !== 1 || (await homeworkOptionOf(found[0]))) return "lists";
  const byEnding = BY_ENDING.find(([ending]) => ending.test(found[0].name));
  if (byEnding) return byEnding[1];
  const moves = await read(found, []);
  if (found[0].name.endsWith(".html") && moves.some(({ bytes }) => textOf(bytes).includes("{%")))
    return "templates";
  const call = { job: "solve", format: null, options: {}, files: { moves } };
  const list = (await ask({ ...call, task: "survey" }, new AbortController().signal)).puzzle?.list;
  const isOnlyNames = moves.every(({ bytes }) =>
    textOf(bytes)
      .split(/\r?\n/)
      .every((line) => NAMES.test(line)),
  );
  const hasMoves = list && list.doubts.length === 0 && (list.solved || list.opening.length >= A_LIST);
  const couldBeAClass = takes(output, "roster") || (!list && (isOnlyNames || TABLE.test(found[0].name)));
  return !hasMoves && couldBeAClass ? "roster" : "moves";
}

/** @param {Promise<Found[]>} found @returns {Promise<void>} */
export async function takeAnywhere(found) {
  const output = currentOutput();
  // Only a folder, or too much, cannot be read. Its box says so, and has the chooser.
  const option = await found
    .then((found) => optionFor(found, output))
    .catch(() => (output.preview === "instructions" ? "templates" : "lists"));
  const isOnShow = option === "moves" || takes(output, option) || output.main.includes(option);
  const home = OUTPUTS.find(
    (other) => takes(other, option) && (option === "lists" || other.job === "worksheet"),
  );
  if (!isOnShow && home) change({ show: home.id });
  await take(option, found);
  if (option !== "lists") toast(say("dropped-as", { use: say(`option-${option}`) }));
}
