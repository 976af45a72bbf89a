// The site that hosts a SCORM 1.2 package: it says who the pupil is, keeps their work, and takes the score.
import { judge, marksFor, playOf } from "./homework-judge.js";
import { readMoves } from "./homework-moves.js";
import { homework } from "./homework-page.js";
import { answerName, readStored } from "./homework-work.js";

/** @import {Field, Question} from "./homework-page.js" */
/** @import {Stored, Work} from "./homework-work.js" */
/**
 * @typedef {object} Api Each gives "true" if it has worked.
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

/** SCORM 1.2's limits, in characters. */
const MOST_SUSPENDED = 4096;
const LONGEST_RESPONSE = 255;
const COMMIT_DELAY_MS = 1000;
/** @type {Record<string, string>} */
const SCORM_RESULTS = { right: "correct", wrong: "wrong", empty: "wrong", longer: "0.5" };

/** @returns {Api | null} */
function findApi() {
  for (const first of [window, window.top?.opener]) {
    for (let frame = first; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {
        // That frame belongs to another site.
      }
    }
  }
  return null;
}

/** As much as a site will keep. Games under way go first, and then the ends of the longest answers. @param {Work} work @returns {{text: string, isWhole: boolean}} */
function suspended(work) {
  const whole = JSON.stringify(work.stored);
  if (whole.length <= MOST_SUSPENDED) return { text: whole, isWhole: true };
  const kept = Object.entries(work.stored.answers).filter(([name]) => !/^_\d+\.(\d+|tower\d+)$/.test(name));
  const longest = Math.max(...kept.map(([, answer]) => answer.length));
  for (let length = longest; ; length = Math.floor(length * 0.95)) {
    const answers = Object.fromEntries(kept.map(([name, answer]) => [name, answer.slice(0, length)]));
    const text = JSON.stringify({ ...work.stored, answers });
    if (text.length <= MOST_SUSPENDED || length === 0) return { text, isWhole: length === longest };
  }
}

/** An answer as the teacher will read it in the site's report. @param {string} answer @param {Field} field @param {Question} question @returns {string} */
function responseOf(answer, field, question) {
  if (playOf(field, question))
    return readMoves(answer)
      .map((move) => move.map((peg) => homework.pegs[peg]).join("-"))
      .join(" ");
  return field.input === "choice" && answer !== ""
    ? field.choices[Number(answer)]
    : answer.replace(/\s+/g, " ");
}

export class Site {
  /** @returns {Site | null} */
  static connect() {
    const api = document.body.hasAttribute("data-scorm") ? findApi() : null;
    return api && `${api.LMSInitialize("")}` === "true" ? new Site(api) : null;
  }

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.login = api.LMSGetValue("cmi.core.student_id");
    // SCORM gives "Lovelace, Ada".
    this.name = api.LMSGetValue("cmi.core.student_name").split(",").reverse().join(" ").trim() || this.login;
    /** The name of a sentence, if the pupil should know that not all is kept. */
    this.trouble = "";
    this.timer = 0;
    if (api.LMSGetValue("cmi.core.lesson_status") === "not attempted")
      this.put("cmi.core.lesson_status", "incomplete");
    this.put("cmi.core.exit", "suspend");
    addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  }

  /** @param {string} name @param {string | number} value @returns {boolean} */
  put(name, value) {
    return `${this.api.LMSSetValue(name, `${value}`)}` === "true";
  }

  /** Takes up the site's copy if it is later than this device's, and keeps it up to date. @param {Work} work @param {() => void} onTrouble @returns {void} */
  keep(work, onTrouble) {
    /** @type {Stored | null} */
    const theirs = readStored(this.api.LMSGetValue("cmi.suspend_data"));
    if (theirs && theirs.changed > work.stored.changed) work.replace(theirs);
    let sent = "";
    const commit = () => {
      if (`${this.api.LMSCommit("")}` !== "true") this.trouble = "siteFailed";
      onTrouble();
    };
    work.listeners.push(() => {
      const { text, isWhole } = suspended(work);
      if (text === sent) return;
      sent = text;
      this.trouble = isWhole ? "" : "siteIsFull";
      if (!this.put("cmi.suspend_data", text)) this.trouble = "siteFailed";
      clearTimeout(this.timer);
      this.timer = setTimeout(commit, COMMIT_DELAY_MS);
    });
  }

  /** Sends each answer, and a score in which every question counts the same. @param {Work} work @returns {boolean} Whether the site took it. */
  report(work) {
    let next = Number(this.api.LMSGetValue("cmi.interactions._count")) || 0;
    const shares = work.pupil.version.questions.flatMap((place, index) => {
      const question = homework.questions[place];
      let [earned, possible] = [0, 0];
      question.fields.forEach((field, part) => {
        const answer = work.get(answerName(index + 1, part));
        const verdict = judge(answer, field, question);
        const [marks, most] = marksFor(verdict, field);
        [earned, possible] = [earned + marks, possible + most];
        // A long explanation takes several.
        const pieces = responseOf(answer, field, question).match(
          new RegExp(`.{1,${LONGEST_RESPONSE}}`, "g"),
        ) ?? [""];
        pieces.forEach((response, piece) => {
          const at = `cmi.interactions.${next++}`;
          this.put(`${at}.id`, `q${index + 1}_${part + 1}${piece > 0 ? `_${piece + 1}` : ""}`);
          this.put(`${at}.type`, "fill-in");
          this.put(`${at}.student_response`, response);
          this.put(`${at}.result`, (most > 0 && SCORM_RESULTS[verdict]) || "neutral");
        });
      });
      return possible > 0 ? [earned / possible] : [];
    });
    const percent = (100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length;
    const score = shares.length > 0 ? { min: 0, max: 100, raw: Math.round(percent * 100) / 100 } : {};
    const taken = Object.entries(score).map(([name, value]) => this.put(`cmi.core.score.${name}`, value));
    taken.push(this.put("cmi.core.lesson_status", "completed"), `${this.api.LMSCommit("")}` === "true");
    return taken.every(Boolean);
  }
}
