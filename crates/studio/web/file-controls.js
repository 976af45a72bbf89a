// The controls that take files: a list that can also be typed, a class's work, and templates.
import { typed } from "studio/controls.js";
import { button, make, setText, toast } from "studio/dom.js";
import { isAnExample } from "studio/example-class.js";
import { choose, dropped, read, textOf } from "studio/files.js";
import { gradebookAmong } from "studio/gradebook.js";
import { homeworkOptionOf } from "studio/homework-files.js";
import { OUTPUTS } from "studio/outputs.js";
import { attach, change, detach, files, notify } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/controls.js").Control} Control */
/** @typedef {import("studio/engine.js").NamedBytes} NamedBytes */
/** @typedef {import("studio/files.js").Found} Found */

/** A longer file would make its box slow, so it is used without being shown. */
const MOST_EDITED_BYTES = 200_000;
/** How a workbook, a word processor's file, a PDF file or a picture begins. */
const DOCUMENT = /^(?:PK\p{Cc}|\{\\rtf|%PDF)|\0/u;
const OPENING_BYTES = 64;
const TEMPLATE = /(?:^|\/)((?:exercises\/)?[^/]+\.(?:html|css|js|ftl))$/;

/** Why the files last given to an option could not be taken. @type {Map<string, string>} */
export const fileProblems = new Map();

/** @param {string} option @param {Found[]} found @returns {Found[]} */
function suitable(option, found) {
  if (option === "lists") return found;
  if (option === "templates")
    return found.flatMap(({ name, file }) =>
      (TEMPLATE.exec(name) ?? []).slice(1).map((name) => ({ name, file })),
    );
  if (found.length > 1) throw new RangeError(say("one-file-only"));
  return found;
}

/**
 * Gives files to an option. A class's are added to those that it has. If they cannot be taken, it keeps those it had.
 * @param {string} option @param {Found[] | Promise<Found[]>} found @returns {Promise<void>}
 */
export async function take(option, found) {
  try {
    const all = suitable(option, await found);
    const gradebook = option === "lists" ? await gradebookAmong(all) : undefined;
    const ofHomework = option === "lists" ? await takeHomeworkFiles(all) : [];
    const wanted = all.filter((file) => file !== gradebook && !ofHomework.includes(file));
    if (gradebook) await takeForGrading("gradebook", gradebook);
    if (all.length > 0 && wanted.length === 0) return;
    if (wanted.length === 0) throw new RangeError(say("no-files"));
    const earlier =
      option === "lists" ? (files.get(option) ?? []).filter(({ name }) => !isAnExample(name)) : [];
    const given = await read(wanted, earlier);
    if (given.length === 0) throw new RangeError(say("no-files"));
    if (earlier.length > 0) toast(say("files-added", { count: earlier.length }));
    else setAside(option);
    replace(option, given);
  } catch (error) {
    fileProblems.set(option, error instanceof RangeError ? error.message : say("cannot-read"));
    notify(option);
  }
}

/** @returns {void} */
const showGrading = () => change({ show: OUTPUTS.find(({ main }) => main.includes("gradebook"))?.id ?? "" });

/** @param {string} option @param {Found} found @returns {Promise<void>} */
async function takeForGrading(option, found) {
  showGrading();
  await take(option, [found]);
  toast(say("dropped-as", { use: say(`option-${option}`) }));
}

/** Takes the key and the teacher's marks from among a class's files. @param {Found[]} found @returns {Promise<Found[]>} Those that it took. */
async function takeHomeworkFiles(found) {
  const options = await Promise.all(found.map(homeworkOptionOf));
  /** @type {Found[]} */
  const taken = [];
  if (options.includes("lists")) showGrading();
  for (const option of ["key", "scores"]) {
    const [only, another] = found.filter((_, place) => options[place] === option);
    if (another) throw new RangeError(say("one-of-each", { use: say(`option-${option}`) }));
    if (only) await takeForGrading(option, only);
    if (only) taken.push(only);
  }
  return taken;
}

/** @param {HTMLElement} element @param {(found: Promise<Found[]>) => void} onDrop @returns {void} */
export function acceptDrops(element, onDrop) {
  /** @param {DragEvent} event @param {boolean} isOver @returns {boolean} */
  const claim = (event, isOver) => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    element.classList.toggle("dropping", isOver);
    return true;
  };
  element.addEventListener("dragover", (event) => claim(event, true));
  element.addEventListener("dragleave", (event) => claim(event, false));
  element.addEventListener("drop", (event) => {
    if (claim(event, false) && event.dataTransfer) onDrop(dropped(event.dataTransfer));
  });
}

