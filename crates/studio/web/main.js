// Whenever a setting changes: update the controls, ask the engine, and show what it says.
import { actionBar, download, partOf } from "studio/actions.js";
import { leavesOutFiles, record, recordList, restore } from "studio/address.js";
import {
  currentGame,
  downloadCall,
  fileOf,
  marksAClass,
  previewCall,
  standsAlone,
  surveyCall,
  unusedSettings,
} from "studio/calls.js";
import { commandFor } from "studio/command.js";
import { announce, button, byId, make, setText, toast } from "studio/dom.js";
import { takeAnywhere } from "studio/drops.js";
import { ask } from "studio/engine.js";
import { acceptDrops, fileProblems } from "studio/file-controls.js";
import { textOf } from "studio/files.js";
import { keepFocus } from "studio/focus.js";
import { currentLanguage, rewordShell, showLanguages } from "studio/language.js";
import { showNavigation } from "studio/navigation.js";
import { offerOfAnotherTask } from "studio/other-task.js";
import { outputPanel } from "studio/output-panel.js";
import { deck, picture, site, text } from "studio/previews.js";
import { puzzlePanel } from "studio/puzzle-panel.js";
import { sandbox } from "studio/sandbox.js";
import { schema } from "studio/schema.js";
import { banner, currentPreview, setState, show, withProgress } from "studio/stage.js";
import { dealOnTable, nothingLeft, standIn, trialOfTemplates } from "studio/stand-ins.js";
import { change, currentOutput, detach, onChange, surveyed } from "studio/state.js";
import { asSentence, say, speak } from "studio/words.js";

/** @typedef {import("studio/controls.js").Control} Control */
/** @typedef {import("studio/engine.js").Call} Call */
/** @typedef {import("studio/engine.js").Problem} Problem */
/** @typedef {import("studio/engine.js").Reply} Reply */
/** @typedef {import("studio/outputs.js").Output} Output */
/** @typedef {import("studio/previews.js").Preview} Preview */

/** The notes on these options are already shown by their controls. */
const SHOWN_BY_CONTROLS = ["moves", "roster", "seed", "peg-names"];
/** The control shows the first of these, and the page of marks the second. */
const WARNED_OF_ELSEWHERE = ["peg-names", "key"];

/** The puzzle's controls, and the language that they were made in. @type {{language: string, controls: Control} | null} */
let shell = null;
/** The open output, and its controls. @type {{output: Output, options: Control, actions: Control} | null} */
let open = null;
/** @type {import("studio/controls.js").Feedback} */
const feedback = { errors: [], notes: [], idle: [], puzzle: null, pupils: [] };
/** The last survey, which stays good until the puzzle changes. @type {{call: Call, reply: Reply, par: string | null} | null} */
let survey = null;
let refreshing = new AbortController();

/** @returns {void} */
function updateControls() {
  if (!open || !shell) return;
  const { output, options, actions } = open;
  speak(currentLanguage(), feedback.puzzle?.list ? feedback.puzzle.game : currentGame());
  const errors = [...feedback.errors, ...[...fileProblems].map(([option, text]) => ({ option, text }))];
  // Where an output has an option of the same name as the puzzle's, the fault is in its own.
  const isThePuzzles = (/** @type {Problem} */ error) =>
    error === survey?.reply.error || !output.separate?.includes(error.option ?? "");
  shell.controls.update({ ...feedback, errors: errors.filter(isThePuzzles) });
  options.update({ ...feedback, errors: errors.filter((error) => error !== survey?.reply.error) });
  actions.update(feedback);
  showNavigation(output);

  setText(byId("puzzle-summary"), feedback.puzzle?.summary ?? "");
  setText(byId("puzzle-par"), feedback.puzzle?.list ? say("from-list") : (survey?.par ?? ""));
  byId("puzzle").hidden = standsAlone(output);
  setText(byId("command"), commandFor(downloadCall(output), fileOf(output), feedback.idle));
  const notes = feedback.notes.filter(({ warning, option, command }) =>
    warning
      ? !WARNED_OF_ELSEWHERE.includes(option ?? "") && !command
      : !SHOWN_BY_CONTROLS.includes(option ?? ""),
  );
  const unused = unusedSettings(output, feedback.idle).map((name) => say(`option-${name}`));
  if (unused.length > 0)
    notes.push({ text: say("unused", { names: unused.join(", ") }), warning: true, option: null });
  byId("notes").replaceChildren(
    ...notes.map(({ text, warning }) =>
      make("li", { className: warning ? "warning" : "" }, asSentence(text)),
    ),
  );
}

