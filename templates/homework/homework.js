// The pupils' page: a pupil comes in, works, and hands in. Each import is a template of its own.
import { keepTheDoor, pupilBeforeReload, pupilCalled, remember } from "./homework-door.js";
import { fileName, handInText, stateOf } from "./homework-hand-in.js";
import { byId, homework, phrase, setText, tag } from "./homework-page.js";
import { Site } from "./homework-scorm.js";
import { fitTables, layOutSheet } from "./homework-sheet.js";
import { Work } from "./homework-work.js";

/** @import {Posed} from "./homework-sheet.js" */
/** @import {Pupil} from "./homework-work.js" */

/** What the answers were when they were last handed in. */
const HANDED_IN = "_handed-in";

const site = Site.connect();
const textBox = /** @type {HTMLTextAreaElement} */ (byId("hand-in-text"));
/** @type {{work: Work, questions: Posed[], outcome: string} | null} */
let desk = null;

/** @returns {void} */
function refreshDesk() {
  if (!desk) return;
  const { work, questions, outcome } = desk;
  for (const question of questions) question.refresh();
  const open = questions.filter((question) => !question.isAnswered()).map(({ number }) => number);
  setText(
    byId("progress"),
    open.length > 0
      ? phrase("unanswered", { numbers: open.join(phrase("separator")) })
      : phrase("allAnswered"),
  );
  const trouble = site ? site.trouble : !work.isKept && "notKept";
  setText(byId("keeping"), trouble ? phrase(trouble) : "");
  const isOutdated = work.get(HANDED_IN) !== "" && work.get(HANDED_IN) !== stateOf(work);
  const sentEarlier = site && work.get(HANDED_IN) !== "" ? phrase("sent") : "";
  setText(byId("handed"), isOutdated ? phrase("changed") : outcome || sentEarlier);
  byId("handed").className = isOutdated ? "caution" : "done";
  byId("as-text").hidden = isOutdated || outcome === "" || textBox.value === "";
}

/** @param {Pupil | null} pupil None goes back to the door. @returns {void} */
function seat(pupil) {
  if (!site) remember(pupil);
  [byId("door").hidden, byId("desk").hidden] = [pupil !== null, pupil === null];
  [desk, textBox.value] = [null, ""];
  byId("sheet").replaceChildren();
  if (!pupil) return showTheDoor();
  const work = new Work(pupil);
  site?.keep(work, refreshDesk);
  desk = { work, questions: layOutSheet(byId("sheet"), work), outcome: "" };
  work.listeners.push(refreshDesk);
  setText(byId("pupil"), phrase("pupil", { name: pupil.name }));
  refreshDesk();
  fitTables();
}

/** A site that will not take the work leaves the pupil a file to send instead. @returns {void} */
function handIn() {
  if (!desk) return;
  const { work } = desk;
  work.catchUp();
  setText(byId("copied"), "");
  if (site?.report(work)) [desk.outcome, textBox.value] = [phrase("sent"), ""];
  else {
    const file = fileName(`${work.pupil.name} - ${homework.title}`);
    textBox.value = handInText(work, homework.title);
    tag("a", {
      href: URL.createObjectURL(new Blob([textBox.value], { type: "text/plain" })),
      download: file,
    }).click();
    desk.outcome = [...(site ? [phrase("siteFailed")] : []), phrase("fileSaved", { file })].join(" ");
  }
  if (site && textBox.value !== "") refreshDesk();
  else work.set({ [HANDED_IN]: stateOf(work) });
}

/** @returns {Promise<void>} */
async function copyHandIn() {
  textBox.focus();
  textBox.select();
  try {
    await navigator.clipboard.writeText(textBox.value);
    setText(byId("copied"), phrase("copied"));
  } catch {
    setText(byId("copied"), phrase("notCopied"));
  }
}

const showTheDoor = keepTheDoor((pupil) => {
  seat(pupil);
  byId("pupil").focus();
});
byId("no-script").remove();
byId("leave").hidden = site !== null;
byId("leave").addEventListener("click", () => seat(null));
byId("hand-in").addEventListener("click", (event) => void (event.detail > 1 || handIn()));
byId("copy").addEventListener("click", copyHandIn);
addEventListener("resize", fitTables);
// Another tab has answered.
addEventListener("storage", () => {
  desk?.work.catchUp();
  refreshDesk();
});
// The browser's Back button may bring the page back for another pupil.
addEventListener("pageshow", (event) => void (event.persisted && !site && seat(null)));
addEventListener("beforeunload", (event) => {
  const isAtRisk = desk && !site && !desk.work.isKept && desk.work.get(HANDED_IN) !== stateOf(desk.work);
  if (isAtRisk && desk?.work.stored.changed) event.preventDefault();
});
if (site) seat(pupilCalled(site.name, site.login));
else if ("isAStudioPreview" in window) seat(pupilCalled(homework.versions[0].name ?? phrase("anyPupil")));
else seat(pupilBeforeReload());
