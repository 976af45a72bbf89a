// From the settings to a call of the engine.
import { currentLanguage } from "studio/language.js";
import { STILLS } from "studio/outputs.js";
import {
  classOptionOf,
  folderOptionOf,
  optionOf,
  PUZZLE,
  READING,
  schema,
  takesFiles,
  usualOf,
} from "studio/schema.js";
import { files, formatOf, KEEPS_TASK, keyOf, settings, surveyed } from "studio/state.js";

/** @typedef {import("studio/engine.js").Call} Call */
/** @typedef {import("studio/outputs.js").Output} Output */
/** @typedef {import("studio/schema.js").Option} Option */

/** The studio opens on a fuller tower than the command line's three discs. Addresses rely on this. */
const USUAL_DISCS = "4";
const LONGEST_TITLE_IN_A_NAME = 40;

/** @param {string} text @returns {boolean} */
export const isPosition = (text) => /[/,;]/.test(text);
/** @param {number} peg @returns {string} */
export const letterOf = (peg) => String.fromCharCode(65 + peg);
/** @returns {string} */
export const currentGame = () => settings.get("game") ?? usualOf("game");
/** @param {Output} output @returns {boolean} */
export const marksAClass = (output) => classOptionOf(output.job) !== undefined;

/**
 * The puzzle's options, with the studio's own defaults.
 * @param {Output} output
 * @param {boolean} withList The call has the move list.
 * @returns {Map<string, string>}
 */
function puzzleOptions(output, withList) {
  const options = new Map([...settings].filter(([name]) => PUZZLE.includes(name)));
  const isMarking = marksAClass(output);
  if (isMarking && settings.has(keyOf(output, "own-task"))) {
    return new Map([...options].filter(([name]) => ["game", "rule", "peg-names"].includes(name)));
  }
  const position = [options.get("start"), options.get("goal")].find((end) => end && isPosition(end));
  const isListsOwn = !isMarking && files.has("moves") && !settings.has(KEEPS_TASK);
  const sizeIsOpen = !options.has("discs") && !position && !isListsOwn;
  if (sizeIsOpen && currentGame() === "towers") options.set("discs", USUAL_DISCS);
  if (!isMarking && (!withList || isListsOwn)) return options;

  // Whatever is left open would be worked out from each pupil's own list.
  const pegs = position?.split("/").length ?? Number(options.get("pegs") ?? usualOf("pegs"));
  /** @type {Record<string, string>} */
  const task = { game: currentGame(), pegs: `${pegs}`, rule: usualOf("rule") };
  if (sizeIsOpen) task.discs = usualOf("discs", currentGame());
  if (currentGame() !== "patience")
    Object.assign(task, { start: usualOf("start"), goal: letterOf(pegs - 1) });
  return new Map([...Object.entries(task), ...options]);
}

