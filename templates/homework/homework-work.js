// One pupil's answers, which are kept on the device where the browser allows. A name that begins with `_` is not handed in.
import { homework } from "./homework-page.js";

/** @import {Version} from "./homework-page.js" */
/** @typedef {{name: string, version: Version, login?: string}} Pupil A site also has a login for them. */
/** @typedef {{work: string, changed: number, answers: Record<string, string>}} Stored */

/** @param {number} number Of the question. @param {number} index Of the field, from 0. @returns {string} */
export const answerName = (number, index) => `${number}.${index + 1}`;

/** Without capitals or extra spaces. @param {string} name @returns {string} */
export const folded = (name) => name.normalize().toLowerCase().trim().replace(/\s+/g, " ");

/** @param {string | null} text @returns {Stored | null} */
export function readStored(text) {
  try {
    const { work, changed, answers } = JSON.parse(text ?? "");
    const isSound =
      typeof work === "string" && Object.values(answers).every((answer) => typeof answer === "string");
    return isSound ? { work, changed: Number(changed) || 0, answers } : null;
  } catch {
    return null;
  }
}

export class Work {
  /** @param {Pupil} pupil */
  constructor(pupil) {
    const { name, version, login = "" } = pupil;
    this.pupil = pupil;
    // Not by the file's name or place, so that a second download finds the same work.
    this.key = `hanoi-homework ${JSON.stringify([homework.title, version.code, version.form, folded(name), login])}`;
    const chance = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36));
    /** @type {Stored} */
    this.stored = { work: chance.join(""), changed: 0, answers: {} };
    /** The browser has taken the last change. */
    this.isKept = true;
    /** @type {(() => void)[]} */
    this.listeners = [];
    this.catchUp();
  }

  /** Takes up what another tab has stored, so that this one never writes over it. @returns {void} */
  catchUp() {
    try {
      if (this.isKept) this.stored = readStored(localStorage.getItem(this.key)) ?? this.stored;
    } catch {
      this.isKept = false;
    }
  }

  /** @param {string} name @param {string} [otherwise] @returns {string} */
  get(name, otherwise = "") {
    return this.stored.answers[name] ?? otherwise;
  }

  /** @param {Record<string, string>} changes @returns {void} */
  set(changes) {
    this.catchUp();
    this.replace({ ...this.stored, changed: Date.now(), answers: { ...this.stored.answers, ...changes } });
  }

  /** @param {Stored} stored @returns {void} */
  replace(stored) {
    this.stored = stored;
    try {
      localStorage.setItem(this.key, JSON.stringify(stored));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.notify();
  }

  /** @returns {void} */
  notify() {
    for (const listener of this.listeners) listener();
  }

  /** What would be handed in. @returns {Record<string, string>} */
  get answers() {
    const given = Object.entries(this.stored.answers).filter(
      ([name, answer]) => !name.startsWith("_") && answer.trim() !== "",
    );
    return Object.fromEntries(given.sort(([one], [other]) => (one < other ? -1 : 1)));
  }
}