/** What each option had before it was cleared or given another file. @type {Map<string, NamedBytes[]>} */
const earlierFiles = new Map();

/** @param {string} option @returns {void} */
function setAside(option) {
  const given = files.get(option);
  if (!given) return;
  earlierFiles.set(option, given);
  detach(option);
}

/** Clear, and a way back from that or from a file that replaced what was typed. @param {string} option @returns {{elements: HTMLElement[], update: () => void}} */
function clearing(option) {
  /** @param {NamedBytes[]} given @returns {void} */
  const swapFor = (given) => {
    earlierFiles.delete(option);
    setAside(option);
    replace(option, given);
  };
  const clear = button(say("clear"), () => swapFor([]));
  const undo = button(say("bring-back"), () => swapFor(earlierFiles.get(option) ?? []));
  return {
    elements: [clear, undo],
    update() {
      clear.hidden = !files.has(option);
      undo.hidden = !earlierFiles.has(option);
    },
  };
}

/** @param {string} option @param {NamedBytes[]} given @returns {void} */
function replace(option, given) {
  fileProblems.delete(option);
  attach(option, given);
}

/** One file, which can be typed, pasted, chosen or dropped. @param {string} option @param {string} typedName What typed text is called. @returns {Control} */
export function textOrFile(option, typedName) {
  const file = () => files.get(option)?.[0];
  const isTooLong = () => (file()?.bytes.length ?? 0) > MOST_EDITED_BYTES;
  const isDocument = () => DOCUMENT.test(textOf(file()?.bytes.slice(0, OPENING_BYTES) ?? new Uint8Array()));
  const placeholder = () => {
    const name = file()?.name ?? "";
    if (isDocument()) return say("file-not-text", { name });
    return isTooLong() ? say("file-too-long", { name }) : say(`option-${option}-example`);
  };
  const area = make("textarea", { rows: 4 });
  const box = typed(
    area,
    {
      get: () => (isTooLong() || isDocument() ? "" : textOf(file()?.bytes ?? new Uint8Array())),
      set: (text) =>
        replace(option, text.trim() ? [{ name: typedName, bytes: new TextEncoder().encode(text) }] : []),
    },
    placeholder,
  );
  const clear = clearing(option);
  const open = button(say("open-file"), () => choose("file", (found) => take(option, found)));
  const element = make(
    "div",
    { className: "text-or-file" },
    area,
    make("div", { className: "beside" }, open, ...clear.elements),
  );
  acceptDrops(element, (found) => take(option, found));
  return {
    element,
    update(feedback) {
      box.update(feedback);
      clear.update();
    },
  };
}

/** @param {string} option @returns {HTMLElement[]} */
export const choosers = (option) => [
  button(say("open-files"), () => choose("files", (found) => take(option, found))),
  button(say("open-folder"), () => choose("folder", (found) => take(option, found))),
];

/** Any number of files, or a folder. @param {string} option @returns {Control} */
export function manyFiles(option) {
  const count = make("p", { className: "file-count" });
  const clear = clearing(option);
  const element = make(
    "div",
    { className: "drop-zone" },
    count,
    make("div", { className: "beside" }, ...choosers(option), ...clear.elements),
  );
  acceptDrops(element, (found) => take(option, found));
  return {
    element,
    update() {
      const given = files.get(option) ?? [];
      setText(count, given.length > 0 ? say("files-chosen", { count: given.length }) : say("drop-here"));
      clear.update();
    },
  };
}

/** One file that is not text. @param {string} option @returns {Control} */
export function oneFile(option) {
  const name = make("p", { className: "file-count" });
  const clear = clearing(option);
  const open = button(say("open-file"), () => choose("file", (found) => take(option, found)));
  const element = make(
    "div",
    { className: "drop-zone" },
    name,
    make("div", { className: "beside" }, open, ...clear.elements),
  );
  acceptDrops(element, (found) => take(option, found));
  return {
    element,
    update() {
      setText(name, files.get(option)?.[0].name ?? say("no-file"));
      clear.update();
    },
  };
}