/** A key must be told from another class's weeks later, so its name has the title. @param {Output} output @returns {string} */
export function fileOf(output) {
  const title = output.keyFormat ? (settings.get(keyOf(output, "title")) ?? "") : "";
  return [output.file, ...(title.slice(0, LONGEST_TITLE_IN_A_NAME).match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
}

/** A homework's key brings its own puzzles. @param {Output} output @returns {boolean} */
export const standsAlone = (output) => output.standsAlone === true || "key" in downloadCall(output).files;

/** @param {Option} a @param {Option} b @returns {boolean} */
const conflict = (a, b) => a.conflicts.includes(b.name) || b.conflicts.includes(a.name);

/**
 * Whether something else in the call rules an option out.
 * @param {Option} option @param {Pick<Call, "job" | "options" | "files">} call @returns {boolean}
 */
export function isRuledOut(option, call) {
  /** @param {string} name @returns {boolean} */
  const isGiven = (name) => name in call.options || name in call.files;
  const lacksItsPartner = option.needs !== null && !isGiven(option.needs);
  return (
    lacksItsPartner ||
    schema.jobs[call.job].options.some((other) => isGiven(other.name) && conflict(option, other))
  );
}

/** @returns {Record<string, string>} */
export const languageOption = () => (currentLanguage() === "en" ? {} : { lang: currentLanguage() });

/** @param {import("studio/schema.js").Condition} when @param {Call} call @returns {boolean} */
function holds(when, call) {
  if (when.type === "written-as") return call.format === when.format;
  const usual = optionOf(call.job, when.option)?.default;
  const value = call.options[when.option] ?? usual;
  return when.type === "chosen" ? value === when.value : when.option in call.files || value !== usual;
}

/** A value that is left over from other settings is neither shown nor sent. @param {Option} option @param {Call} call @returns {boolean} */
export const isOffered = (option, call) =>
  option.offered_when.length === 0 || option.offered_when.some((when) => holds(when, call));

/** Those of its job's options that an output lets the teacher set. @param {Output} output @returns {Option[]} */
export function optionsOf(output) {
  const without = output.without ?? [];
  const leftOut = [...without, ...(without.includes("moves") ? READING : [])];
  // Where a ZIP is one of the formats, choosing it is what asks for the files.
  if (output.formats.includes("zip")) leftOut.push(folderOptionOf(output.job) ?? "");
  return schema.jobs[output.job].options.filter(({ name }) => !leftOut.includes(name));
}

/** The call that makes an output's download. @param {Output} output @returns {Call} */
export function downloadCall(output) {
  const format = formatOf(output);
  const isZip = format === "zip" || schema.jobs[output.job].delivery === "folder";
  /** @type {Call} */
  const call = {
    job: output.job,
    format: format === "zip" ? null : format,
    options: { ...output.fixed },
    files: {},
    task: isZip ? "zip" : "whole",
  };
  if (isZip) Object.assign(call.options, askingForFiles(output));
  const wanted = optionsOf(output);
  for (const { name } of wanted) {
    const given = files.get(name);
    if (given) call.files[name] = given;
  }
  const puzzle = puzzleOptions(output, "moves" in call.files);
  for (const option of wanted.filter((option) => !takesFiles(option) && !option.starts_on)) {
    const key = keyOf(output, option.name);
    const value = PUZZLE.includes(key) ? puzzle.get(key) : settings.get(key);
    // A count that is back at its default rules nothing out.
    const isUsual =
      option.control.type === "counter" && option.conflicts.length > 0 && value === option.default;
    if (value !== undefined && !(isUsual && !PUZZLE.includes(key)) && !isRuledOut(option, call))
      call.options[option.name] = value;
  }
  Object.assign(call.options, languageOption());
  for (const option of wanted) {
    if (!isOffered(option, call)) delete call.options[option.name];
    else if (option.starts_on && settings.get(keyOf(output, option.name)) !== "false")
      call.options[option.name] = "true";
  }
  const isForKey = output.hasKey && settings.get(keyOf(output, "part")) === "key";
  const folderOption = folderOptionOf(output.job) ?? "";
  if (isForKey) delete call.options[folderOption];
  if (folderOption in call.options) call.task = "zip";
  // A job that takes no position or list is told their size.
  const takesOnlyTheSize = optionOf(output.job, "discs") && !optionOf(output.job, "start");
  if (takesOnlyTheSize && surveyed.pieces) call.options.discs = `${surveyed.pieces}`;
  // Until a size is chosen, a kit has its own, which is as many discs as the sheets ask about.
  if (takesOnlyTheSize && puzzle.has("discs") && !settings.has("discs") && !files.has("moves"))
    delete call.options.discs;
  for (const name of output.inherited ?? []) {
    const shared = puzzle.get(name);
    if (shared) call.options[name] ??= shared;
  }
  return call;
}

/** @param {Output} output @returns {Record<string, string>} */
function askingForFiles(output) {
  const option = folderOptionOf(output.job);
  return option ? { [option]: "true" } : {};
}

/** The same output in a form that a page can show. @param {Output} output @returns {Call} */
export function previewCall(output) {
  /** @type {Call} */
  const call = { ...downloadCall(output), task: "preview" };
  if (output.preview === "site")
    return { ...call, format: null, options: { ...call.options, ...askingForFiles(output) } };
  call.meant = call.format;
  delete call.options[folderOptionOf(output.job) ?? ""];
  if (output.preview === "deck") {
    const options = Object.fromEntries(
      Object.entries(call.options).filter(([name]) => optionOf("frames", name)),
    );
    return { ...call, job: "frames", format: "svg", options };
  }
  if (output.previewFormat) return { ...call, format: output.previewFormat };
  if (call.format === "mp4") return { ...call, format: "gif" };
  if (output.preview === "paper") return { ...call, format: "html" };
  return STILLS.includes(call.format ?? "") ? { ...call, format: "svg" } : call;
}

/** The call that describes the puzzle, as an output sees it. @param {Output} output @returns {Call} */
export function surveyCall(output) {
  // A language that is not built in comes with the templates.
  const templates = Object.hasOwn(schema.words, currentLanguage()) ? undefined : files.get("templates");
  const moves = marksAClass(output) ? undefined : files.get("moves");
  const options = { ...Object.fromEntries(puzzleOptions(output, moves !== undefined)), ...languageOption() };
  for (const [name, value] of settings) {
    if (moves && READING.includes(name)) options[name] = value;
  }
  return {
    job: "solve",
    format: null,
    options,
    files: { ...(moves && { moves }), ...(templates && { templates }) },
    task: "survey",
  };
}

/**
 * What the puzzle's panel sets, but this output makes no use of.
 * @param {Output} output @param {string[]} idle @returns {string[]}
 */
export function unusedSettings(output, idle) {
  if (standsAlone(output)) return [];
  const call = downloadCall(output);
  const isUsed = (/** @type {string} */ name) =>
    (name in call.options || name in call.files) && !idle.includes(name);
  const given = [
    ...PUZZLE.filter((name) => settings.has(name)),
    ...(files.has("moves") && !marksAClass(output) ? ["moves"] : []),
  ];
  return given.filter((name) => !isUsed(name));
}
