// Who is doing the homework. Only the tab remembers that, so the next pupil at this computer is asked again.
import { byId, homework, phrase, tag } from "./homework-page.js";
import { folded, Work } from "./homework-work.js";

/** @import {Pupil} from "./homework-work.js" */

const WHO_KEY = `hanoi-homework pupil ${homework.title} ${homework.versions[0].code} ${homework.versions[0].form}`;
const NOT_LISTED = "other";

/** In any order, and without accents. @param {string} name @returns {string} */
const wordsOfName = (name) =>
  (
    folded(name)
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .sort()
    .join(" ");

/** Their version on the class list, or else the one that their name or login always picks. @param {string} name @param {string} [login] @returns {Pupil} */
export function pupilCalled(name, login) {
  const listed = homework.versions.filter(
    (version) => version.name && wordsOfName(version.name) === wordsOfName(name),
  );
  const candidates = listed.length > 0 ? listed : homework.versions;
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(login || wordsOfName(name)))
    hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
  const version = candidates[hash % candidates.length];
  return {
    name: listed.length > 0 ? (version.name ?? name) : name.trim().replace(/\s+/g, " "),
    version,
    login,
  };
}

/** @param {Pupil | null} pupil @returns {void} */
export function remember(pupil) {
  try {
    sessionStorage.setItem(WHO_KEY, JSON.stringify(pupil && [pupil.name, pupil.version.code]));
  } catch {
    // Then a reload asks for the name again.
  }
}

/** The pupil who was here before a reload. A tab that is restored or come back to may have another. @returns {Pupil | null} */
export function pupilBeforeReload() {
  try {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const [name, code] = JSON.parse(sessionStorage.getItem(WHO_KEY) ?? "");
    const version = homework.versions.find((version) => version.code === code);
    return version && arrival.type === "reload" ? { name, version } : null;
  } catch {
    return null;
  }
}

/** @param {(pupil: Pupil) => void} enter @returns {() => void} It shows the door afresh. */
export function keepTheDoor(enter) {
  const [listed, typed] = [
    /** @type {HTMLSelectElement} */ (byId("listed")),
    /** @type {HTMLInputElement} */ (byId("typed")),
  ];
  const names = homework.versions.flatMap(({ name }) => name ?? []);
  /** @param {string} name @param {number} place @returns {HTMLOptionElement} */
  const option = (name, place) => {
    const [namesakes, nth] = [names, names.slice(0, place + 1)].map(
      (some) => some.filter((other) => other === name).length,
    );
    return tag("option", { value: place }, namesakes > 1 ? `${name} (${nth})` : name);
  };
  listed.lastElementChild?.before(...names.map(option));
  byId("from-list").hidden = names.length === 0;
  const mustType = () => names.length === 0 || listed.value === NOT_LISTED;
  const showFields = () => void (byId("by-typing").hidden = !mustType());
  /** @param {Pupil | null} pupil The one to ask about. @returns {void} */
  const show = (pupil) => {
    [byId("asking").hidden, byId("confirming").hidden] = [pupil !== null, pupil === null];
    byId("door-problem").textContent = "";
    if (!pupil) return;
    byId("whose").textContent = phrase("whose", { name: pupil.name });
    byId("whose").focus();
    byId("it-is-me").onclick = () => enter(pupil);
  };
  const begin = () => {
    if (mustType() ? wordsOfName(typed.value) === "" : listed.value === "") {
      byId("door-problem").textContent = phrase("nameNeeded");
      return (mustType() ? typed : listed).focus();
    }
    const place = Number(listed.value);
    const pupil = mustType()
      ? pupilCalled(typed.value)
      : { name: names[place], version: homework.versions[place] };
    if (Object.keys(new Work(pupil).answers).length > 0) show(pupil);
    else enter(pupil);
  };
  const reset = () => {
    listed.value = typed.value = "";
    showFields();
    show(null);
  };
  listed.addEventListener("change", showFields);
  typed.addEventListener("keydown", (event) => void (event.key === "Enter" && begin()));
  byId("begin").addEventListener("click", begin);
  byId("not-me").addEventListener("click", () => {
    reset();
    (mustType() ? typed : listed).focus();
  });
  return reset;
}