/** Unfolds the control that is at fault. @returns {HTMLElement | null} */
function revealFault() {
  const faulty = /** @type {HTMLElement | null} */ (document.querySelector(".faulty"));
  for (let fold = faulty?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  return faulty;
}

/** @param {Problem} problem @returns {void} */
function report(problem) {
  if (problem.needs_browser) {
    // The preview is still right. On a phone, the banner is out of sight of the button that was pressed.
    banner(problem.text, say("action-print"), () => currentPreview()?.print?.());
    return toast(asSentence(problem.text));
  }
  feedback.errors = [...feedback.errors, problem];
  setState("stale");
  updateControls();
  const faulty = revealFault();
  const goThere = () => {
    revealFault()?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */ (faulty?.querySelector("input, select, textarea"))?.focus();
  };
  const useClassic = () => {
    detach("moves");
    change({ game: "", discs: "", pegs: "", rule: "", start: "", goal: "", seed: "", par: "" });
  };
  if (faulty) banner(problem.text, say("show-me"), goThere);
  else if (problem.option === "lang")
    banner(problem.text, schema.words.en.towers["language-name"], () => change({ lang: "en" }));
  else if (problem.option) banner(problem.text, say("use-classic"), useClassic);
  else banner(problem.text, say("try-again"), refresh);
}

/** @param {Output} output @param {Call} call @param {Reply} reply @returns {Preview} */
function previewOf(output, call, reply) {
  const title = say(`output-${output.id}`);
  const result = reply.files.get(partOf(output, call)) ?? new Uint8Array();
  if (output.preview === "moves" && result.length === 0) return nothingLeft();
  if (output.preview === "deck") return deck(reply);
  if (output.preview === "site") return site(reply.files, title, () => download(output, report));
  const isPaper = output.preview === "paper" || partOf(output, call) !== "";
  if (call.format === "html") return sandbox(textOf(result), { title, fit: isPaper ? "paper" : "none" });
  return call.format === "svg" || call.format === "gif"
    ? picture(result, call.format, title)
    : text(result, reply.cut);
}

/** @param {Output} output @param {AbortSignal} signal @returns {Promise<void>} */
async function surveyPuzzle(output, signal) {
  const call = surveyCall(output);
  const isSame =
    survey?.reply.puzzle &&
    JSON.stringify(call.options) === JSON.stringify(survey.call.options) &&
    ["moves", "templates"].every((name) => call.files[name] === survey?.call.files[name]);
  if (!survey || !isSame) survey = { call, reply: await ask(call, signal), par: null };
  feedback.puzzle = survey.reply.puzzle;
  surveyed.pieces = feedback.puzzle?.pieces ?? null;
  if (!marksAClass(output)) recordList(feedback.puzzle?.list?.anonymous ?? null);
}

/** The par may need a search, so it is found last, and nothing waits for it. @param {AbortSignal} signal @returns {Promise<void>} */
async function findPar(signal) {
  const surveying = survey;
  if (!surveying?.reply.puzzle || surveying.reply.puzzle.list || surveying.par !== null) return;
  const reply = await ask(
    { ...surveying.call, task: "whole", options: { ...surveying.call.options, count: "true" } },
    signal,
  );
  surveying.par = reply.error ? "" : (reply.notes.at(-1)?.text ?? "");
  updateControls();
}

/** @param {Output} output @param {AbortSignal} signal @param {(share: number) => void} onProgress @returns {Promise<void>} */
async function redraw(output, signal, onProgress) {
  await surveyPuzzle(output, signal);
  updateControls();
  const call = previewCall(output);
  const substitute = standIn(output);
  const reply = substitute ? await trialOfTemplates(output, signal) : await ask(call, signal, onProgress);
  const puzzleError = survey?.reply.error;
  feedback.errors = puzzleError && !output.standsAlone && (reply?.error || substitute) ? [puzzleError] : [];
  feedback.notes = reply?.notes ?? [];
  const roster = call.files.roster && !reply?.error ? await ask({ ...call, task: "survey" }, signal) : null;
  feedback.pupils = roster?.puzzle?.pupils ?? [];
  if (reply?.error && substitute) await show(substitute, signal);
  if (reply?.error) return report(reply.error);
  feedback.idle = reply?.idle ?? [];
  const deal = output.preview === "deal" ? await dealOnTable(call, signal) : null;
  await show(substitute ?? deal ?? (reply && previewOf(output, call, reply)), signal);
  setState("ready");
  updateControls();
  revealFault();
  announce(say("updated", { output: say(`output-${output.id}`) }));
}

/** @param {Output} output @returns {HTMLElement[]} */
function howToRunPrograms(output) {
  const command = feedback.notes.find((note) => note.command)?.command;
  if (!command || output.showsTheCommand) return [];
  return [
    make("p", { className: "whole-line" }, say("marking-programs")),
    make("code", {}, command),
    button(say("copy-command"), () => copyText(command, say("copied"))),
  ];
}

/** The settings and files outlive the controls, so a new language simply makes those again. @returns {void} */
function followLanguage() {
  const language = currentLanguage();
  showLanguages();
  if (shell?.language === language) return;
  speak(language, currentGame());
  rewordShell();
  byId("puzzle-controls").replaceChildren();
  shell = { language, controls: puzzlePanel(byId("puzzle-controls")) };
  open = null;
}

/** Whatever was under way is abandoned, so a late result never replaces a newer one. @returns {Promise<void>} */
async function refresh() {
  refreshing.abort();
  const thisRefresh = (refreshing = new AbortController());
  const output = currentOutput();
  followLanguage();
  setState("busy");
  byId("query").replaceChildren();
  if (output !== open?.output) {
    open = { output, options: outputPanel(output), actions: actionBar(output, report) };
    byId("option-controls").replaceChildren(open.options.element);
    byId("actions").replaceChildren(open.actions.element);
    Object.assign(feedback, { errors: [], notes: [], idle: [], pupils: [] });
    show(null, thisRefresh.signal);
  }
  updateControls();
  const cancel = () => {
    thisRefresh.abort();
    setState("stale");
    banner(say("cancelled"), say("try-again"), refresh);
  };
  try {
    await withProgress(say("drawing"), cancel, (onProgress) =>
      redraw(output, thisRefresh.signal, onProgress),
    );
    const offer = await offerOfAnotherTask(output, feedback.puzzle, thisRefresh.signal);
    byId("query").replaceChildren(...offer, ...howToRunPrograms(output));
    await findPar(thisRefresh.signal);
  } catch (error) {
    if (!thisRefresh.signal.aborted) throw error;
  }
}

onChange((changed) => {
  if (changed !== "address") record(changed);
  // Files that were refused are forgotten once the teacher goes on to something else.
  for (const option of fileProblems.keys()) if (option !== changed) fileProblems.delete(option);
  refresh();
});
addEventListener("popstate", restore);
// The browser's own Print would print the studio.
addEventListener("keydown", (event) => {
  const print = currentPreview()?.print;
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !print) return;
  event.preventDefault();
  print();
});
acceptDrops(document.body, takeAnywhere);
addEventListener("drop", () => document.body.classList.remove("dropping"), { capture: true });
/** @param {string} text @param {string} done @returns {Promise<void>} */
async function copyText(text, done) {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  toast(copied ? done : say("cannot-copy"));
}
byId("copy-command").onclick = () => copyText(byId("command").textContent ?? "", say("copied"));
byId("copy-link").onclick = () =>
  copyText(location.href, leavesOutFiles() ? say("link-without-files") : say("link-copied"));
byId("about-button").onclick = () => /** @type {HTMLDialogElement} */ (byId("about")).showModal();
// On a phone the result comes first, and the puzzle is one tap away.
const isWide = matchMedia("(min-width: 56em)");
const foldPuzzle = () => void byId("puzzle").toggleAttribute("open", isWide.matches);
isWide.addEventListener("change", foldPuzzle);
foldPuzzle();
byId("skip").onclick = () => byId("result").focus();
keepFocus();
restore();
