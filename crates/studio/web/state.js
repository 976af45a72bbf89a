// Everything that the teacher has chosen. The settings go in the address, and the files never do.
import { OUTPUTS } from "studio/outputs.js";
import { classOptionOf, READING, SHARED } from "studio/schema.js";

/** @typedef {import("studio/engine.js").NamedBytes} NamedBytes */
/** @typedef {import("studio/outputs.js").Output} Output */

/** Each value is text, as its flag would take it. One that is left at its default is absent. @type {Map<string, string>} */
export const settings = new Map();
/** By the option that takes them. @type {Map<string, NamedBytes[]>} */
export const files = new Map();

/**
 * Set when a move list is given, so that it is marked against the puzzle on show.
 * Older addresses lack it, and there the list sets whatever they leave open.
 */
export const KEEPS_TASK = "keep-task";

/** What the engine worked out from them. @type {{pieces: number | null}} */
export const surveyed = { pieces: null };

/** @type {((changed: string) => void)[]} */
const listeners = [];

/** @param {(changed: string) => void} listener @returns {void} */
export const onChange = (listener) => void listeners.push(listener);

/** @param {string} changed What changed, so that a run of changes to one thing can be told apart. @returns {void} */
export const notify = (changed) => listeners.forEach((listener) => listener(changed));

/** An empty value restores the default. @param {Record<string, string>} changes @returns {void} */
export function change(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") settings.delete(key);
    else settings.set(key, value);
  }
  notify(Object.keys(changes)[0]);
}

/** @param {string} option @param {NamedBytes[]} given @returns {void} */
export function attach(option, given) {
  if (option === "moves" && !files.has(option)) settings.set(KEEPS_TASK, "true");
  if (given.length > 0) files.set(option, given);
  else detach(option);
  notify(option);
}

/** The settings that say how to read an option's files. @param {string} option @returns {string[]} */
export function settingsAbout(option) {
  if (option === "moves") return [...READING, KEEPS_TASK];
  if (option === "roster") return ["name-columns"];
  if (option === "gradebook") return ["grades.gradebook-column"];
  const takers = OUTPUTS.filter((output) => classOptionOf(output.job) === option);
  return takers.flatMap((output) => READING.map((name) => keyOf(output, name)));
}

/** What was said about some files must not change how the next ones are read. @param {string} option @returns {void} */
export function detach(option) {
  files.delete(option);
  // The page of marks remembers them, and offers them again for the class that they belong to.
  if (option === "key" || option === "lists") files.delete("scores");
  settingsAbout(option).forEach((key) => settings.delete(key));
}

/** @returns {Output} */
export const currentOutput = () => OUTPUTS.find((output) => output.id === settings.get("show")) ?? OUTPUTS[0];

/** Where an output keeps an option. @param {Output} output @param {string} name @returns {string} */
export function keyOf(output, name) {
  // A correction for one pupil's list is not for the whole class.
  const readsAClass = READING.includes(name) && classOptionOf(output.job) !== undefined;
  const isApart = readsAClass || name === "own-task" || output.separate?.includes(name);
  if (isApart) return `${output.marksAs ?? output.id}.${name}`;
  return SHARED.includes(name) ? name : `${output.id}.${name}`;
}

/** @param {Output} output @returns {string} */
export const formatOf = (output) =>
  output.formats.find((format) => format === settings.get(keyOf(output, "format"))) ?? output.formats[0];
