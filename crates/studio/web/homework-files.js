// A homework's key, its hand-ins and the teacher's marks are known by what is in them, wherever they are dropped.
import { toast } from "studio/dom.js";
import { files, notify, onChange } from "studio/state.js";
import { say } from "studio/words.js";

/** @typedef {import("studio/files.js").Found} Found */

/** @type {[string, RegExp, string][]} */
const SIGNS = [
  ["key", /\.html?$/i, 'id="hanoi-homework-key"'],
  ["scores", /\.json$/i, '"hanoi-scores"'],
  ["lists", /\.txt$/i, "[hanoi-hand-in "],
];
/** The engine's limit for a key. */
const LARGEST_BYTES = 64 << 20;
/** How the link begins by which the page of marks offers the teacher's own. */
const OWN_MARKS = "data:application/json,";

/** The option that a file is for, if it has to do with homework. @param {Found} found @returns {Promise<string | undefined>} */
export async function homeworkOptionOf({ name, file }) {
  const sign = SIGNS.find(([, ending]) => ending.test(name));
  const text = sign && file.size <= LARGEST_BYTES ? await file.text().catch(() => "") : "";
  return sign && text.includes(sign[2]) ? sign[0] : undefined;
}

/** The teacher has given marks since the page on show was made. */
let hasNewMarks = false;

/** Takes the marks that the page has now, so that a download has them. @param {string} link @returns {void} */
export function noteOwnMarks(link) {
  if (!link.startsWith(OWN_MARKS) || !files.has("key")) return;
  const bytes = new TextEncoder().encode(decodeURIComponent(link.slice(OWN_MARKS.length)));
  if (`${bytes}` === `${files.get("scores")?.[0].bytes}`) return;
  files.set("scores", [{ name: "my-marks.json", bytes }]);
  hasNewMarks = true;
}

/** Marks the class again, if there is a reason to. @returns {boolean} Whether there was. */
export function useNewMarks() {
  if (!hasNewMarks || !files.has("scores")) return false;
  notify("scores");
  toast(say("marks-used"));
  return true;
}

onChange(() => void (hasNewMarks = false));
