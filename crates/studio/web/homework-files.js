// A homework's key, its hand-ins and the teacher's marks are known by what is in them, wherever they are dropped.
import { toast } from "studio/dom.js";
import { attach } from "studio/state.js";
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

/** @param {string} link @returns {boolean} Whether it held the teacher's marks, which are now in use. */
export function takeOwnMarks(link) {
  if (!link.startsWith(OWN_MARKS)) return false;
  const bytes = new TextEncoder().encode(decodeURIComponent(link.slice(OWN_MARKS.length)));
  attach("scores", [{ name: "my-marks.json", bytes }]);
  toast(say("marks-used"));
  return true;
}
